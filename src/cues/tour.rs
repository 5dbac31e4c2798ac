//! Times the fall of a disc in the Tour.

use super::cheer::Cheer;
use super::cue::{Cue, Cues};
use super::fall::RELEASE;
use super::time::StageTime;
use crate::model::tour::{DISCS, Fall, POCKETS, Stage, Tour};

/// How long a disc takes from one peg to the next.
pub const HOP: StageTime = StageTime(0.26);

/// The bells of the player's own pegs climb no further than this many steps.
const HIGHEST_BELL: usize = 8;

/// Returns the age at which a disc has made this many hops.
pub fn beat(hops: u8) -> StageTime {
    RELEASE + HOP * hops.into()
}

/// Returns the cues of one drop. `before` and `after` are the tour on either side of it.
pub fn cues(fall: &Fall, before: &Tour, after: &Tour) -> Cues {
    let Fall(strikes) = fall;
    let right_wall = 2 * (POCKETS - 1);
    // A disc that scores twice its fair share of the target has the highest rank.
    let fair_share = before.target() as f32 / f32::from(DISCS);
    let mut cues = vec![(StageTime::ZERO, Cue::Begins)];
    let mut bells_rung = 0;
    for strike in strikes {
        let across = f32::from(strike.at.position) / right_wall as f32;
        let cue = if let Some(score) = strike.score {
            let rank = (score as f32 / fair_share / 2.0).min(1.0);
            Cue::Landed { across, rank }
        } else if strike.peg.is_some_and(|peg| !peg.is_hazard()) {
            // Each of the player's own pegs rings a step higher than the last.
            let bell = HIGHEST_BELL.min(bells_rung);
            bells_rung += 1;
            Cue::Win(bell)
        } else {
            Cue::Peg { row: strike.at.row, across }
        };
        cues.push((beat(strike.hop), cue));
    }
    let last_hop = strikes.last().map_or(0, |last| last.hop);
    cues.push((beat(last_hop), Cue::Over(cheer(before, after))));
    cues
}

/// Returns the cheer for a drop that wins the tour, passes a stop or reaches the stop's target.
pub fn cheer(before: &Tour, after: &Tour) -> Cheer {
    match after.stage() {
        Stage::Complete => Cheer::Storm,
        Stage::Placing => Cheer::Confetti,
        Stage::Dropping if before.score() < before.target() && after.score() >= after.target() => {
            Cheer::Sparks
        }
        Stage::Dropping | Stage::Lost => Cheer::Nothing,
    }
}
