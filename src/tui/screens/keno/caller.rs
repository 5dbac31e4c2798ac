//! Calls the numbers of one draw, one by one.

use crate::model::games::keno::Draw;
use crate::model::money::Paid;
use crate::tui::parts::rounds::{OnShow, Reveal};
use crate::tui::time::StageTime;
use crate::tui::timeline::Cue;
use crate::wording::rounds;

const FIRST_CALL: StageTime = StageTime(0.25);

/// Just under three a second.
pub const USUAL_GAP: StageTime = StageTime(0.34);

/// A long draw is called faster, to take no more than this.
const LONGEST_DRAW: StageTime = StageTime(9.0);
const PAYING: StageTime = StageTime(0.6);

/// From one number to the next. Every number takes the same time, so nothing hints at a hit to come.
pub fn gap(draw: &Draw, brisk: bool) -> StageTime {
    USUAL_GAP.min(LONGEST_DRAW * (draw.numbers.len() as f64).recip())
        * if brisk { 0.25 } else { 1.0 }
}

impl Reveal for Draw {
    const HAS_JACKPOTS: bool = true;

    fn cues(&self, brisk: bool) -> Vec<(StageTime, Cue)> {
        let call = |index: usize| FIRST_CALL + gap(self, brisk) * index as f64;
        let paying = call(self.numbers.len() + 1);
        let end = paying + if self.pay.0 > 0 { PAYING } else { StageTime::ZERO };
        let calls = self
            .numbers
            .iter()
            .enumerate()
            .map(|(index, &number)| (call(index), Cue::Number(number)));
        calls.chain([(paying, Cue::Pay(self.pay)), (end, Cue::Over)]).collect()
    }

    fn sentence(paid: &Paid<Self>) -> String {
        rounds::draw(paid)
    }
}

/// The numbers called so far, each with when it was.
pub fn called(draw: &OnShow<Draw>) -> Vec<(u8, StageTime)> {
    let number = |(at, cue)| if let Cue::Number(number) = cue { Some((number, at)) } else { None };
    draw.timeline.passed().filter_map(number).collect()
}
