//! When a disc of the Tour strikes each peg.

use super::cheer::Cheer;
use super::cue::{Cue, Cues};
use super::fall::RELEASE;
use crate::cues::time::StageTime;
use crate::model::tour::{DISCS, Fall, POCKETS, Stage, Strike, Tour};

pub const HOP: StageTime = StageTime(0.26);

/// The age at which a disc has made so many hops.
pub fn beat(hops: u8) -> StageTime {
    RELEASE + HOP * hops.into()
}

/// `before` and `after` are the tour on either side of the drop.
pub fn cues(fall: &Fall, before: &Tour, after: &Tour) -> Cues {
    let across = |strike: &Strike| f32::from(strike.at.position) / (2 * (POCKETS - 1)) as f32;
    let fair_share = before.target() as f32 / f32::from(DISCS);
    let (mut cues, mut bells) = (vec![(StageTime::ZERO, Cue::Begins)], 0..);
    for strike in &fall.0 {
        let cue = match (strike.score, strike.peg) {
            (Some(score), _) => Cue::Landed {
                across: across(strike),
                rank: (score as f32 / fair_share / 2.0).min(1.0),
            },
            // Each of the player's own pegs rings a step higher than the last.
            (None, Some(peg)) if !peg.is_hazard() => Cue::Win(bells.next().unwrap_or(0).min(8)),
            (None, _) => Cue::Peg { row: strike.at.row, across: across(strike) },
        };
        cues.push((beat(strike.hop), cue));
    }
    cues.push((beat(fall.0.last().map_or(0, |last| last.hop)), Cue::Over(cheer(before, after))));
    cues
}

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
