//! The stall, line by line. Nothing here is timed.

use super::board::{ask_slot, show_path};
use super::dialogue::{Dialogue, Talk, stop_back};
use crate::model::arcade::Arcade;
use crate::model::games::stall::{Initials, Turn};
use crate::model::number::{Limit, Quantity};
use crate::model::setup::Game;
use crate::settings::StallSettings;
use crate::sheet;
use crate::wording::figures::{list, points};
use crate::wording::{self, records, rounds};

pub fn run(dialogue: &mut Dialogue, settings: &StallSettings) -> Talk {
    dialogue.turn_to(Some(Game::Plinko.usual_setup(dialogue.visit.rules())));
    dialogue
        .say_paragraph(&wording::rules::stall(settings.discs, &dialogue.visit.rules().plinko))?;
    loop {
        let choices = ["Play a turn", "Top ten", "Operator's panel", "Quit"];
        let ended = dialogue.menu("Plinko stall", &choices, |dialogue, choice| match choice {
            1 => play_turn(dialogue, Turn::new(settings.discs)),
            2 => high_scores(dialogue),
            _ => operate(dialogue),
        });
        if ended.is_ok() {
            return ended;
        }
        stop_back(ended)?;
    }
}

fn play_turn(dialogue: &mut Dialogue, mut turn: Turn) -> Talk {
    let board = dialogue.visit.rules().plinko.clone();
    while turn.discs_left() > 0 {
        dialogue.say(records::turn_so_far(&turn))?;
        let from = ask_slot(dialogue, &board)?;
        if let Some(path) = dialogue.visit.settle(|arcade| arcade.drop_at_stall(&mut turn, from)) {
            show_path(dialogue, &board, path)?;
            dialogue.say(rounds::landing(&board, path.slot()))?;
        }
    }
    dialogue.say(records::turn_over(&turn))?;
    if !turn.prizes().is_empty() {
        dialogue.say(format!(
            "{}: {}.",
            records::YOUR_PRIZES,
            list(records::prizes_won(&turn), ", ")
        ))?;
    }
    let Some(rank) = turn.rank() else { return Ok(()) };
    let initials = dialogue.ask("Your three initials: ", Initials::parse)?;
    dialogue.visit.settle(|arcade| arcade.sign_score(rank, initials));
    high_scores(dialogue)
}

fn high_scores(dialogue: &mut Dialogue) -> Talk {
    let scores = dialogue.visit.arcade.progress().stall.scores().to_vec();
    if scores.is_empty() {
        return dialogue.say(records::NO_SCORES);
    }
    dialogue.say_all(
        (1..)
            .zip(scores)
            .map(|(place, score)| format!("{place}. {}, {}", score.initials, points(score.points))),
    )
}

fn operate(dialogue: &mut Dialogue) -> Talk {
    let ledger = dialogue.visit.arcade.progress().stall.clone();
    dialogue.say(records::day(&ledger))?;
    if ledger.discs > 0 {
        dialogue.say_table(&records::handout_table(&ledger))?;
    }
    match dialogue
        .choose("Operator's panel", &["Export to CSV", "Remove a name", "Reset the day", "Back"])?
    {
        1 => dialogue.say(sheet::export_day(&dialogue.visit)),
        2 => remove_name(dialogue, ledger.scores().len()),
        3 if dialogue.confirm(records::RESET_DAY_QUESTION)? => {
            dialogue.visit.settle(Arcade::reset_stall);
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
        "Which place",
        Limit { quantity: Quantity::Choice, min: 1, max: scores as u64 },
    )?;
    dialogue.visit.settle(|arcade| arcade.sign_score(place as usize - 1, Initials::NOBODY));
    dialogue.say(records::NAME_REMOVED)
}
