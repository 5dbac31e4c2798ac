//! Times the stopping of the reels, and the showing of each win.

use super::cheer::Cheer;
use super::cue::{Cue, Cued, Cues};
use super::time::StageTime;
use crate::model::games::slots::Spin;

/// Each win is shown alone for this long.
const TURN: StageTime = StageTime(0.7);

/// Returns when each reel comes to rest.
pub fn stops(is_quick: bool) -> [StageTime; 3] {
    let seconds = if is_quick { [0.65, 0.8, 0.95] } else { [1.0, 1.35, 1.7] };
    seconds.map(StageTime)
}

impl Cued for Spin {
    fn cues(&self, is_quick: bool, cheer: Cheer) -> Cues {
        let stops = stops(is_quick);
        let mut cues = vec![(StageTime::ZERO, Cue::Begins)];
        for (reel, stop) in stops.into_iter().enumerate() {
            cues.push((stop, Cue::ReelStopped(reel)));
        }

        let pay_time = stops[2] + StageTime(0.05);
        cues.push((pay_time, Cue::Pay(self.pay)));

        // In a run, the wins all share one turn.
        let wins = self.wins.len();
        for win in 0..wins {
            let turn = if is_quick { 0 } else { win };
            cues.push((pay_time + TURN * turn as f64, Cue::Win(win)));
        }
        let turns = if is_quick { wins.min(1) } else { wins };
        cues.push((pay_time + TURN * turns as f64, Cue::Over(cheer)));
        cues
    }
}
