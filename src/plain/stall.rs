//! The stall, line by line. Nothing here is timed.

use super::board::{ask_slot, show};
use super::dialogue::{Dialogue, Talk, stop_back};
use crate::model::games::stall::Initials;
use crate::model::number::{Limit, Quantity};
use crate::model::setup::Game;
use crate::store::settings::StallSettings;

use crate::wording::{self, files, prompts, records};

pub fn run(dialogue: &mut Dialogue, settings: &StallSettings) -> Talk {
    dialogue.turn_to(Some(Game::Plinko.usual_setup(dialogue.engine.rules())));
    dialogue
        .say_paragraph(&wording::rules::stall(settings.discs, &dialogue.engine.rules().plinko))?;
    loop {
        let ended = dialogue.menu(&prompts::STALL, |dialogue, choice| match choice {
            1 => play_turn(dialogue, settings.discs),
            2 => high_scores(dialogue),
            _ => operate(dialogue),
        });
        if ended.is_ok() {
            return ended;
        }
        stop_back(ended)?;
    }
}

fn play_turn(dialogue: &mut Dialogue, discs: u8) -> Talk {
    let board = dialogue.engine.rules().plinko.clone();
    dialogue.engine.begin_turn(discs);
    while dialogue.engine.turn().discs_left() > 0 {
        dialogue.say(records::turn_so_far(dialogue.engine.turn()))?;
        let from = ask_slot(dialogue, &board)?;
        if let Some(dropped) = dialogue.engine.drop_at_stall(from) {
            show(dialogue, &board, &dropped, false)?;
        }
    }
    let turn = dialogue.engine.turn().clone();
    dialogue.say(records::turn_over(&turn))?;
    dialogue.say_all(records::your_prizes(&turn))?;
    if turn.rank().is_none() {
        return Ok(());
    }
    let initials = dialogue.ask_name(prompts::INITIALS, Initials::parse)?;
    dialogue.engine.sign_turn(initials);
    high_scores(dialogue)
}

fn high_scores(dialogue: &mut Dialogue) -> Talk {
    let scores = dialogue.engine.progress().stall.scores().to_vec();
    if scores.is_empty() {
        return dialogue.say(records::NO_SCORES);
    }
    dialogue.say_all((1..).zip(scores).map(|(place, score)| records::high_score(place, score)))
}

fn operate(dialogue: &mut Dialogue) -> Talk {
    let ledger = dialogue.engine.progress().stall.clone();
    dialogue.say(records::day(&ledger))?;
    if ledger.discs > 0 {
        dialogue.say_table(&records::handout_table(&ledger, dialogue.engine.theory()))?;
    }
    match dialogue.choose(&prompts::OPERATOR)? {
        1 => dialogue.say(files::exported(dialogue.engine.export_day())),
        2 => remove_name(dialogue, ledger.scores().len()),
        3 if dialogue.confirm(records::RESET_DAY_QUESTION)? => {
            dialogue.engine.reset_day();
            dialogue.say(records::RESET_DAY_DONE)
        }
        _ => Ok(()),
    }
}

fn remove_name(dialogue: &mut Dialogue, scores: usize) -> Talk {
    high_scores(dialogue)?;
    if scores == 0 {
        return Ok(());
    }
    let place = dialogue.ask_number(
        prompts::WHICH_PLACE,
        Limit { quantity: Quantity::Choice, min: 1, max: scores as u64 },
    )?;
    dialogue.engine.remove_name(place as usize - 1);
    dialogue.say(records::NAME_REMOVED)
}
