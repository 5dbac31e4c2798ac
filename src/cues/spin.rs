//! When the reels stop, and when each win has its turn.

use super::cheer::Cheer;
use super::cue::{Cue, Cued, Cues};
use super::time::StageTime;
use crate::model::games::slots::Spin;

/// Each win is shown alone for this long.
const TURN: StageTime = StageTime(0.7);

/// When each reel comes to rest.
pub fn stops(is_quick: bool) -> [StageTime; 3] {
    if is_quick { [0.65, 0.8, 0.95] } else { [1.0, 1.35, 1.7] }.map(StageTime)
}

impl Cued for Spin {
    fn cues(&self, is_quick: bool, cheer: Cheer) -> Cues {
        let paying = stops(is_quick)[2] + StageTime(0.05);
        // In a run, the wins all share one turn.
        let turn_of = |win: usize| {
            paying + TURN * if is_quick { win / self.wins.len().max(1) } else { win } as f64
        };
        let mut cues = vec![(StageTime::ZERO, Cue::Begins)];
        cues.extend(
            stops(is_quick)
                .into_iter()
                .enumerate()
                .map(|(reel, stop)| (stop, Cue::ReelStopped(reel))),
        );
        cues.push((paying, Cue::Pay(self.pay)));
        cues.extend((0..self.wins.len()).map(|win| (turn_of(win), Cue::Win(win))));
        cues.push((turn_of(self.wins.len()), Cue::Over(cheer)));
        cues
    }
}
