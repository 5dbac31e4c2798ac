//! The slot machine, line by line.

use super::dialogue::{Dialogue, Talk};
use super::paid;
use crate::model::bet::Pull;
use crate::model::games::slots::Spin;
use crate::model::money::Paid;
use crate::model::number::Limit;
use crate::model::setup::Game;
use crate::wording::figures::list;
use crate::wording::rounds;

pub fn play(dialogue: &mut Dialogue) -> Talk {
    let choices =
        ["Play once", "Play several rounds", "The machine's total paid", "Your credits", "Quit"];
    dialogue.menu("Slots", &choices, |dialogue, choice| match choice {
        2 if !dialogue.visit.arcade.needs_refill(Game::Slots) => {
            let rounds = dialogue.ask_number("How many rounds", Limit::ROUNDS)?;
            paid::run(dialogue, &Pull, rounds, show)
        }
        3 => dialogue.say(rounds::machine_paid(dialogue.visit.arcade.progress().slots)),
        4 => dialogue.say(rounds::balance(dialogue.visit.arcade.credits())),
        _ => paid::run(dialogue, &Pull, 1, show),
    })
}

fn show(dialogue: &mut Dialogue, paid: &Paid<Spin>) -> Talk {
    let machine = dialogue.visit.rules().slots.clone();
    dialogue.say_all(paid.round.grid.0.chunks(3).map(|row| list(row, " ")))?;
    dialogue.say_all(paid.round.wins.iter().map(|win| rounds::win(win, &machine)))?;
    dialogue.say(rounds::receipt(paid.receipt))
}
