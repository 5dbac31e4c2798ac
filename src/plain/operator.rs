//! The operator's panel, line by line.

use super::dialogue::{Dialogue, DialogueResult};
use crate::export;
use crate::model::limit::Limit;
use crate::model::number::parse_whole;
use crate::model::stall::{Ledger, StallRules};
use crate::wording::prompts::NumberedMenu;
use crate::wording::{day, files, prompts};

/// The panel's numbered choices are fixed, so the others are words.
enum Choice {
    Numbered(u64),
    Turns,
    Void,
    Restock,
}

pub fn operate(dialogue: &mut Dialogue) -> DialogueResult {
    let (ledger, stall) =
        (dialogue.engine.progress().stall.clone(), dialogue.engine.rules().stall.clone());
    dialogue.say_all([day::summary(&ledger)].into_iter().chain(day::money(&ledger, &stall)))?;
    if ledger.discs > 0 || !stall.prizes.is_empty() {
        dialogue.say_table(&day::handout_table(&ledger, &stall, dialogue.engine.theory()))?;
    }
    let NumberedMenu { title, choices } = prompts::OPERATOR;
    let limit = dialogue.offer(title, choices)?;
    dialogue.say(day::MORE_FOR_THE_OPERATOR)?;
    let prompt = dialogue.menu_prompt(title, limit);
    let choice = dialogue.ask_at_menu(&prompt, |text| match text.to_lowercase().as_str() {
        "turns" => Ok(Choice::Turns),
        "void" => Ok(Choice::Void),
        "restock" => Ok(Choice::Restock),
        number => limit.parse(number).map(Choice::Numbered),
    })?;
    match choice {
        Choice::Numbered(1) => dialogue.say(files::exported(export::day(&dialogue.engine))),
        Choice::Numbered(2) => remove_name(dialogue, ledger.scores().len()),
        Choice::Numbered(3) if dialogue.confirm(day::RESET_DAY_QUESTION)? => {
            dialogue.engine.stall_mut().reset_day();
            dialogue.say(day::RESET_DAY_DONE)
        }
        Choice::Numbered(_) => Ok(()),
        Choice::Turns | Choice::Void if ledger.receipts().next().is_none() => {
            dialogue.say(day::NO_TURNS)
        }
        Choice::Turns => dialogue.say_all(ledger.receipts().take(10).map(day::receipt)),
        Choice::Void => void(dialogue, &ledger),
        Choice::Restock => restock(dialogue, &ledger, &stall),
    }
}

fn void(dialogue: &mut Dialogue, ledger: &Ledger) -> DialogueResult {
    let receipt = dialogue.ask(day::WHICH_TURN, |text| {
        ledger
            .receipts()
            .find(|receipt| !receipt.is_void && parse_whole(text) == Ok(receipt.number))
            .ok_or(day::NO_SUCH_TURN)
    })?;
    if dialogue.confirm(&day::void_question(receipt))? {
        dialogue.engine.stall_mut().void_turn(receipt.number);
        dialogue.say(day::voided(receipt.number))?;
    }
    Ok(())
}

fn restock(dialogue: &mut Dialogue, ledger: &Ledger, stall: &StallRules) -> DialogueResult {
    let prizes = Vec::from_iter(stall.limited_prizes());
    if prizes.is_empty() {
        return dialogue.say(day::NO_STOCK);
    }
    let prize = prizes[dialogue.pick(
        day::RESTOCK,
        &Vec::from_iter(prizes.iter().map(|prize| day::stock_of(prize, ledger))),
    )?];
    let more = dialogue.ask_number(day::HOW_MANY_MORE, StallRules::STOCK)?;
    dialogue.engine.stall_mut().restock(&prize.label, more);
    dialogue.say(day::stock_of(prize, &dialogue.engine.progress().stall) + ".")
}

pub fn high_scores(dialogue: &mut Dialogue) -> DialogueResult {
    let scores = dialogue.engine.progress().stall.scores().to_vec();
    if scores.is_empty() {
        return dialogue.say(day::NO_SCORES);
    }
    dialogue.say_all((1..).zip(scores).map(|(place, score)| day::high_score(place, score)))
}

fn remove_name(dialogue: &mut Dialogue, scores: usize) -> DialogueResult {
    high_scores(dialogue)?;
    if scores == 0 {
        return Ok(());
    }
    let place = dialogue.ask_number(prompts::WHICH_PLACE, Limit::between(1, scores as u64))?;
    dialogue.engine.stall_mut().remove_name(place as usize - 1);
    dialogue.say(day::NAME_REMOVED)
}
