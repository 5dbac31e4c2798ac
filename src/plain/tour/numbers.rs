//! Asks for a number on the Tour, where a command may be typed in its place.

use super::commands::{Heard, try_command};
use crate::model::limit::Limit;
use crate::model::tour::{Outlook, POCKETS};
use crate::plain::dialogue::{Dialogue, DialogueResult, PromptHelp};
use crate::wording::{prompts, refusals, tour as words};

/// Asks for a number, where Enter alone gives the `usual` one. Meanwhile `c` gives the chance to
/// pass from the slot `aim`, and `o` gives the whole outlook. It returns `None` if a command has
/// changed the tour instead.
pub fn ask(
    dialogue: &mut Dialogue,
    question: &str,
    limit: Limit,
    usual: u64,
    outlook: &Outlook,
    aim: u8,
) -> DialogueResult<Option<u64>> {
    let odds = (0..POCKETS as u8).map(|slot| words::prospect_from(slot, outlook.at(slot)));
    offer_help(dialogue, odds.collect());
    let prompt = prompts::with_usual(&format!("{question}, {}", refusals::range(limit)), usual);
    let answer = read_number(dialogue, &prompt, limit, usual, outlook.at(aim).chance);
    dialogue.prompt_help = None;
    answer
}

/// Prompts for [`ask`], until a line is a number or changes the tour.
fn read_number(
    dialogue: &mut Dialogue,
    prompt: &str,
    limit: Limit,
    usual: u64,
    chance: f64,
) -> DialogueResult<Option<u64>> {
    loop {
        match dialogue.answer(prompt)?.to_lowercase().as_str() {
            "" => return Ok(Some(usual)),
            "c" | "chance" => dialogue.say(words::chance(chance, dialogue.engine.theory()))?,
            text => match (try_command(dialogue, text)?, limit.parse(text)) {
                (Heard::Changed, _) => return Ok(None),
                (Heard::Answered, _) => {}
                (Heard::NotACommand, Ok(number)) => return Ok(Some(number)),
                (Heard::NotACommand, Err(refusal)) => dialogue.say(refusal)?,
            },
        }
    }
}

/// Offers a list, and returns the index of what is chosen, unless a command changes the tour.
pub fn choose(
    dialogue: &mut Dialogue,
    title: &str,
    choices: &[String],
    suggested: usize,
    outlook: &Outlook,
) -> DialogueResult<Option<usize>> {
    dialogue.change_topic(None);
    let choices: Vec<&str> = choices.iter().map(String::as_str).collect();
    let limit = dialogue.offer(title, &choices)?;
    dialogue.note_opened_choice();
    let number = ask(dialogue, title, limit, suggested as u64 + 1, outlook, outlook.best_slot())?;
    Ok(number.map(|number| number as usize - 1))
}

/// Makes `h` explain the Tour at the prompts that follow, and `o` give these lines.
pub fn offer_help(dialogue: &mut Dialogue, odds: Vec<String>) {
    let about = words::about(dialogue.engine.tour().current().route());
    let help = format!("{about} {} {}", words::COMMANDS, words::MORE_COMMANDS);
    dialogue.prompt_help = Some(PromptHelp { help, odds });
}
