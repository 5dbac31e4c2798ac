//! The words for a day at the stall: its turns, receipts, stock and money.

use super::figures::{count, in_currency, list, points, rounded};
use super::prediction;
use super::table::{Column, TextTable};
use crate::model::amount::Amount;
use crate::model::label::Label;
use crate::model::number::Grouped;
use crate::model::odds::prediction::Theory;
use crate::model::stall::{
    Handout, Ladder, Ledger, Rung, Score, StallRules, Stock, Turn, TurnReceipt,
};

pub const PANEL: &str = "Operator's panel";
pub const EXPORT: &str = "Export to CSV";
pub const REMOVE_NAME: &str = "Remove a name";
pub const WHICH_PLACE: &str = "Which place";
pub const REMOVE_A_NAME: &str = "Remove a name:";
pub const RESET_DAY_QUESTION: &str = "Reset the day's scores and tallies?";
pub const RESET_DAY_DONE: &str = "The day is reset.";
const YOUR_PRIZES: &str = "Your prizes";
pub const TOP_PRIZE: &str = "You have won the top prize!";
pub const NAME_REMOVED: &str = "The name is removed.";
pub const UNSAVED: &str = "Scores and tallies are not being saved.";
pub const NO_SCORES: &str = "No scores yet.";
pub const VOID_A_TURN: &str = "Void a turn";
pub const NO_TURNS: &str = "No turns so far.";
pub const WHICH_TURN: &str = "The number of the turn to void: ";
pub const NO_SUCH_TURN: &str = "No receipt that can be voided has that number.";
pub const RESTOCK: &str = "Restock";
pub const NO_STOCK: &str = "No prize has a limited stock.";
pub const GRANT: &str = "Operator, type go to grant a turn: ";
pub const HOW_TO_GRANT: &str = "Once this is closed, Ctrl-G grants each turn.";
pub const NOT_GRANTED: &str = "Please wait for the operator.";

/// The number of recent scores that are shown.
const LATEST_SCORES: usize = 5;

pub fn summary(ledger: &Ledger) -> String {
    let void = if ledger.void_turns > 0 {
        format!(" {} void.", Grouped(ledger.void_turns))
    } else {
        String::new()
    };
    format!("{} dropped {}.{void}", count(ledger.visitors, "visitor"), count(ledger.discs, "disc"))
}

/// Tells the takings, the cost of the prizes and the profit, unless the stall has no use for money.
pub fn money(ledger: &Ledger, stall: &StallRules) -> Option<String> {
    let takings = ledger.takings;
    if !stall.involves_money() && takings.is_zero() {
        return None;
    }
    let cost = ledger.cost_of_prizes(stall);
    let (name, figure) =
        if cost > takings { ("Loss", cost - takings) } else { ("Profit", takings - cost) };
    let [takings, cost, figure] =
        [takings, cost, figure].map(|money| in_currency(rounded(money.to_float(), 2), stall));
    let caveat = if ledger.has_unlisted_prizes(stall) { ", before unlisted prizes" } else { "" };
    Some(format!("Takings {takings}. Prizes cost {cost}. {name} {figure}{caveat}."))
}

/// Returns what has been handed out, by name, with the prizes of the ladder first. If the stall has
/// no ladder and has given no prizes, it lists the pays in points instead.
pub fn handouts(ledger: &Ledger, stall: &StallRules) -> Vec<(String, Handout)> {
    if ledger.prizes.is_empty() && stall.prizes.is_empty() {
        return ledger.pays.iter().map(|(&pay, &handout)| (points(pay), handout)).collect();
    }
    let mut others = ledger.prizes.clone();
    let mut handouts = Vec::new();
    for rung in Ladder::new(&stall.prizes).rungs() {
        let handout = others.remove(&rung.label).unwrap_or_default();
        handouts.push((rung.label.to_string(), handout));
    }
    for (label, handout) in others {
        handouts.push((label.to_string(), handout));
    }
    handouts
}

/// Returns a table of what has been handed out. Its last column is the stock that is left or, for a
/// stall with no ladder, the number that the odds expected.
pub fn handout_table(ledger: &Ledger, stall: &StallRules, theory: Theory) -> TextTable {
    let (names, handouts): (Vec<String>, Vec<Handout>) =
        handouts(ledger, stall).into_iter().unzip();
    let last_column = if stall.prizes.is_empty() {
        let expected = |handout: &Handout| prediction::figure(theory, rounded(handout.expected, 1));
        Column::figures("Expected", handouts.iter().map(expected))
    } else {
        Column::figures("Left", names.iter().map(|name| stock_left(name, ledger, stall)))
    };
    TextTable(vec![
        Column::words("Prize", names),
        Column::figures("Given", handouts.iter().map(|handout| Grouped(handout.given))),
        last_column,
    ])
}

/// Says how many are left of the prize with this name.
fn stock_left(name: &str, ledger: &Ledger, stall: &StallRules) -> String {
    let prize = stall.prizes.iter().find(|prize| prize.label.as_str() == name);
    match prize.map(|prize| ledger.stock(prize)) {
        Some(Stock::Enough(left)) => Grouped(left).to_string(),
        Some(Stock::Low(left)) => format!("only {}", Grouped(left)),
        Some(Stock::Unlimited) => "no limit".into(),
        Some(Stock::Out) | None => "none".into(),
    }
}

pub fn stock_of(prize: &Rung, ledger: &Ledger) -> String {
    format!("{}: {} left", prize.label, Grouped(ledger.stock(prize).left().unwrap_or(0)))
}

