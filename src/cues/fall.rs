//! When a disc strikes each peg, and how a shower is let go.

use super::cheer::Cheer;
use super::cue::{Cue, Cues};
use super::time::StageTime;
use crate::model::amount::Amount;
use crate::model::games::plinko::DiscPath;
use crate::model::games::shower::Shower;
use crate::model::games::{Game, Setup};
use crate::model::odds::Odds;

/// From letting go to the first peg.
pub const RELEASE: StageTime = StageTime(0.2);

/// The first hop takes this much longer than the middle one, and the last would take this much less.
const QUICKENING: f64 = 0.22;

/// The last two hops are drawn out by this much, wherever they lead.
const SUSPENSE: f64 = 1.4;

/// Between the discs of a small shower.
const WIDEST_GAP: StageTime = StageTime(0.2);
const SMALL_SHOWER: u64 = 20;
/// Over this time a shower of a thousand or more is let go.
const LONGEST_POUR: StageTime = StageTime(7.5);

/// The timing of a fall through some number of bounces.
#[derive(Clone, Copy, Debug)]
pub struct FallTiming(pub u8);

impl FallTiming {
    /// How long a disc rattles in its pocket.
    pub const RATTLE: StageTime = StageTime(0.6);

    /// How long so many hops take, in units of the middle one.
    fn weight(self, hops: u8) -> f64 {
        let weight = |hop: u8| {
            let pace = 1.0 + QUICKENING * (1.0 - 2.0 * f64::from(hop) / f64::from(self.0));
            if hop + 2 >= self.0 { pace * SUSPENSE } else { pace }
        };
        (0..hops).map(weight).sum()
    }

    /// The age at which the disc has made this many hops.
    pub fn beat(self, hops: u8) -> StageTime {
        let average_hop = (2.3 / f64::from(self.0)).clamp(0.13, 0.45);
        RELEASE
            + StageTime(average_hop * f64::from(self.0) * self.weight(hops) / self.weight(self.0))
    }

    pub fn length(self) -> StageTime {
        self.beat(self.0)
    }
}

/// How far across the board a disc is in a row, from 0 to 1.
pub fn across(path: DiscPath, row: u8, odds: &Odds) -> f32 {
    f32::from(path.position(row)) / (2 * (odds.outcomes.len() - 1)) as f32
}

pub fn cues(path: DiscPath, setup: Setup, odds: &Odds) -> Cues {
    let (fall, pays) = (FallTiming(path.bounces()), odds.outcomes[path.pocket()].pays);
    let mut all_pays: Vec<Amount> =
        odds.outcomes.iter().map(|outcome| outcome.pays).filter(|pays| !pays.is_zero()).collect();
    all_pays.sort_unstable();
    all_pays.dedup();
    let (rank, cheer) = match setup.game() {
        Game::Galton => (0.0, Cheer::Nothing),
        _ => (
            all_pays.partition_point(|&other| other <= pays) as f32 / all_pays.len().max(1) as f32,
            Cheer::of(odds, pays),
        ),
    };
    let pegs =
        (0..fall.0).map(|row| (fall.beat(row), Cue::Peg { row, across: across(path, row, odds) }));
    // The landing itself tells a common pay, so only a rare one has a fanfare too.
    let cheer = if cheer > Cheer::Sparks { cheer } else { Cheer::Nothing };
    let ending = [Cue::Landed { across: across(path, fall.0, odds), rank }, Cue::Over(cheer)];
    [(StageTime::ZERO, Cue::Begins)]
        .into_iter()
        .chain(pegs)
        .chain(ending.map(|cue| (fall.length(), cue)))
        .collect()
}

/// From letting one wave go to the next.
pub fn wave_gap(shower: &Shower) -> StageTime {
    let discs = shower.totals.rounds;
    let pour = LONGEST_POUR * ((discs as f64).log10() / 3.0).min(1.0);
    if discs <= SMALL_SHOWER {
        WIDEST_GAP
    } else {
        WIDEST_GAP.min(pour * (shower.waves.len() as f64).recip())
    }
}
