//! When each of a Keno draw's numbers is called.

use super::cheer::Cheer;
use super::cue::{Cue, Cued, Cues};
use super::time::StageTime;
use crate::model::games::keno::Draw;

const FIRST_CALL: StageTime = StageTime(0.25);

/// Just under three a second.
pub const USUAL_GAP: StageTime = StageTime(0.34);

/// A long draw is called faster, to take no more than this.
const LONGEST_DRAW: StageTime = StageTime(9.0);
const PAYING: StageTime = StageTime(0.6);

/// From one number to the next. Every number takes the same time, so nothing hints at a hit to come.
pub fn gap(draw: &Draw, is_quick: bool) -> StageTime {
    USUAL_GAP.min(LONGEST_DRAW * (draw.numbers.len() as f64).recip())
        * if is_quick { 0.25 } else { 1.0 }
}

impl Cued for Draw {
    fn cues(&self, is_quick: bool, cheer: Cheer) -> Cues {
        let call = |index: usize| FIRST_CALL + gap(self, is_quick) * index as f64;
        let paying = call(self.numbers.len() + 1);
        let end = paying + if self.pay.is_zero() { StageTime::ZERO } else { PAYING };
        let mut cues = vec![(StageTime::ZERO, Cue::Begins)];
        cues.extend(self.numbers.iter().enumerate().map(|(index, &number)| {
            let hit =
                self.ticket.numbers().contains(&number).then(|| self.hits_among_first(index + 1));
            (call(index), Cue::Number { number, hit })
        }));
        cues.extend([(paying, Cue::Pay(self.pay)), (end, Cue::Over(cheer))]);
        cues
    }
}
