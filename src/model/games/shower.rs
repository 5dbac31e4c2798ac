//! One drop of any number of discs, recorded in enough detail to show it landing bit by bit.

use crate::model::amount::Amount;
use crate::model::games::plinko::{Board, DiscPath};
use crate::model::money::Totals;
use crate::model::odds::Tally;

/// Discs that land together, and the real path of the first of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    pub lead: DiscPath,
    pub tally: Tally,
    pub totals: Totals,
}

/// The result of dropping some discs from one slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shower {
    /// The discs in groups, in the order in which they land. There is always at least one.
    pub waves: Vec<Wave>,
    pub tally: Tally,
    pub totals: Totals,
}

impl Shower {
    pub(super) fn of_waves(waves: Vec<Wave>) -> Self {
        let mut tally = Tally::default();
        let mut totals = Totals::default();
        for wave in &waves {
            tally.add(&wave.tally);
            totals.add(wave.totals);
        }
        Self { waves, tally, totals }
    }

    /// Returns the shower of a single disc that was free, whatever the board costs.
    pub fn of_one(board: &Board, path: DiscPath) -> Self {
        let wave = Wave::new(board, Amount::ZERO, path, Tally::one(path.pocket()));
        Self::of_waves(vec![wave])
    }

    /// Returns the path of the very first disc.
    pub fn lead(&self) -> DiscPath {
        self.waves[0].lead
    }
}

impl Wave {
    pub(super) fn new(board: &Board, price: Amount, lead: DiscPath, tally: Tally) -> Self {
        let mut totals = Totals::default();
        for (pocket, &value) in board.values().iter().enumerate() {
            let rounds = tally.count(pocket);
            let best = if rounds > 0 { value } else { Amount::ZERO };
            totals.add(Totals { rounds, staked: price * rounds, won: value * rounds, best });
        }
        Self { lead, tally, totals }
    }
}
