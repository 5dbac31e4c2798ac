//! The player's records, and the stall's day.

use super::figures::{count, credits, points, rounded};
use super::game_name;
use super::table::{Column, Table};
use crate::model::amount::Amount;
use crate::model::arcade::Progress;
use crate::model::games::stall::{Handout, Ledger, Score, Turn};
use crate::model::label::Label;
use crate::model::money::Totals;
use crate::model::number::Grouped;
use crate::model::odds::prediction::Theory;
use crate::model::setup::Game;

pub const NOTE: &str = "What you have played, spent and won.";
pub const ABOUT: &str = "Each set of rules keeps its own purse, points and records. \
    Free Plinko's figures are points; the others are credits.";
pub const REMOVE_A_NAME: &str = "Remove a name:";
pub const RESET_QUESTION: &str = "Reset the purse, points and records for these rules?";
pub const RESET_DONE: &str = "The records are reset.";
pub const RESET_DAY_QUESTION: &str = "Reset the day's scores and tallies?";
pub const RESET_DAY_DONE: &str = "The day is reset.";
pub const YOUR_PRIZES: &str = "Your prizes";
pub const NAME_REMOVED: &str = "The name is removed.";
pub const UNSAVED: &str = "Scores and tallies are not being saved.";
pub const NO_SCORES: &str = "No scores yet.";

pub fn holdings(progress: &Progress) -> String {
    format!("You have {} and {}.", credits(progress.purse.credits()), points(progress.plinko.won))
}

pub fn refills(progress: &Progress) -> String {
    match progress.purse.refills() {
        0 => "No refills so far.".into(),
        refills => {
            format!("{} added {}.", count(refills, "refill"), credits(progress.purse.refilled()))
        }
    }
}

pub fn totals(progress: &Progress) -> Table {
    let played = |game| Some((game_name(game), progress.totals(game)?));
    let priced = Some(("Plinko, paid", progress.priced_plinko)).filter(|row| row.1.rounds > 0);
    let games: Vec<(&str, Totals)> =
        Game::ALL.into_iter().filter_map(played).chain(priced).collect();
    let column = |heading, figure: fn(Totals) -> Amount| {
        Column::figures(heading, games.iter().map(|game| figure(game.1)))
    };
    Table(vec![
        Column::words("Game", games.iter().map(|game| game.0)),
        column("Played", |totals| Amount::whole(totals.rounds)),
        column("Spent", |totals| totals.staked),
        column("Won", |totals| totals.won),
        column("Best", |totals| totals.best),
    ])
}

pub fn day(ledger: &Ledger) -> String {
    format!("{} dropped {}.", count(ledger.visitors, "visitor"), count(ledger.discs, "disc"))
}

/// What was handed out: prizes if the board has had any, and points otherwise.
pub fn handouts(ledger: &Ledger) -> Vec<(String, Handout)> {
    if ledger.prizes.is_empty() {
        ledger.pays.iter().map(|(&pay, &handout)| (points(pay), handout)).collect()
    } else {
        ledger.prizes.iter().map(|(label, &handout)| (label.to_string(), handout)).collect()
    }
}

pub fn handout_table(ledger: &Ledger, theory: Theory) -> Table {
    let handouts = handouts(ledger);
    Table(vec![
        Column::words("Prize", handouts.iter().map(|row| &row.0)),
        Column::figures("Given", handouts.iter().map(|row| Grouped(row.1.given))),
        Column::figures(
            "Expected",
            handouts
                .iter()
                .map(|row| super::prediction::figure(theory, rounded(row.1.expected, 1))),
        ),
    ])
}

pub fn turn_so_far(turn: &Turn) -> String {
    format!("{} left. Score {}.", count(turn.discs_left().into(), "disc"), turn.score())
}

pub fn turn_over(turn: &Turn) -> String {
    let rank = turn.rank().map(|rank| format!(": number {} in the top ten", rank + 1));
    format!("You scored {}{}.", points(turn.score()), rank.unwrap_or_default())
}

/// `Teddy`, `Badge x2`: what is to be handed over.
pub fn prizes_won(turn: &Turn) -> Vec<String> {
    let mut prizes = turn.prizes().to_vec();
    prizes.sort();
    let name = |same: &[Label]| {
        if same.len() > 1 { format!("{} x{}", same[0], same.len()) } else { same[0].to_string() }
    };
    prizes.chunk_by(|a, b| a == b).map(name).collect()
}

pub fn your_prizes(turn: &Turn) -> Option<String> {
    (!turn.prizes().is_empty()).then(|| format!("{YOUR_PRIZES}: {}.", prizes_won(turn).join(", ")))
}

/// `place` counts from 1.
pub fn high_score(place: usize, score: Score) -> String {
    format!("{place}. {}, {}", score.initials, points(score.points))
}

/// The same in a narrow column.
pub fn score_line(place: usize, score: Score) -> String {
    format!("{place:>2} {} {}", score.initials, score.points)
}

pub fn remove_question(place: usize) -> String {
    format!("Remove the name in place {place}? Its score stays.")
}
