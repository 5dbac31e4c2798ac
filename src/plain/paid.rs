//! What Slots and Keno share: runs of paid rounds, and the offer of a refill.

use super::dialogue::{Dialogue, DialogueResult};
use super::sound;
use crate::cues::Cued;
use crate::engine::run::Run;
use crate::model::games::Game;
use crate::model::money::Paid;
use crate::model::round::Bet;

use crate::wording::rounds;

/// A screen reader hears a longer run only summed up.
const LONGEST_SPOKEN_RUN: usize = 3;

/// In both games, choice 1 plays once and choice 2 asks how many times.
pub fn run<B: Bet<Round: Cued>>(
    dialogue: &mut Dialogue,
    bet: B,
    wanted: u64,
    show: fn(&mut Dialogue, &Paid<B::Round>) -> DialogueResult,
) -> DialogueResult {
    let mut run = Run::new(bet, wanted);
    let played = match dialogue.engine.arcade_mut().play(&mut run, wanted) {
        Ok(played) => played,
        Err(refusal) => {
            return dialogue.say(refusal).and_then(|()| offer_refill(dialogue, B::GAME));
        }
    };
    let (totals, several) = (run.totals(), played.len() > 1);
    let in_full = !dialogue.style.spoken || played.len() <= LONGEST_SPOKEN_RUN;
    let total = several.then(|| rounds::run(B::GAME, totals, dialogue.engine.arcade().credits()));
    let (first, last) = if dialogue.style.spoken { (total, None) } else { (None, total) };
    dialogue.say_all(first)?;
    for settled in played.iter().filter(|_| in_full) {
        show(dialogue, &settled.paid)?;
        if several {
            dialogue.gap()?;
        }
    }
    dialogue.say_all(last)?;
    if !in_full && !totals.best.is_zero() {
        dialogue.say(rounds::best(totals.best))?;
    }
    dialogue.say_all(run.cut_short().map(rounds::cut_short))?;
    if let Some(best) = played.iter().max_by_key(|settled| settled.paid.receipt.pay) {
        sound::of_round(dialogue, &best.paid.round, several)?;
    }
    dialogue.offer_again(&if wanted == 1 { vec![1] } else { vec![2, wanted] })
}

/// Asks only if the purse is too low for the game.
pub fn offer_refill(dialogue: &mut Dialogue, game: Game) -> DialogueResult {
    let question = rounds::refill_question(dialogue.engine.rules().starting_credits);
    if dialogue.engine.arcade().needs_refill(game) && dialogue.confirm(&question)? {
        dialogue.engine.arcade_mut().refill(game);
        dialogue.say(rounds::refilled(dialogue.engine.arcade().credits()))?;
    }
    Ok(())
}
