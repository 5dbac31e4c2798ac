//! Shows a form line by line: its rows become a numbered menu, and its prompts become questions.

use super::dialogue::{Dialogue, DialogueResult};
use crate::ui::forms::{ByLine, Form, Keypad, Prompt, Row, Step, TextPrompt};
use crate::wording::prompts;
use crate::wording::rules::new_purse_from_workshop;

/// Offers a form's menu, and returns the action of the row that is chosen.
pub fn choose<A: Clone>(
    dialogue: &mut Dialogue,
    title: &str,
    rows: Vec<Row<A>>,
) -> DialogueResult<A> {
    let mut numbered = Vec::new();
    let mut named = Vec::new();
    for row in rows {
        match row.by_line {
            ByLine::Numbered(number, words) => numbered.push((number, words, row.action)),
            ByLine::Word(word) => named.push((word, row.action)),
            ByLine::Absent | ByLine::Listed => {}
        }
    }
    numbered.sort_by_key(|(number, _, _)| *number);
    let choices: Vec<(u64, &str)> =
        numbered.iter().map(|(number, words, _)| (*number, words.as_str())).collect();
    let words: Vec<&str> = named.iter().map(|(word, _)| *word).collect();

    let numbers = dialogue.offer_numbered(title, &choices)?;
    dialogue.say_all(prompts::or_type(&words))?;
    let prompt = dialogue.menu_prompt(title, &numbers);
    dialogue.ask_at_menu(&prompt, |text| {
        if let Some((_, action)) = named.iter().find(|(word, _)| text.eq_ignore_ascii_case(word)) {
            return Ok(action.clone());
        }
        let (_, _, action) = &numbered[numbers.parse(text)?];
        Ok(action.clone())
    })
}

/// Carries out an action, with all the questions that follow from it. Returns what the form then
/// asks of its caller, if anything.
pub fn perform<F: Form>(
    dialogue: &mut Dialogue,
    form: &mut F,
    mut action: F::Action,
) -> DialogueResult<Option<F::Request>> {
    loop {
        let generation = dialogue.engine.generation();
        let step = form.perform(action, &mut dialogue.engine);
        if dialogue.engine.generation() != generation {
            dialogue.say_paragraph(&new_purse_from_workshop(&dialogue.engine))?;
        }
        match step {
            Step::Done => return Ok(None),
            Step::Say(sentence) | Step::Refuse(sentence) => {
                dialogue.say(sentence)?;
                return Ok(None);
            }
            Step::Request(request) => return Ok(Some(request)),
            Step::Ask(prompt) => match ask(dialogue, prompt)? {
                Some(answer) => action = answer,
                None => return Ok(None),
            },
        }
    }
}

/// Returns the action that the answer stands for, or `None` if there is nothing more to do.
fn ask<A>(dialogue: &mut Dialogue, prompt: Prompt<A>) -> DialogueResult<Option<A>> {
    match prompt {
        Prompt::Confirm { question, yes, .. } => {
            let is_confirmed = dialogue.confirm(&question)?;
            Ok(is_confirmed.then_some(yes))
        }
        Prompt::Choose { title, mut choices } => {
            let words: Vec<(u64, &str)> =
                choices.iter().map(|(number, choice)| (*number, choice.words.as_str())).collect();
            let chosen = dialogue.pick(title, &words)?;
            let (_, choice) = choices.swap_remove(chosen);
            Ok(Some(choice.action))
        }
        Prompt::Browse { entries, .. } => {
            dialogue.say_all(entries.into_iter().map(|entry| entry.words))?;
            Ok(None)
        }
        Prompt::Text(prompt) => ask_text(dialogue, prompt).map(Some),
    }
}

fn ask_text<A>(dialogue: &mut Dialogue, prompt: TextPrompt<A>) -> DialogueResult<A> {
    dialogue.say_all(prompt.background)?;
    match prompt.keypad {
        Keypad::Words { .. } => dialogue.ask_name(&prompt.line_prompt, prompt.read),
        Keypad::Number { .. } => dialogue.ask(&prompt.line_prompt, prompt.read),
    }
}
