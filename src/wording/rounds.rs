//! What happened in a round, or in a run of them.

use super::figures::{self, count, credits, decimal, list, points};
use super::terms;
use super::{Outlet, outcome_name};
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::keno::Draw;
use crate::model::games::plinko::{Board, DiscPath};
use crate::model::games::slots::{Machine, Pattern, Win};
use crate::model::money::{Paid, RoundReceipt, Totals};
use crate::model::refusal::Refusal;

pub const RAN_OUT: &str = "The credits ran out.";

/// The result of one drop. `lead` is its first disc, which matters if it was the only one.
pub fn drop(game: Game, board: &Board, lead: DiscPath, totals: Totals, outlet: Outlet) -> String {
    if totals.rounds != 1 {
        return shower(game, totals);
    }
    let pocket = lead.pocket();
    let place = outcome_name(game, Amount::whole(pocket as u64), outlet).to_lowercase();
    if game == Game::Galton {
        return format!("Landed in {place}.");
    }
    let won = if totals.staked.is_zero() {
        format!("Won {}.", points(totals.won))
    } else {
        result(totals.staked, totals.won)
    };
    format!("Landed in {place}. {won}{}", prize(board, pocket))
}

fn shower(game: Game, totals: Totals) -> String {
    let discs = count(totals.rounds, "disc");
    if game == Game::Galton {
        let average = decimal(totals.won.to_float() / totals.rounds as f64);
        format!("{discs} landed. The average bin was {average}.")
    } else if totals.staked.is_zero() {
        format!("{discs} won {}.", points(totals.won))
    } else {
        format!("{discs} cost {} and paid {}.", credits(totals.staked), totals.won)
    }
}

pub fn prize(board: &Board, pocket: usize) -> String {
    board.prize(pocket).map(|prize| format!(" Prize: {prize}.")).unwrap_or_default()
}

/// `It went left twice, right, then left 3 times.`
pub fn path(path: DiscPath) -> String {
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

pub fn receipt(receipt: RoundReceipt) -> String {
    format!("{} {}", result(receipt.stake, receipt.pay), balance(receipt.balance))
}

/// Getting back only a part of the stake is not a win.
fn result(stake: Amount, pay: Amount) -> String {
    match pay {
        Amount::ZERO => "No win.".into(),
        _ if pay >= stake => format!("Won {}.", credits(pay)),
        _ => format!("{pay} of your {} back.", credits(stake)),
    }
}

pub fn draw(game: &Paid<Draw>) -> String {
    format!("{}. {}", count(game.round.hits().into(), "hit"), receipt(game.receipt))
}

pub fn balance(amount: Amount) -> String {
    format!("You have {}.", credits(amount))
}

pub fn run(game: Game, totals: Totals, left: Amount) -> String {
    let (rounds, cost) = (count(totals.rounds, terms(game).round), credits(totals.staked));
    format!("{rounds} cost {cost} and paid {}. {}", totals.won, balance(left))
}

/// Why a run ended early.
pub fn cut_short(refusal: &Refusal) -> String {
    if *refusal == Refusal::PurseFull { refusal.to_string() } else { RAN_OUT.into() }
}

pub fn machine_paid(totals: Totals) -> String {
    format!("The machine has paid out {}.", credits(totals.won))
}

pub fn refill_question(amount: Amount) -> String {
    format!("Refill the purse to {}?", credits(amount))
}

pub fn refilled(amount: Amount) -> String {
    format!("Refilled. {}", balance(amount))
}

pub fn best(pay: Amount) -> String {
    format!("The best paid {}.", credits(pay))
}

/// `Slot 3: 12 discs`. In speech a colon would not keep the two numbers apart.
pub fn landed_in(game: Game, pocket: usize, discs: u64, spoken: bool) -> String {
    format!(
        "{}{} {}",
        outcome_name(game, Amount::whole(pocket as u64), Outlet::Printed),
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
