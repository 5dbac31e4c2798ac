//! What the commands for help and for the odds say during a party.

use crate::plain::dialogue::{Dialogue, PromptHelp};
use crate::wording::party as words;

/// Sets what `h` and `o` say. With no `odds` of the moment, `o` describes the booths.
pub fn offer_help(dialogue: &mut Dialogue, odds: Vec<String>) {
    let about = words::about(dialogue.engine.party().booths(), dialogue.engine.theory());
    let odds = if odds.is_empty() { vec![about.clone()] } else { odds };
    dialogue.prompt_help = Some(PromptHelp { help: format!("{about} {}", words::COMMANDS), odds });
}
