//! The words for the player's records of what has been played, spent and won.

use super::figures::{count, credits, points};
use super::game_name;
use super::table::{Column, TextTable};
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::money::Totals;
use crate::model::progress::Progress;

pub const NOTE: &str = "What you have played, spent and won.";
pub const ABOUT: &str = "Each set of rules keeps its own purse, points and records. \
    Free Plinko's figures are points; the others are credits.";
pub const RESET_QUESTION: &str = "Reset the purse, points and records for these rules?";
pub const PLAYED: &str = "Played";
pub const BEST: &str = "Best";
pub const RESET_DONE: &str = "The records are reset.";

pub fn holdings(progress: &Progress) -> String {
    format!("You have {} and {}.", credits(progress.purse.credits()), points(progress.points()))
}

pub fn refills(progress: &Progress) -> String {
    match progress.purse.refills() {
        0 => "No refills so far.".into(),
        refills => {
            format!("{} added {}.", count(refills, "refill"), credits(progress.purse.refilled()))
        }
    }
}

/// Returns a table with a row for each game. Paid Plinko has a row of its own once it has been
/// played, because its figures are credits and not points.
pub fn totals(progress: &Progress) -> TextTable {
    let mut rows: Vec<(&str, Totals)> =
        Game::ARCADE.iter().map(|&game| (game_name(game), progress.totals(game))).collect();
    if progress.priced_plinko.rounds > 0 {
        rows.push(("Plinko, paid", progress.priced_plinko));
    }
    let column = |heading, figure: fn(Totals) -> Amount| {
        Column::figures(heading, rows.iter().map(|&(_, totals)| figure(totals)))
    };
    TextTable(vec![
        Column::words("Game", rows.iter().map(|&(name, _)| name)),
        column(PLAYED, |totals| Amount::whole(totals.rounds)),
        column("Spent", |totals| totals.staked),
        column("Won", |totals| totals.won),
        column(BEST, |totals| totals.best),
    ])
}
