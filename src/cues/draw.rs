//! Times the calling of a Keno draw's numbers.

use super::cheer::Cheer;
use super::cue::{Cue, Cued, Cues};
use super::time::StageTime;
use crate::model::games::keno::Draw;

const FIRST_CALL: StageTime = StageTime(0.25);

/// The usual time from one number to the next, which gives just under three a second.
pub const USUAL_GAP: StageTime = StageTime(0.34);

/// A long draw is called faster, to take no more than this.
const LONGEST_DRAW: StageTime = StageTime(9.0);

/// How long a pay takes to be counted into the purse.
const PAYING: StageTime = StageTime(0.6);

/// Returns the time from one number to the next. It never varies within a draw, so nothing hints
/// at a hit to come.
pub fn gap(draw: &Draw, is_quick: bool) -> StageTime {
    let longest_gap = LONGEST_DRAW * (draw.numbers.len() as f64).recip();
    let gap = USUAL_GAP.min(longest_gap);
    if is_quick { gap * 0.25 } else { gap }
}

impl Cued for Draw {
    fn cues(&self, is_quick: bool, cheer: Cheer) -> Cues {
        let call_time = |index: usize| FIRST_CALL + gap(self, is_quick) * index as f64;
        let mut cues = vec![(StageTime::ZERO, Cue::Begins)];
        for (index, &number) in self.numbers.iter().enumerate() {
            let is_hit = self.ticket.numbers().contains(&number);
            let hit = is_hit.then(|| self.hits_among_first(index + 1));
            cues.push((call_time(index), Cue::Number { number, hit }));
        }
        let pay_time = call_time(self.numbers.len() + 1);
        let end = if self.pay.is_zero() { pay_time } else { pay_time + PAYING };
        cues.push((pay_time, Cue::Pay(self.pay)));
        cues.push((end, Cue::Over(cheer)));
        cues
    }
}
