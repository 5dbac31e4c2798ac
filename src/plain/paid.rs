//! What Slots and Keno share: runs of paid rounds, and the offer of a refill.

use super::dialogue::{Dialogue, Talk};
use crate::model::arcade::Arcade;
use crate::model::purse::{Credits, Paid, Totals};
use crate::model::refusal::Refusal;
use crate::model::setup::Setup;
use crate::wording::figures::credits;
use crate::wording::rounds;

/// A screen reader hears a longer run only summed up.
const LONGEST_SPOKEN_RUN: usize = 3;

pub struct PaidGame<'a, R> {
    pub setup: Setup,
    /// The cost of its cheapest round.
    pub least: Credits,
    pub play: &'a dyn Fn(&mut Arcade) -> Result<Paid<R>, Refusal>,
    pub outcome: fn(&R) -> u64,
    pub show: fn(&mut Dialogue, &Paid<R>) -> Talk,
}

impl<R> PaidGame<'_, R> {
    pub fn run(&self, dialogue: &mut Dialogue, wanted: u64) -> Talk {
        let mut played = Vec::new();
        let ended = dialogue.visit.settle(|arcade| {
            (0..wanted).try_for_each(|_| (self.play)(arcade).map(|paid| played.push(paid)))
        });
        let in_full = !dialogue.voice.spoken || played.len() <= LONGEST_SPOKEN_RUN;
        let mut totals = Totals::default();
        for paid in &played {
            totals.add(paid.receipt.into());
            dialogue.visit.notebook.note_outcome(self.setup, (self.outcome)(&paid.round));
            if in_full {
                (self.show)(dialogue, paid)?;
            }
            if in_full && played.len() > 1 {
                dialogue.gap()?;
            }
        }
        if played.len() > 1 {
            dialogue.say(rounds::run(
                self.setup.game(),
                totals,
                dialogue.visit.arcade.credits(),
            ))?;
        }
        if !in_full && totals.best > 0 {
            dialogue.say(format!("The best paid {}.", credits(Credits(totals.best))))?;
        }
        match ended {
            Ok(()) => Ok(()),
            Err(refusal) if played.is_empty() || refusal == Refusal::PurseFull => {
                dialogue.say(refusal)?;
                offer_refill(dialogue, self.least).map(drop)
            }
            Err(_) => dialogue.say(rounds::RAN_OUT),
        }
    }
}

/// Returns whether the purse can now pay `least`.
pub fn offer_refill(dialogue: &mut Dialogue, least: Credits) -> Talk<bool> {
    let question = rounds::refill_question(dialogue.visit.rules().starting_credits);
    if dialogue.visit.arcade.needs_refill(least) && dialogue.confirm(&question)? {
        dialogue.visit.settle(|arcade| arcade.refill(least));
        dialogue.say(rounds::refilled(dialogue.visit.arcade.credits()))?;
    }
    Ok(!dialogue.visit.arcade.needs_refill(least))
}
