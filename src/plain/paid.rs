//! What Slots and Keno share: runs of paid rounds, and the offer of a refill.

use super::dialogue::{Dialogue, Talk};
use crate::model::bet::Bet;
use crate::model::money::{Credits, Paid, Totals};
use crate::model::setup::Game;
use crate::wording::figures::credits;
use crate::wording::rounds;

/// A screen reader hears a longer run only summed up.
const LONGEST_SPOKEN_RUN: usize = 3;

pub fn run<B: Bet>(
    dialogue: &mut Dialogue,
    bet: &B,
    wanted: u64,
    show: fn(&mut Dialogue, &Paid<B::Round>) -> Talk,
) -> Talk {
    let (played, refusal) = dialogue.visit.settle(|arcade| bet.repeat(wanted, arcade));
    let in_full = !dialogue.voice.spoken || played.len() <= LONGEST_SPOKEN_RUN;
    let mut totals = Totals::default();
    for paid in &played {
        totals.add(paid.receipt.into());
        dialogue.visit.notebook.note_round(&paid.round);
        if in_full {
            show(dialogue, paid)?;
        }
        if in_full && played.len() > 1 {
            dialogue.gap()?;
        }
    }
    if played.len() > 1 {
        dialogue.say(rounds::run(B::GAME, totals, dialogue.visit.arcade.credits()))?;
    }
    if !in_full && totals.best > 0 {
        dialogue.say(format!("The best paid {}.", credits(Credits(totals.best))))?;
    }
    match refusal {
        None => Ok(()),
        Some(refusal) if played.is_empty() => {
            dialogue.say(refusal).and_then(|()| offer_refill(dialogue, B::GAME))
        }
        Some(refusal) => dialogue.say(rounds::cut_short(&refusal)),
    }
}

/// Asks only if the purse is too low for the game.
pub fn offer_refill(dialogue: &mut Dialogue, game: Game) -> Talk {
    let question = rounds::refill_question(dialogue.visit.rules().starting_credits);
    if dialogue.visit.arcade.needs_refill(game) && dialogue.confirm(&question)? {
        dialogue.visit.settle(|arcade| arcade.refill(game));
        dialogue.say(rounds::refilled(dialogue.visit.arcade.credits()))?;
    }
    Ok(())
}
