//! One round that has been paid for, and is being revealed.

use crate::cues::{Cheer, Cued};
use crate::engine::run::Settled;
use crate::model::money::Paid;
use crate::model::round::Round;
use crate::ui::context::Context;
use crate::ui::timeline::Timeline;

/// How one kind of round is revealed.
pub trait Reveal: Round + Cued + Sized {
    /// Whether the rarest wins stop everything until they are dismissed.
    const HAS_JACKPOTS: bool;

    /// Returns the sentence that tells how the round came out.
    fn sentence(paid: &Paid<Self>) -> String;
}

/// A round that has been paid for, and how far its showing has got.
pub struct ShownRound<R> {
    pub paid: Paid<R>,
    pub timeline: Timeline,
    /// The rounds of a run are shown faster than a single one.
    pub is_quick: bool,
    pub(super) cheer: Cheer,
}

impl<R: Reveal> ShownRound<R> {
    pub(super) fn new(settled: Settled<R>, is_quick: bool, cx: &Context) -> Self {
        let round = &settled.paid.round;
        let cheer = Cheer::of_round(&cx.engine.odds(round.setup()), round);
        Self::cheered(settled, is_quick, cheer, cx)
    }

    /// Starts to show a round that need not have been played under the rules in force.
    pub fn cheered(
        Settled { id, paid }: Settled<R>,
        is_quick: bool,
        cheer: Cheer,
        cx: &Context,
    ) -> Self {
        let timeline = Timeline::new(Some(id), cx.now(), paid.round.cues(is_quick, cheer));
        Self { paid, timeline, is_quick, cheer }
    }
}
