//! Works out the motion of one spin, as pure functions of the round and its age.

use std::f32::consts::PI;

use crate::cues::Cue;
use crate::cues::spin::stops;
use crate::cues::time::StageTime;
use crate::model::games::slots::{Grid, Spin, Win};
use crate::model::money::Paid;
use crate::screens::parts::rounds::{Reveal, ShownRound};
use crate::wording::rounds;

/// How long the lever takes to go down and come back up.
const PULL: StageTime = StageTime(0.45);
/// The age at which the reels start to roll.
const ROLL_FROM: StageTime = StageTime(0.12);

/// How long the small bounce at the end of a reel's roll lasts.
const BOUNCE: StageTime = StageTime(0.22);
/// How far a reel bounces past its result, in symbols.
const OVERSHOOT: f32 = 0.1;

/// The number of symbols that pass in a second.
const ROLL_RATE: f64 = 8.0;

/// A reel is not blurred until it has rolled this far, in symbols.
const SHARP_WITHIN: f32 = 0.3;

impl Reveal for Spin {
    const HAS_JACKPOTS: bool = false;

    fn sentence(paid: &Paid<Self>) -> String {
        rounds::receipt(paid.receipt)
    }
}

/// Returns the wins that have had their turn, the present one included.
pub fn wins_so_far(spin: &ShownRound<Spin>) -> &[Win] {
    let count = spin.timeline.passed().filter(|(_, cue)| matches!(cue, Cue::Win(_))).count();
    &spin.paid.round.wins[..count]
}

/// Returns the wins that are marked on the reels: one at a time, and then all together.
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

/// Returns how far the lever is down, from 0 to 1.
pub fn lever(age: StageTime) -> f32 {
    (PI * age.share(StageTime::ZERO, PULL).sqrt()).sin()
}

/// One reel at one moment: a strip of symbols, and how far along it the window is.
pub struct Reel {
    /// The result comes first, and the symbols that the reel started on come last.
    strip: Vec<u8>,
    /// How many symbols the reel has still to roll. It is 0 at rest on the result.
    offset: f32,
}

impl Reel {
    /// Returns a reel at rest on one column of a grid.
    pub fn still(grid: Grid, column: usize) -> Self {
        Self { strip: symbols(grid, column).to_vec(), offset: 0.0 }
    }

    /// Returns a reel on its way from one grid to another. Between the two, the strip just counts
    /// 1, 2, 3, so no near miss is ever staged.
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
        let rolled = age.share(ROLL_FROM, roll);
        let bounced = age.share(stop - BOUNCE, BOUNCE);
        // The reel's motion is half a steady roll and half a smoothstep.
        let eased = 0.5 * rolled + 0.5 * rolled * rolled * (3.0 - 2.0 * rolled);
        let bounce = if bounced < 1.0 { OVERSHOOT * (PI * bounced).sin() } else { 0.0 };
        Self { strip, offset: distance as f32 * (1.0 - eased) - bounce }
    }

    pub fn is_blurred(&self) -> bool {
        let starting_offset = (self.strip.len() - 3) as f32;
        self.offset > 0.0 && self.offset < starting_offset - SHARP_WITHIN
    }

    /// Returns each symbol that is in view, with how many rows from the top of the window it is.
    pub fn in_view(&self) -> impl Iterator<Item = (u8, f32)> {
        let placed = self
            .strip
            .iter()
            .enumerate()
            .map(|(place, &symbol)| (symbol, place as f32 - self.offset));
        placed.filter(|&(_, row)| row > -1.0 && row < 3.0)
    }
}

/// Returns the symbols in one column of a grid, from the top down.
fn symbols(Grid(cells): Grid, column: usize) -> [u8; 3] {
    [0, 3, 6].map(|row_start| cells[row_start + column])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cues::{Cheer, Cued};
    use crate::model::games::slots::{GRIDS, Machine};

    fn in_view(reel: Reel) -> Vec<(u8, f32)> {
        reel.in_view().collect()
    }

    #[test]
    fn a_reel_starts_on_the_old_grid_and_stops_on_the_new_one_left_to_right() {
        for index in (0..GRIDS).step_by(97) {
            let before = Grid::nth(GRIDS - 1 - index);
            let spin = Machine::default().judge(Grid::nth(index));
            let column = index as usize % 3;
            for is_quick in [false, true] {
                let cues = spin.cues(is_quick, Cheer::Nothing);
                let times: Vec<StageTime> = cues.iter().map(|&(time, _)| time).collect();
                let seen = |age| in_view(Reel::rolling(before, spin.grid, column, is_quick, age));
                let at_rest = |grid| in_view(Reel::still(grid, column));
                assert_eq!(seen(StageTime::ZERO), at_rest(before));
                assert_eq!(seen(stops(is_quick)[column] + StageTime(1e-6)), at_rest(spin.grid));
                assert_eq!(seen(times[times.len() - 1]), at_rest(spin.grid));
                assert!(times.is_sorted());
            }
        }
    }
}
