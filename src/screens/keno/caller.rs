//! Calls the numbers of one draw, one by one.

use crate::cues::Cue;
use crate::cues::time::StageTime;
use crate::model::games::keno::Draw;
use crate::model::money::Paid;
use crate::screens::parts::rounds::{Reveal, ShownRound};
use crate::wording::{rounds, status};

impl Reveal for Draw {
    const HAS_JACKPOTS: bool = true;

    fn sentence(paid: &Paid<Self>) -> String {
        rounds::draw(paid)
    }
}

/// Returns the numbers that have been called so far, each with the time of its call.
pub fn called(draw: &ShownRound<Draw>) -> Vec<(u8, StageTime)> {
    let mut called = Vec::new();
    for (at, cue) in draw.timeline.passed() {
        if let Cue::Number { number, .. } = cue {
            called.push((number, at));
        }
    }
    called
}

/// Returns the sentence that tells the latest number of a draw, and the hits so far.
pub fn latest_call(shown: &ShownRound<Draw>) -> String {
    let draw = &shown.paid.round;
    let called = called(shown).len();
    match draw.numbers[..called].last() {
        Some(&number) => {
            status::called(number, called, draw.numbers.len(), draw.hits_among_first(called))
        }
        None => status::DRAWING.into(),
    }
}
