//! What a game does when the purse cannot pay for a round.

use crate::model::games::Game;
use crate::model::refusal::Refusal;
use crate::ui::context::Context;
use crate::ui::dialogs::Question;
use crate::ui::view::{Reply, ask};
use crate::wording::rounds;

/// Says why there is no round, or offers the refill that would mend it.
pub fn refused<M: Copy + PartialEq + 'static>(
    game: Game,
    refusal: Refusal,
    refill: M,
    cx: &mut Context,
) -> Reply<M> {
    if cx.engine.arcade().needs_refill(game) {
        return ask(Question::refill(&refusal, cx), move |()| refill);
    }
    cx.refuse(refusal);
    Reply::Done
}

/// Refills the purse, and says what it now holds.
pub fn refill(game: Game, cx: &mut Context) {
    cx.engine.arcade_mut().refill(game);
    cx.say(rounds::refilled(cx.engine.arcade().credits()));
}
