//! What Slots and Keno share: runs of paid rounds, and the offer of a refill.

use super::dialogue::{Dialogue, DialogueResult};
use super::sound;
use crate::cues::Cued;
use crate::engine::run::{Run, Settled};
use crate::model::games::Game;
use crate::model::money::{Paid, Totals};
use crate::model::round::Bet;
use crate::wording::rounds;

/// The most rounds that a screen reader hears one by one. A longer run is only summed up.
const LONGEST_SPOKEN_RUN: usize = 3;

/// A function that tells one round.
type ShowRound<R> = fn(&mut Dialogue, &Paid<R>) -> DialogueResult;

/// Plays up to `wanted` rounds, and tells them with `show`.
pub fn run<B: Bet<Round: Cued>>(
    dialogue: &mut Dialogue,
    bet: B,
    wanted: u64,
    show: ShowRound<B::Round>,
) -> DialogueResult {
    let mut run = Run::new(bet, wanted);
    let played = match dialogue.engine.arcade_mut().play(&mut run, wanted) {
        Ok(played) => played,
        Err(refusal) => {
            dialogue.say(refusal)?;
            return offer_refill(dialogue, B::GAME);
        }
    };
    let is_several = played.len() > 1;
    if is_several {
        tell_several(dialogue, B::GAME, &played, run.totals(), show)?;
    } else if let Some(only) = played.first() {
        show(dialogue, &only.paid)?;
    }
    if let Some(refusal) = run.cut_short() {
        dialogue.say(rounds::cut_short(refusal))?;
    }
    if let Some(best) = played.iter().max_by_key(|settled| settled.paid.receipt.pay) {
        sound::play_round(dialogue, &best.paid.round, is_several)?;
    }
    // In the menus of both games, choice 1 plays once and choice 2 asks how many times.
    let answers = if wanted == 1 { vec![1] } else { vec![2, wanted] };
    dialogue.offer_again(&answers)
}

/// Tells a run of rounds, with its summary first for a listener and last for a reader.
fn tell_several<R>(
    dialogue: &mut Dialogue,
    game: Game,
    played: &[Settled<R>],
    totals: Totals,
    show: ShowRound<R>,
) -> DialogueResult {
    let spoken = dialogue.style.spoken;
    let summary = rounds::run(game, totals, dialogue.engine.arcade().credits());
    if spoken {
        dialogue.say(&summary)?;
    }
    if !spoken || played.len() <= LONGEST_SPOKEN_RUN {
        for settled in played {
            show(dialogue, &settled.paid)?;
            dialogue.gap()?;
        }
    } else if !totals.best.is_zero() {
        dialogue.say(rounds::best(totals.best))?;
    }
    if !spoken {
        dialogue.say(&summary)?;
    }
    Ok(())
}

/// Offers a refill if the purse is too low for the game, and otherwise does nothing.
pub fn offer_refill(dialogue: &mut Dialogue, game: Game) -> DialogueResult {
    let question = rounds::refill_question(dialogue.engine.rules().starting_credits);
    if dialogue.engine.arcade().needs_refill(game) && dialogue.confirm(&question)? {
        dialogue.engine.arcade_mut().refill(game);
        dialogue.say(rounds::refilled(dialogue.engine.arcade().credits()))?;
    }
    Ok(())
}
