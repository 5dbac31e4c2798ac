//! Shows the records line by line, and offers to reset them.

use super::dialogue::{Dialogue, DialogueResult};
use super::tour;
use crate::model::attractions::Attraction;
use crate::wording::menus::{self, RecordsChoice};
use crate::wording::records as words;

pub fn run(dialogue: &mut Dialogue) -> DialogueResult {
    dialogue.say(words::holdings(&dialogue.engine))?;
    dialogue.say_all(words::refills(&dialogue.engine))?;
    dialogue.say_table(&words::totals(&dialogue.engine))?;
    if dialogue.engine.attractions().has(Attraction::Tour) {
        tour::show_records(dialogue)?;
    }
    if dialogue.choose(&menus::RECORDS)? != RecordsChoice::Reset {
        return Ok(());
    }
    if let Err(reason) = dialogue.engine.check_may_correct() {
        return dialogue.say(reason);
    }
    if !dialogue.confirm(words::reset_question(&dialogue.engine))? {
        return Ok(());
    }
    match dialogue.engine.arcade_mut().reset_records() {
        Ok(()) => dialogue.say(words::RESET_DONE),
        Err(reason) => dialogue.say(reason),
    }
}
