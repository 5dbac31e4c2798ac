//! The player's records.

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

pub fn totals(progress: &Progress) -> TextTable {
    let played = |&game| (game_name(game), progress.totals(game));
    let priced = Some(("Plinko, paid", progress.priced_plinko)).filter(|row| row.1.rounds > 0);
    let games: Vec<(&str, Totals)> = Game::ARCADE.iter().map(played).chain(priced).collect();
    let column = |heading, figure: fn(Totals) -> Amount| {
        Column::figures(heading, games.iter().map(|game| figure(game.1)))
    };
    TextTable(vec![
        Column::words("Game", games.iter().map(|game| game.0)),
        column(PLAYED, |totals| Amount::whole(totals.rounds)),
        column("Spent", |totals| totals.staked),
        column("Won", |totals| totals.won),
        column(BEST, |totals| totals.best),
    ])
}
