//! Shows the settings line by line.

use super::dialogue::{Dialogue, DialogueResult, Interruption};
use super::{forms, sound};
use crate::ui::forms::Form;
use crate::ui::forms::settings::{Action, Request, SettingsForm};
use crate::wording::{controls, prompts};

pub fn run(dialogue: &mut Dialogue) -> DialogueResult {
    loop {
        let rows = SettingsForm.rows(&dialogue.engine);
        let action = forms::choose(dialogue, controls::SETTINGS.label, rows)?;
        match forms::perform(dialogue, &mut SettingsForm, action) {
            Ok(Some(Request::Close)) => return Ok(()),
            Ok(Some(Request::UseScreenReader)) => use_screen_reader(dialogue)?,
            Ok(Some(Request::PlaySample)) => sound::tell_and_play_sample(dialogue)?,
            Ok(None) => {
                if let Action::Ask(setting) = action {
                    dialogue.say(setting.describe(dialogue.engine.settings()))?;
                }
            }
            Err(Interruption::Back) => {}
            Err(interruption) => return Err(interruption),
        }
    }
}

/// Turns to words in place of pictures and tables, now and at every later start.
pub fn use_screen_reader(dialogue: &mut Dialogue) -> DialogueResult {
    dialogue.engine.remember_screen_reader(true);
    dialogue.style.spoken = true;
    dialogue.say(prompts::SCREEN_READER_REMEMBERED)
}
