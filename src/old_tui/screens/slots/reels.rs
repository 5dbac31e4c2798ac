//! The motion of one spin, as pure functions of the round and its age.

use crate::model::games::slots::{Grid, Spin, Win};
use crate::model::money::Paid;
use crate::old_tui::clock::progress;
use crate::old_tui::screens::paid::{Show, Showing, Timing};
use crate::old_tui::world::World;
use crate::wording::rounds;

const PULL: f64 = 0.45;
const ROLL_FROM: f64 = 0.12;
/// The end of a reel's roll is a small bounce.
const BOUNCE: f64 = 0.22;
const OVERSHOOT: f32 = 0.16;
/// Symbols that pass in a second.
const ROLL_RATE: f64 = 9.0;
/// Each win is shown alone for this long.
const TURN: f64 = 0.7;

/// When each reel comes to rest.
fn stops(brisk: bool) -> [f64; 3] {
    if brisk { [0.65, 0.8, 0.95] } else { [1.0, 1.35, 1.7] }
}

impl Show for Spin {
    fn timing(&self, brisk: bool) -> Timing {
        let pay = stops(brisk)[2] + 0.05;
        let turns = if brisk { self.wins.len().min(1) } else { self.wins.len() };
        let wins = (0..turns).map(|turn| pay + TURN * (turn as f64 + 0.9));
        Timing {
            beats: stops(brisk).into_iter().chain(wins).collect(),
            pay,
            end: pay + TURN * turns as f64,
        }
    }

    fn sentence(paid: &Paid<Self>) -> String {
        rounds::receipt(paid.receipt)
    }
}

/// The wins that have had their turn, the present one included.
pub fn wins_so_far<'a>(showing: &'a Showing<Spin>, world: &World) -> &'a [Win] {
    let (wins, since) = (&showing.paid.round.wins, showing.age(world) - showing.timing.pay);
    match since {
        ..0.0 => &[],
        _ if showing.brisk => wins,
        _ => &wins[..wins.len().min((since / TURN) as usize + 1)],
    }
}

/// The wins marked on the grid: one at a time, and then all.
pub fn wins_on_show<'a>(showing: &'a Showing<Spin>, world: &World) -> &'a [Win] {
    let so_far = wins_so_far(showing, world);
    if showing.is_over() || showing.brisk {
        so_far
    } else {
        &so_far[so_far.len().saturating_sub(1)..]
    }
}

/// How far the lever is down, from 0 to 1.
pub fn lever(age: f64) -> f32 {
    (std::f32::consts::PI * progress(age, 0.0, PULL).sqrt()).sin()
}

/// One reel at one moment: a strip of symbols, and how far along it the window is.
pub struct Reel {
    /// The result comes first, and the symbols that the reel started on come last.
    strip: Vec<u8>,
    /// 0 at rest on the result.
    pub offset: f32,
}

impl Reel {
    pub fn still(grid: Grid, column: usize) -> Self {
        Self { strip: symbols(grid, column).to_vec(), offset: 0.0 }
    }

    /// Between the two grids the strip just counts 1, 2, 3: no near miss is ever staged.
    pub fn rolling(before: Grid, spin: &Spin, column: usize, brisk: bool, age: f64) -> Self {
        let stop = stops(brisk)[column];
        let roll = stop - BOUNCE - ROLL_FROM;
        let distance = ((roll * ROLL_RATE) as usize).max(3);
        let filler = (3..distance).map(|place| ((place + column) % 3) as u8 + 1);
        let strip = symbols(spin.grid, column)
            .into_iter()
            .chain(filler)
            .chain(symbols(before, column))
            .collect();
        let (rolled, bounced) =
            (progress(age, ROLL_FROM, roll), progress(age, stop - BOUNCE, BOUNCE));
        let eased = 0.5 * rolled + 0.5 * rolled * rolled * (3.0 - 2.0 * rolled);
        let bounce =
            if bounced < 1.0 { OVERSHOOT * (std::f32::consts::PI * bounced).sin() } else { 0.0 };
        Self { strip, offset: distance as f32 * (1.0 - eased) - bounce }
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
    use crate::model::games::slots::{GRIDS, Machine};

    #[test]
    fn a_reel_starts_on_the_old_grid_and_stops_on_the_new_one_left_to_right() {
        for (index, brisk, column) in (0..GRIDS)
            .step_by(97)
            .flat_map(|i| [(i, false, i as usize % 3), (i, true, i as usize % 3)])
        {
            let (before, spin) =
                (Grid::nth(GRIDS - 1 - index), Machine::default().judge(Grid::nth(index)));
            let seen = |age| {
                Reel::rolling(before, &spin, column, brisk, age).in_view().collect::<Vec<_>>()
            };
            let at_rest = |grid| Reel::still(grid, column).in_view().collect::<Vec<_>>();
            assert_eq!(seen(0.0), at_rest(before));
            assert_eq!(seen(stops(brisk)[column] + 1e-6), at_rest(spin.grid));
            assert_eq!(seen(spin.timing(brisk).end), at_rest(spin.grid));
            assert!(spin.timing(brisk).beats.is_sorted());
        }
    }
}
