//! Calls the numbers of one draw, one by one.

use crate::model::games::keno::Draw;
use crate::model::money::Paid;
use crate::old_tui::screens::paid::{Show, Showing, Timing};
use crate::old_tui::world::World;
use crate::wording::figures::count;
use crate::wording::rounds;

const FIRST_CALL: f64 = 0.25;
/// A long draw is called faster, to take no more than this.
const LONGEST_DRAW: f64 = 9.0;
const PAYING: f64 = 0.6;

impl Show for Draw {
    /// Every number takes the same time, so nothing hints at a hit to come.
    fn timing(&self, brisk: bool) -> Timing {
        let gap =
            (LONGEST_DRAW / self.numbers.len() as f64).min(0.26) / if brisk { 3.0 } else { 1.0 };
        let beats: Vec<f64> =
            (0..self.numbers.len()).map(|call| FIRST_CALL + gap * call as f64).collect();
        let pay = FIRST_CALL + gap * (self.numbers.len() + 1) as f64;
        Timing { beats, pay, end: pay + if self.pay.0 > 0 { PAYING } else { 0.0 } }
    }

    fn sentence(paid: &Paid<Self>) -> String {
        rounds::draw(paid)
    }
}

/// The numbers called so far, each with the seconds since it was.
pub fn called(showing: &Showing<Draw>, world: &World) -> Vec<(u8, f64)> {
    let calls = showing.paid.round.numbers.iter().zip(&showing.timing.beats);
    calls
        .map(|(&number, beat)| (number, showing.age(world) - beat))
        .take_while(|call| call.1 >= 0.0)
        .collect()
}

pub fn call(showing: &Showing<Draw>, world: &World) -> String {
    let (draw, called) = (&showing.paid.round, called(showing, world));
    let Some((number, _)) = called.last() else { return "Drawing.".into() };
    let hits = count(draw.hits_among_first(called.len()).into(), "hit");
    format!("Drawn {} of {}: {number}. {hits} so far.", called.len(), draw.numbers.len())
}
