//! The sentences that tell what happened in a round, or in a run of rounds.

use super::figures::{self, count, credits, decimal, list, points};
use super::{Outlet, outcome_name, terms};
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::keno::Draw;
use crate::model::games::plinko::{Board, DiscPath};
use crate::model::games::slots::{Machine, Pattern, Win};
use crate::model::money::{Paid, RoundReceipt, Totals};
use crate::model::refusal::Refusal;

pub const RAN_OUT: &str = "The credits ran out.";

/// Tells the result of a drop. `lead` is the path of its first disc, which is used only if no other
/// disc fell.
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

/// Tells the result of a drop of many discs.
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

/// Returns a sentence to append, with a space before it, if the pocket wins a prize.
pub fn prize(board: &Board, pocket: usize) -> String {
    board.prize(pocket).map(|prize| format!(" Prize: {prize}.")).unwrap_or_default()
}

/// Describes a disc's path, as in `It went left twice, right, then left 3 times.`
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

/// Names one winning pattern of the slot machine, with its pay.
pub fn win(win: &Win, machine: &Machine) -> String {
    format!("{} (+{})", pattern_name(win.pattern, machine), credits(win.pays))
}

pub fn pattern_name(pattern: Pattern, machine: &Machine) -> String {
    match pattern {
        Pattern::Sum => format!("Sum greater than {}", machine.sum_over()),
        Pattern::FallingDiagonal | Pattern::RisingDiagonal => "Matching diagonal".into(),
        Pattern::Row => "Matching row".into(),
        Pattern::Column => "Matching column".into(),
        Pattern::Corners => "Matching corners".into(),
    }
}

pub fn receipt(receipt: RoundReceipt) -> String {
    format!("{} {}", result(receipt.stake, receipt.pay), balance(receipt.balance))
}

/// Tells what a round paid. Getting back only a part of the stake is not called a win.
fn result(stake: Amount, pay: Amount) -> String {
    match pay {
        Amount::ZERO => "No win.".into(),
        _ if pay >= stake => format!("Won {}.", credits(pay)),
        _ => format!("{pay} of your {} back.", credits(stake)),
    }
}

/// Tells the result of a game of Keno.
pub fn draw(game: &Paid<Draw>) -> String {
    format!("{}. {}", count(game.round.hits().into(), "hit"), receipt(game.receipt))
}

pub fn balance(amount: Amount) -> String {
    format!("You have {}.", credits(amount))
}

/// Sums up a run of rounds. `left` is what the purse holds after it.
pub fn run(game: Game, totals: Totals, left: Amount) -> String {
    let rounds = count(totals.rounds, terms(game).round);
    let cost = credits(totals.staked);
    format!("{rounds} cost {cost} and paid {}. {}", totals.won, balance(left))
}

/// Says why a run ended early.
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

/// Says how many discs landed in one pocket, as in `Slot 3: 12 discs`. In speech a colon would not
/// keep the two numbers apart, so a word takes its place.
pub fn landed_in(game: Game, pocket: usize, discs: u64, spoken: bool) -> String {
    let name = outcome_name(game, Amount::whole(pocket as u64), Outlet::Printed);
    let separator = if spoken { " got" } else { ":" };
    format!("{name}{separator} {}", count(discs, "disc"))
}

/// Lists the symbols in one row of the slot machine's grid. `row` counts from 0.
pub fn grid_row(row: usize, symbols: &[u8], spoken: bool) -> String {
    let name = ["Top row: ", "Middle row: ", "Bottom row: "][row];
    format!("{}{}", if spoken { name } else { "" }, figures::numbers(symbols, spoken))
}

pub fn picks(draw: &Draw, spoken: bool) -> String {
    format!("Picks: {}", figures::numbers(draw.ticket.numbers(), spoken))
}

/// Lists the numbers that Keno drew, in rising order.
pub fn board(draw: &Draw, spoken: bool) -> String {
    let mut numbers = draw.numbers.clone();
    numbers.sort_unstable();
    format!("Board: {}", figures::numbers(numbers, spoken))
}

/// Lists the picks that were drawn, for a screen reader.
pub fn matched(draw: &Draw) -> String {
    let hits = draw.ticket.numbers().iter().filter(|pick| draw.numbers.contains(pick));
    format!("Matched: {}", figures::numbers(hits, true))
}
