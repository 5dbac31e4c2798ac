//! Plays Party line by line. An empty answer keeps a name, or takes the suggestion.

mod help;
mod set_up;
mod turn;

use self::help::offer_help;
use super::dialogue::{Dialogue, DialogueResult};
use super::sound;
use crate::cues;
use crate::cues::time::StageTime;
use crate::model::party::{Party, PartySize};
use crate::model::refusal::parse_yes_or_no;
use crate::wording::party as words;

/// Plays parties until the players leave. A `size` replaces that of the plan.
pub fn run(dialogue: &mut Dialogue, size: Option<PartySize>) -> DialogueResult {
    if let Some(size) = size {
        dialogue.engine.party_mut().change_plan(|plan| plan.size = size);
    }
    dialogue.change_topic(None);
    let ended = play(dialogue);
    dialogue.prompt_help = None;
    ended
}

fn play(dialogue: &mut Dialogue) -> DialogueResult {
    loop {
        match dialogue.engine.party().current().cloned() {
            None => set_up::run(dialogue)?,
            Some(party) if party.is_over() => {
                show_podium(dialogue, &party)?;
                if !ask_for_rematch(dialogue)? {
                    return Ok(());
                }
                dialogue.engine.party_mut().begin();
            }
            Some(party) => turn::play(dialogue, &party)?,
        }
    }
}

/// Sums up a party that is over, and closes it.
fn show_podium(dialogue: &mut Dialogue, party: &Party) -> DialogueResult {
    dialogue.engine.party_mut().close();
    offer_help(dialogue, Vec::new());
    dialogue.gap()?;
    dialogue.say(words::ending(party))?;
    dialogue.say_all(party.ranking().into_iter().map(|player| words::standing(party, player)))?;
    dialogue.gap()?;
    dialogue.say_table(&words::booths_played(party))?;
    // The podium is told at once, so its fanfare takes the place of the last turn's sounds.
    sound::hush(dialogue)?;
    sound::play_cues(dialogue, vec![(StageTime::ZERO, cues::party::PODIUM)])
}

fn ask_for_rematch(dialogue: &mut Dialogue) -> DialogueResult<bool> {
    dialogue.note_opened_choice();
    dialogue
        .ask(words::ANOTHER, |text| if text.is_empty() { Ok(false) } else { parse_yes_or_no(text) })
}
