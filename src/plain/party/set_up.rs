//! Asks for the size of a party and the names of its players.

use super::help::offer_help;
use crate::model::refusal::Refusal;
use crate::plain::dialogue::{Dialogue, DialogueResult};
use crate::plain::forms;
use crate::ui::forms::party::{Action, PartyForm};
use crate::ui::forms::{ByLine, Form, Prompt, Step, TextPrompt};
use crate::wording::party as words;

/// Asks for each name in turn, and then begins the party.
pub fn run(dialogue: &mut Dialogue) -> DialogueResult {
    offer_help(dialogue, Vec::new());
    let size = words::size(dialogue.engine.party().plan().size);
    dialogue.say_paragraph(&format!("{size} {}", words::HOW_TO_SET_UP))?;
    let mut named = 0;
    loop {
        let rows = PartyForm.rows(&dialogue.engine);
        let mut names = rows.into_iter().filter(|row| row.by_line == ByLine::Listed);
        let Some(row) = names.nth(named) else { break };
        let Some(question) = question_of(dialogue, row.action) else { break };
        let text =
            dialogue.ask_name(&question.line_prompt, |text| Ok::<_, Refusal>(text.to_owned()))?;
        if change_size(dialogue, &text)? {
            continue;
        }
        if text.is_empty() || answer(dialogue, &question, &text)? {
            named += 1;
        }
    }
    dialogue.say_paragraph(&format!("{} {}", words::IDEA, words::COMMANDS))?;
    forms::perform(dialogue, &mut PartyForm, Action::Start)?;
    Ok(())
}

/// Returns the question that one of the form's actions asks.
fn question_of(dialogue: &mut Dialogue, action: Action) -> Option<TextPrompt<Action>> {
    match PartyForm.perform(action, &mut dialogue.engine) {
        Step::Ask(Prompt::Text(question)) => Some(question),
        _ => None,
    }
}

/// Answers one of the form's questions, and returns whether the answer was accepted.
fn answer(
    dialogue: &mut Dialogue,
    question: &TextPrompt<Action>,
    text: &str,
) -> DialogueResult<bool> {
    match (question.read)(text) {
        Ok(action) => {
            forms::perform(dialogue, &mut PartyForm, action)?;
            Ok(true)
        }
        Err(reason) => {
            dialogue.say(reason)?;
            Ok(false)
        }
    }
}

/// Acts on a line such as `players 3` or `rounds`, and returns whether it was one.
fn change_size(dialogue: &mut Dialogue, text: &str) -> DialogueResult<bool> {
    let (word, value) = text.split_once(' ').unwrap_or((text, ""));
    let is_called =
        |by_line: &ByLine| matches!(by_line, ByLine::Word(own) if own.eq_ignore_ascii_case(word));
    let rows = PartyForm.rows(&dialogue.engine);
    let Some(row) = rows.into_iter().find(|row| is_called(&row.by_line)) else { return Ok(false) };
    if value.is_empty() {
        forms::perform(dialogue, &mut PartyForm, row.action)?;
    } else if let Some(question) = question_of(dialogue, row.action) {
        answer(dialogue, &question, value.trim())?;
    }
    Ok(true)
}