pub fn how_many_more(prize: &Label) -> String {
    format!("How many more of {prize}")
}

/// Says how to answer, given how many of the prize have been added today.
pub fn restock_hint(added: u64) -> String {
    match added {
        0 => "Type the number to add".into(),
        _ => format!("Type the number to add, or -{added} to undo today's restocks"),
    }
}

pub fn restock_prompt(question: &str, hint: &str) -> String {
    format!("{question}? {hint}: ")
}

pub fn too_many_taken_back(added: u64) -> String {
    format!("You can take back only what was added today, which is {}.", Grouped(added))
}

/// Lists the prizes that are running low or have run out, if there are any.
pub fn stock_warning(ledger: &Ledger, stall: &StallRules) -> Option<String> {
    let is_short = |prize: &&Rung| matches!(ledger.stock(prize), Stock::Low(_) | Stock::Out);
    let stocks = stall.prizes.iter().filter(is_short).map(|prize| stock_of(prize, ledger));
    let stocks = list(stocks, "; ");
    (!stocks.is_empty()).then(|| format!("Low stock. {stocks}."))
}

pub fn receipt(receipt: &TurnReceipt) -> String {
    let outcome = match &receipt.prizes[..] {
        _ if receipt.is_void => "Void".into(),
        [] => "No prize".into(),
        prizes => format!("Prize: {}", prizes_in_words(prizes)),
    };
    format!("Turn {}: {}. {outcome}.", receipt.number, points(receipt.points))
}

/// Returns the receipt of a void turn as it was first written.
pub fn before_voiding(turn: &TurnReceipt) -> String {
    let mut turn = turn.clone();
    turn.is_void = false;
    receipt(&turn)
}

pub fn void_question(turn: &TurnReceipt) -> String {
    format!("{} Void it? Its prize goes back, and its price and score come off.", receipt(turn))
}

pub fn voided(number: u64) -> String {
    format!("Turn {number} is void.")
}

/// Returns a sentence for each prize of the ladder, for line-by-line play.
pub fn ladder(ledger: &Ledger, stall: &StallRules) -> Vec<String> {
    let sentence = |rung: &Rung| {
        let few = few_left(rung, ledger).map(|few| format!(" {few}.")).unwrap_or_default();
        format!("{}, from {}.{few}", rung.label, points(rung.from))
    };
    ledger.ladder(stall).rungs().iter().map(sentence).collect()
}

/// Says how many of a prize are left, if it is scarce.
pub fn few_left(prize: &Rung, ledger: &Ledger) -> Option<String> {
    ledger.few_left(prize).map(|left| format!("{} left", Grouped(left)))
}

/// Returns the scores of the last few turns that are not void, with the latest first.
pub fn latest_scores(ledger: &Ledger) -> Vec<Amount> {
    ledger
        .receipts()
        .filter(|receipt| !receipt.is_void)
        .map(|receipt| receipt.points)
        .take(LATEST_SCORES)
        .collect()
}

pub fn latest(ledger: &Ledger) -> Option<String> {
    let scores = latest_scores(ledger);
    if scores.is_empty() {
        return None;
    }
    Some(format!("Latest scores: {}.", list(scores, ", ")))
}

pub fn turn_so_far(turn: &Turn) -> String {
    format!("{} left. Score {}.", count(turn.discs_left().into(), "disc"), turn.score())
}

pub fn turn_over(turn: &Turn) -> String {
    let rank = turn.rank().map(|rank| format!(": number {} in the top ten", rank + 1));
    format!("You scored {}{}.", points(turn.score()), rank.unwrap_or_default())
}

/// Names each prize once, with a count if it was won more than once: `Badge x2`, `Teddy`.
pub fn prizes_won(prizes: &[Label]) -> Vec<String> {
    counted_prizes(prizes, |times| format!("x{times}"))
}

/// Lists prizes for a sentence, which may be read aloud: `Badge 2 times, Teddy`.
fn prizes_in_words(prizes: &[Label]) -> String {
    counted_prizes(prizes, |times| format!("{times} times")).join(", ")
}

fn counted_prizes(prizes: &[Label], times: fn(usize) -> String) -> Vec<String> {
    let mut prizes = prizes.to_vec();
    prizes.sort();
    let name = |same: &[Label]| {
        if same.len() > 1 {
            format!("{} {}", same[0], times(same.len()))
        } else {
            same[0].to_string()
        }
    };
    prizes.chunk_by(|a, b| a == b).map(name).collect()
}

pub fn your_prizes(turn: &Turn) -> Option<String> {
    if turn.prizes().is_empty() {
        return None;
    }
    Some(format!("{YOUR_PRIZES}: {}.", prizes_in_words(turn.prizes())))
}

/// Returns a line for each of the high scores, or one that says that there are none.
pub fn high_scores(ledger: &Ledger) -> Vec<String> {
    if ledger.scores().is_empty() {
        return vec![NO_SCORES.into()];
    }
    let line = |(place, score): (u32, &Score)| {
        format!("{place}. {}, {}", score.initials, points(score.points))
    };
    (1..).zip(ledger.scores()).map(line).collect()
}

/// Returns one high score for a narrow column. `place` counts from 1.
pub fn score_line(place: usize, score: Score) -> String {
    format!("{place:>2} {} {}", score.initials, score.points)
}

pub fn remove_question(place: usize) -> String {
    format!("Remove the name in place {place}? Its score stays.")
}
