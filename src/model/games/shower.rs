//! One drop of any number of discs, recorded in enough detail to show it landing bit by bit.

use crate::model::amount::Amount;
use crate::model::games::plinko::{Board, DiscPath, DropSlot};
use crate::model::money::Totals;
use crate::model::odds::Tally;
use crate::model::odds::stages::Stages;
use crate::model::random::Stream;

/// This limit keeps a million discs as small in memory as a few hundred.
const MOST_WAVES: u64 = 480;
/// From this many discs on, it is quicker to make tables of their bounces than to follow each one.
const WORTH_TABLES: u64 = 20_000;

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
    /// Drops discs, and shares them as evenly as possible among the waves.
    pub(in crate::model) fn pour(
        board: &Board,
        from: DropSlot,
        discs: u64,
        stream: &mut Stream,
    ) -> Self {
        let mut shower =
            Self { waves: Vec::new(), tally: Tally::default(), totals: Totals::default() };
        let stages = (discs >= WORTH_TABLES).then(|| Stages::new(board, from));
        let waves = discs.clamp(1, MOST_WAVES);
        for index in 0..waves {
            let size = discs * (index + 1) / waves - discs * index / waves;
            let wave = Wave::pour(board, stages.as_ref(), from, size, stream);
            shower.tally.add(&wave.tally);
            shower.totals.add(wave.totals);
            shower.waves.push(wave);
        }
        shower
    }

    /// Returns the shower of a single disc that was free, whatever the board costs.
    pub fn of_one(board: &Board, path: DiscPath) -> Self {
        let wave = Wave::new(board, Amount::ZERO, path, Tally::one(path.pocket()));
        Self { tally: wave.tally.clone(), totals: wave.totals, waves: vec![wave] }
    }

    /// Returns the path of the very first disc.
    pub fn lead(&self) -> DiscPath {
        self.waves[0].lead
    }
}

impl Wave {
    fn pour(
        board: &Board,
        stages: Option<&Stages>,
        from: DropSlot,
        discs: u64,
        stream: &mut Stream,
    ) -> Self {
        let lead = board.drop_disc(from, stream);
        let mut tally = Tally::one(lead.pocket());
        for _ in 1..discs {
            let pocket = match stages {
                Some(stages) => stages.drop_disc(stream).into(),
                None => board.drop_disc(from, stream).pocket(),
            };
            tally.record(pocket, 1);
        }
        Self::new(board, board.price(), lead, tally)
    }

    fn new(board: &Board, price: Amount, lead: DiscPath, tally: Tally) -> Self {
        let mut totals = Totals::default();
        for (pocket, &value) in board.values().iter().enumerate() {
            let rounds = tally.count(pocket);
            let best = if rounds > 0 { value } else { Amount::ZERO };
            totals.add(Totals { rounds, staked: price * rounds, won: value * rounds, best });
        }
        Self { lead, tally, totals }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::random::{Purpose, Seed};
    use crate::model::tests::rules;

    #[test]
    fn a_large_shower_lands_just_as_its_discs_would_one_by_one() {
        for text in ["", "plinko = { bounces = 25, right = 0.37 }"] {
            let board = rules(text).plinko;
            let from = board.drop_slot(1).unwrap();
            let mut stream = Stream::new(Seed(1), Purpose::Trials);
            let shower = Shower::pour(&board, from, WORTH_TABLES, &mut stream.clone());
            let mut one_by_one = Tally::default();
            for _ in 0..WORTH_TABLES {
                one_by_one.record(board.drop_disc(from, &mut stream).pocket(), 1);
            }
            assert_eq!(shower.tally, one_by_one);
        }
    }
}
