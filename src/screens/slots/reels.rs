//! The motion of one spin, as pure functions of the round and its age.

use std::f32::consts::PI;

use crate::cues::Cue;
use crate::cues::spin::stops;
use crate::cues::time::StageTime;
use crate::model::games::slots::{Grid, Spin, Win};
use crate::model::money::Paid;
use crate::screens::parts::rounds::{Reveal, ShownRound};
use crate::wording::rounds;

const PULL: StageTime = StageTime(0.45);
const ROLL_FROM: StageTime = StageTime(0.12);

/// The end of a reel's roll is a small bounce.
const BOUNCE: StageTime = StageTime(0.22);
const OVERSHOOT: f32 = 0.1;

/// Symbols that pass in a second.
const ROLL_RATE: f64 = 8.0;

/// A reel is sharp while it is within this many symbols of where it starts or stops.
const SHARP_WITHIN: f32 = 0.3;

impl Reveal for Spin {
    const HAS_JACKPOTS: bool = false;

    fn sentence(paid: &Paid<Self>) -> String {
        rounds::receipt(paid.receipt)
    }
}

/// The wins that have had their turn, the present one included.
pub fn wins_so_far(spin: &ShownRound<Spin>) -> &[Win] {
    &spin.paid.round.wins
        [..spin.timeline.passed().filter(|(_, cue)| matches!(cue, Cue::Win(_))).count()]
}

/// The wins that are marked: one at a time, and then all.
pub fn wins_on_grid(spin: &ShownRound<Spin>) -> &[Win] {
    let so_far = wins_so_far(spin);
    if spin.timeline.is_over() || spin.is_quick {
        so_far
    } else {
        &so_far[so_far.len().saturating_sub(1)..]
    }
}

/// Returns when the latest win had its turn.
pub fn latest_win_began(spin: &ShownRound<Spin>) -> Option<StageTime> {
    spin.timeline.passed().rfind(|(_, cue)| matches!(cue, Cue::Win(_))).map(|(at, _)| at)
}

/// How far the lever is down, from 0 to 1.
pub fn lever(age: StageTime) -> f32 {
    (PI * age.share(StageTime::ZERO, PULL).sqrt()).sin()
}

/// One reel at one moment: a strip of symbols, and how far along it the window is.
pub struct Reel {
    /// The result comes first, and the symbols that the reel started on come last.
    strip: Vec<u8>,
    /// 0 at rest on the result.
    offset: f32,
}

impl Reel {
    pub fn still(grid: Grid, column: usize) -> Self {
        Self { strip: symbols(grid, column).to_vec(), offset: 0.0 }
    }

    /// Between the two grids the strip just counts 1, 2, 3: no near miss is ever staged.
    pub fn rolling(
        before: Grid,
        after: Grid,
        column: usize,
        is_quick: bool,
        age: StageTime,
    ) -> Self {
        let stop = stops(is_quick)[column];
        let roll = stop - BOUNCE - ROLL_FROM;
        let distance = ((roll.0 * ROLL_RATE) as usize).max(3);
        let filler = (3..distance).map(|place| ((place + column) % 3) as u8 + 1);
        let strip = symbols(after, column)
            .into_iter()
            .chain(filler)
            .chain(symbols(before, column))
            .collect();
        let (rolled, bounced) = (age.share(ROLL_FROM, roll), age.share(stop - BOUNCE, BOUNCE));
        let eased = 0.5 * rolled + 0.5 * rolled * rolled * (3.0 - 2.0 * rolled);
        let bounce = if bounced < 1.0 { OVERSHOOT * (PI * bounced).sin() } else { 0.0 };
        Self { strip, offset: distance as f32 * (1.0 - eased) - bounce }
    }

    pub fn is_blurred(&self) -> bool {
        self.offset > 0.0 && self.offset < (self.strip.len() - 3) as f32 - SHARP_WITHIN
    }

    /// Each symbol that is in view, with how many rows from the top of the window it is.
    pub fn in_view(&self) -> impl Iterator<Item = (u8, f32)> {
        let placed = self
            .strip
            .iter()
            .enumerate()
            .map(|(place, &symbol)| (symbol, place as f32 - self.offset));
        placed.filter(|&(_, row)| row > -1.0 && row < 3.0)
    }
}

fn symbols(grid: Grid, column: usize) -> [u8; 3] {
    [0, 3, 6].map(|row| grid.0[row + column])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cues::{Cheer, Cued};
    use crate::model::games::slots::{GRIDS, Machine};

    #[test]
    fn a_reel_starts_on_the_old_grid_and_stops_on_the_new_one_left_to_right() {
        for (index, is_quick) in
            (0..GRIDS).step_by(97).flat_map(|index| [(index, false), (index, true)])
        {
            let (before, spin) =
                (Grid::nth(GRIDS - 1 - index), Machine::default().judge(Grid::nth(index)));
            let (column, times) = (
                index as usize % 3,
                Vec::from_iter(spin.cues(is_quick, Cheer::Nothing).iter().map(|cue| cue.0)),
            );
            let seen = |age| {
                Vec::from_iter(Reel::rolling(before, spin.grid, column, is_quick, age).in_view())
            };
            let at_rest = |grid| Vec::from_iter(Reel::still(grid, column).in_view());
            assert_eq!(seen(StageTime::ZERO), at_rest(before));
            assert_eq!(seen(stops(is_quick)[column] + StageTime(1e-6)), at_rest(spin.grid));
            assert_eq!(seen(times[times.len() - 1]), at_rest(spin.grid));
            assert!(times.is_sorted());
        }
    }
}
