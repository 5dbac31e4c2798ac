//! Calls the numbers of one draw, one by one.

use crate::cues::Cue;
use crate::cues::time::StageTime;
use crate::model::games::keno::Draw;
use crate::model::money::Paid;
use crate::screens::parts::rounds::{Reveal, ShownRound};
use crate::wording::rounds;

impl Reveal for Draw {
    const HAS_JACKPOTS: bool = true;

    fn sentence(paid: &Paid<Self>) -> String {
        rounds::draw(paid)
    }
}

/// The numbers called so far, each with when it was.
pub fn called(draw: &ShownRound<Draw>) -> Vec<(u8, StageTime)> {
    let number =
        |(at, cue)| if let Cue::Number { number, .. } = cue { Some((number, at)) } else { None };
    draw.timeline.passed().filter_map(number).collect()
}
