//! Shows the operator's panel line by line.

use super::dialogue::{Dialogue, DialogueResult};
use super::{forms, settings};
use crate::ui::forms::Form;
use crate::ui::forms::operator::{OperatorForm, Request};
use crate::wording::day;

/// Says where the operator goes after the panel.
pub enum AfterPanel {
    BackToStall,
    SetUp,
}

/// Tells the day so far, and carries out one order.
pub fn operate(dialogue: &mut Dialogue) -> DialogueResult<AfterPanel> {
    tell_day(dialogue)?;
    let mut form = OperatorForm { is_moving: false };
    let rows = form.rows(&dialogue.engine);
    let action = forms::choose(dialogue, day::PANEL, rows)?;
    match forms::perform(dialogue, &mut form, action)? {
        Some(Request::StartNewDay) => dialogue.say(day::RESET_DAY_DONE)?,
        Some(Request::Settings) => settings::run(dialogue)?,
        Some(Request::SetUp) => return Ok(AfterPanel::SetUp),
        Some(Request::Quit) => dialogue.quit()?,
        Some(Request::SwitchMotion | Request::Close) | None => {}
    }
    Ok(AfterPanel::BackToStall)
}

fn tell_day(dialogue: &mut Dialogue) -> DialogueResult {
    let ledger = dialogue.engine.progress().stall.clone();
    let stall = dialogue.engine.rules().stall.clone();
    dialogue.say(day::summary(&ledger))?;
    dialogue.say_all(day::money(&ledger, &stall))?;
    if ledger.discs > 0 || !stall.prizes.is_empty() {
        dialogue.say_table(&day::handout_table(&ledger, &stall, dialogue.engine.theory()))?;
    }
    Ok(())
}
