//! The slot machine, line by line.

use super::dialogue::{Dialogue, DialogueResult};
use super::paid;
use crate::model::games::Game;
use crate::model::games::slots::Spin;
use crate::model::limit::Limit;
use crate::model::money::Paid;
use crate::model::round::SlotsBet;
use crate::wording::menus::{self, SlotsChoice};
use crate::wording::{questions, rounds};

pub fn play(dialogue: &mut Dialogue) -> DialogueResult {
    dialogue.repeat_menu(&menus::SLOTS, SlotsChoice::Quit, |dialogue, choice| match choice {
        SlotsChoice::Several if !dialogue.engine.arcade().needs_refill(Game::Slots) => {
            let rounds = dialogue.ask_number(questions::ROUNDS, Limit::ROUNDS)?;
            paid::run(dialogue, SlotsBet, rounds, show)
        }
        SlotsChoice::TotalPaid => {
            dialogue.say(rounds::machine_paid(dialogue.engine.progress().totals(Game::Slots)))
        }
        SlotsChoice::Credits => dialogue.say(rounds::balance(dialogue.engine.arcade().credits())),
        _ => paid::run(dialogue, SlotsBet, 1, show),
    })
}

fn show(dialogue: &mut Dialogue, paid: &Paid<Spin>) -> DialogueResult {
    let (machine, spoken) = (&dialogue.engine.rules().slots, dialogue.style.spoken);
    let grid = paid
        .round
        .grid
        .0
        .chunks(3)
        .enumerate()
        .map(|(row, symbols)| rounds::grid_row(row, symbols, spoken))
        .collect();
    let wins: Vec<String> = paid.round.wins.iter().map(|win| rounds::win(win, machine)).collect();
    dialogue.say_result(
        rounds::receipt(paid.receipt),
        if spoken { [wins, grid] } else { [grid, wins] }.concat(),
    )
}
