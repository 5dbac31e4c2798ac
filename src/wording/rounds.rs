//! What happened in a round, or in a run of them.

use super::figures::{self, count, credits, decimal, list, points};
use super::terms;
use crate::model::games::keno::Draw;
use crate::model::games::plinko::{Board, Path};
use crate::model::games::slots::{Machine, Pattern, Win};
use crate::model::money::{Credits, Paid, Receipt, Totals};
use crate::model::refusal::Refusal;
use crate::model::setup::Game;

/// The result of one drop. `lead` is its first disc, which matters if it was the only one.
pub fn drop(game: Game, board: &Board, lead: Path, totals: Totals) -> String {
    let (slot, discs) = (lead.slot(), count(totals.rounds, "disc"));
    match (game, totals.rounds) {
        (Game::Galton, 1) => format!("Landed in bin {slot}."),
        (Game::Galton, _) => format!(
            "{discs} landed. The average bin was {}.",
            decimal(totals.won as f64 / totals.rounds as f64)
        ),
        (_, 1) => landing(board, slot),
        _ => format!("{discs} won {}.", points(totals.won)),
    }
}

pub fn landing(board: &Board, slot: usize) -> String {
    let prize = board.prize(slot).map(|prize| format!(" Prize: {prize}.")).unwrap_or_default();
    format!("Landed in slot {slot}. Won {}.{prize}", points(board.values()[slot]))
}

/// `It went left twice, right, then left 3 times.`
pub fn path(path: Path) -> String {
    let turns: Vec<bool> = path.turns().collect();
    let stretch = |same: &[bool]| {
        let side = if same[0] { "right" } else { "left" };
        match same.len() {
            1 => side.to_owned(),
            2 => format!("{side} twice"),
            times => format!("{side} {times} times"),
        }
    };
    let mut stretches: Vec<String> = turns.chunk_by(|a, b| a == b).map(stretch).collect();
    if let [_, .., last] = &mut stretches[..] {
        last.insert_str(0, "then ");
    }
    format!("It went {}.", list(stretches, ", "))
}

pub fn win(win: &Win, machine: &Machine) -> String {
    let name = match win.pattern {
        Pattern::Sum => &format!("Sum greater than {}", machine.sum_over()),
        Pattern::FallingDiagonal | Pattern::RisingDiagonal => "Matching diagonal",
        Pattern::Row => "Matching row",
        Pattern::Column => "Matching column",
        Pattern::Corners => "Matching corners",
    };
    format!("{name} (+{})", credits(win.pays))
}

pub fn receipt(receipt: Receipt) -> String {
    let result = match receipt.pay {
        pay if receipt.is_win() => format!("Won {}.", credits(pay)),
        Credits(0) => "No win.".into(),
        pay => format!("{pay} of your {} back.", credits(receipt.stake)),
    };
    format!("{result} {}", balance(receipt.balance))
}

pub fn draw(game: &Paid<Draw>) -> String {
    format!("{}. {}", count(game.round.hits().into(), "hit"), receipt(game.receipt))
}

pub fn balance(amount: Credits) -> String {
    format!("You have {}.", credits(amount))
}

pub fn run(game: Game, totals: Totals, left: Credits) -> String {
    let (rounds, cost) = (count(totals.rounds, terms(game).round), credits(Credits(totals.staked)));
    format!("{rounds} cost {cost} and paid {}. {}", Credits(totals.won), balance(left))
}

/// Why a run ended early.
pub fn cut_short(refusal: &Refusal) -> String {
    if *refusal == Refusal::PurseFull { refusal.to_string() } else { "The credits ran out.".into() }
}

pub fn machine_paid(totals: Totals) -> String {
    format!("The machine has paid out {}.", credits(Credits(totals.won)))
}

pub fn refill_question(amount: Credits) -> String {
    format!("Refill the purse to {}?", credits(amount))
}

pub fn refilled(amount: Credits) -> String {
    format!("Refilled. {}", balance(amount))
}

pub fn best(pay: Credits) -> String {
    format!("The best paid {}.", credits(pay))
}

/// `Slot 3: 12 discs`. In speech a colon would not keep the two numbers apart.
pub fn landed_in(game: Game, slot: usize, discs: u64, spoken: bool) -> String {
    format!(
        "{}{} {}",
        super::odds::outcome_name(game, slot as u64),
        if spoken { " got" } else { ":" },
        count(discs, "disc")
    )
}

/// `row` counts from 0.
pub fn grid_row(row: usize, symbols: &[u8], spoken: bool) -> String {
    let name = ["Top row: ", "Middle row: ", "Bottom row: "][row];
    format!("{}{}", if spoken { name } else { "" }, figures::numbers(symbols, spoken))
}

pub fn picks(draw: &Draw, spoken: bool) -> String {
    format!("Picks: {}", figures::numbers(draw.ticket.numbers(), spoken))
}

pub fn board(draw: &Draw, spoken: bool) -> String {
    let mut numbers = draw.numbers.clone();
    numbers.sort_unstable();
    format!("Board: {}", figures::numbers(numbers, spoken))
}

pub fn matched(draw: &Draw) -> String {
    let hits = draw.ticket.numbers().iter().filter(|pick| draw.numbers.contains(pick));
    format!("Matched: {}", figures::numbers(hits, true))
}
