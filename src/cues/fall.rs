//! Times a disc's fall from peg to peg, and the release of a shower.

use super::cheer::Cheer;
use super::cue::{Cue, Cues};
use super::time::StageTime;
use crate::model::amount::Amount;
use crate::model::games::plinko::DiscPath;
use crate::model::games::shower::Shower;
use crate::model::games::{Game, Setup};
use crate::model::odds::Odds;

/// The time from a disc's release until it strikes the first peg.
pub const RELEASE: StageTime = StageTime(0.2);

/// The seconds from the first peg to the pocket, unless that makes the hops too short or too long.
const USUAL_FALL: f64 = 2.3;
const SHORTEST_HOP: f64 = 0.13;
const LONGEST_HOP: f64 = 0.45;

/// The first hop takes this much longer than the middle one, and the last would take this much less.
const QUICKENING: f64 = 0.22;

/// The last two hops are drawn out by this much, wherever they lead.
const SUSPENSE: f64 = 1.4;

/// The time between the discs of a small shower.
const WIDEST_GAP: StageTime = StageTime(0.2);
/// A shower of up to this many discs counts as small.
const SMALL_SHOWER: u64 = 20;
/// A shower of a thousand discs or more is released over this time.
const LONGEST_POUR: StageTime = StageTime(7.5);

/// The timing of a fall through some number of bounces.
#[derive(Clone, Copy, Debug)]
pub struct FallTiming(pub u8);

impl FallTiming {
    /// How long a disc rattles in its pocket.
    pub const RATTLE: StageTime = StageTime(0.6);

    /// Returns how long the first `hops` hops take, in units of the middle one.
    fn weight(self, hops: u8) -> f64 {
        let Self(bounces) = self;
        let weight = |hop: u8| {
            let pace = 1.0 + QUICKENING * (1.0 - 2.0 * f64::from(hop) / f64::from(bounces));
            if hop + 2 >= bounces { pace * SUSPENSE } else { pace }
        };
        (0..hops).map(weight).sum()
    }

    /// Returns the age at which the disc has made this many hops.
    pub fn beat(self, hops: u8) -> StageTime {
        let Self(bounces) = self;
        let average_hop = (USUAL_FALL / f64::from(bounces)).clamp(SHORTEST_HOP, LONGEST_HOP);
        let whole_fall = average_hop * f64::from(bounces);
        RELEASE + StageTime(whole_fall * self.weight(hops) / self.weight(bounces))
    }

    /// Returns the age at which the disc lands.
    pub fn length(self) -> StageTime {
        let Self(bounces) = self;
        self.beat(bounces)
    }
}

/// Returns how far across the board a disc is in a row, from 0 to 1.
pub fn across(path: DiscPath, row: u8, odds: &Odds) -> f32 {
    let right_wall = 2 * (odds.outcomes.len() - 1);
    f32::from(path.position(row)) / right_wall as f32
}

/// Returns where a pay stands among all the board's pays, from 0 for nothing up to 1 for the best.
fn pay_rank(pays: Amount, odds: &Odds) -> f32 {
    let mut all_pays: Vec<Amount> =
        odds.outcomes.iter().map(|outcome| outcome.pays).filter(|pays| !pays.is_zero()).collect();
    all_pays.sort_unstable();
    all_pays.dedup();
    let no_better = all_pays.partition_point(|&other| other <= pays);
    no_better as f32 / all_pays.len().max(1) as f32
}

/// Returns the cues of one disc, from its release to its landing.
pub fn cues(path: DiscPath, setup: Setup, odds: &Odds) -> Cues {
    let bounces = path.bounces();
    let timing = FallTiming(bounces);
    let mut cues = Vec::with_capacity(usize::from(bounces) + 3);
    cues.push((StageTime::ZERO, Cue::Begins));
    for row in 0..bounces {
        cues.push((timing.beat(row), Cue::Peg { row, across: across(path, row, odds) }));
    }

    let pays = odds.outcomes[path.pocket()].pays;
    let is_galton = setup.game() == Game::Galton;
    let rank = if is_galton { 0.0 } else { pay_rank(pays, odds) };
    cues.push((timing.length(), Cue::Landed { across: across(path, bounces, odds), rank }));

    let cheer = if is_galton { Cheer::Nothing } else { Cheer::of(odds, pays) };
    // The landing itself tells a common pay, so only a rare one has a fanfare too.
    let fanfare = if cheer > Cheer::Sparks { cheer } else { Cheer::Nothing };
    cues.push((timing.length(), Cue::Over(fanfare)));
    cues
}

/// Returns the time from the release of one wave of a shower to that of the next.
pub fn wave_gap(shower: &Shower) -> StageTime {
    let discs = shower.totals.rounds;
    if discs <= SMALL_SHOWER {
        return WIDEST_GAP;
    }
    let pour = LONGEST_POUR * ((discs as f64).log10() / 3.0).min(1.0);
    WIDEST_GAP.min(pour * (shower.waves.len() as f64).recip())
}
