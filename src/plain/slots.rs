//! Plays the slot machine line by line.

use super::dialogue::{Dialogue, DialogueResult};
use super::paid;
use crate::model::games::Game;
use crate::model::games::slots::{Grid, Spin};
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
            let totals = dialogue.engine.progress().totals(Game::Slots);
            dialogue.say(rounds::machine_paid(totals))
        }
        SlotsChoice::Credits => dialogue.say(rounds::balance(dialogue.engine.arcade().credits())),
        // If the purse is too low, there is no point in asking how many: one round offers a refill.
        _ => paid::run(dialogue, SlotsBet, 1, show),
    })
}

/// Returns a line for each row of a spin's symbols.
pub fn grid(spin: &Spin, spoken: bool) -> Vec<String> {
    const SYMBOLS_IN_A_ROW: usize = 3;
    let Grid(symbols) = spin.grid;
    let rows = symbols.chunks(SYMBOLS_IN_A_ROW).enumerate();
    rows.map(|(row, symbols)| rounds::grid_row(row, symbols, spoken)).collect()
}

fn show(dialogue: &mut Dialogue, paid: &Paid<Spin>) -> DialogueResult {
    let machine = &dialogue.engine.rules().slots;
    let spoken = dialogue.style.spoken;
    let grid = grid(&paid.round, spoken);
    let wins: Vec<String> = paid.round.wins.iter().map(|win| rounds::win(win, machine)).collect();
    let details = if spoken { [wins, grid] } else { [grid, wins] };
    dialogue.say_result(rounds::receipt(paid.receipt), details.concat())
}
