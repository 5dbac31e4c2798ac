//! The words for the player's records of what has been played, spent and won.

use super::figures::{count, credits, points, series};
use super::game_name;
use super::table::{Column, TextTable};
use crate::engine::Engine;
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::money::Totals;

pub const PLAYED: &str = "Played";
pub const BEST: &str = "Best";
pub const RESET_DONE: &str = "The records are reset.";

pub fn note(engine: &Engine) -> &'static str {
    if engine.shows_purse() {
        "What you have played, spent and won."
    } else {
        "What you have played and scored."
    }
}

pub fn about(engine: &Engine) -> &'static str {
    if !engine.shows_purse() {
        "Each set of rules keeps its own points and records."
    } else if engine.attractions().has_game(Game::Plinko) {
        "Each set of rules keeps its own purse, points and records. \
        Free Plinko's figures are points; the others are credits."
    } else {
        "Each set of rules keeps its own purse and records. The figures are credits."
    }
}

/// Asks whether to reset, with a warning if that would clear records that are not on show.
pub fn reset_question(engine: &Engine) -> &'static str {
    if engine.attractions().scored_games() == Game::ARCADE {
        "Reset the purse, points and records for these rules?"
    } else {
        "Reset all the records for these rules, even of games that are left out?"
    }
}

/// Says what the player holds that the open games use.
pub fn holdings(engine: &Engine) -> String {
    let progress = engine.progress();
    let mut held = Vec::new();
    if engine.shows_purse() {
        held.push(credits(progress.purse.credits()));
    }
    if engine.attractions().has_game(Game::Plinko) {
        held.push(points(progress.points()));
    }
    format!("You have {}.", series(&held, "and"))
}

/// Tells of the purse's refills, if a purse is shown.
pub fn refills(engine: &Engine) -> Option<String> {
    let purse = &engine.progress().purse;
    let sentence = match purse.refills() {
        0 => "No refills so far.".into(),
        refills => format!("{} added {}.", count(refills, "refill"), credits(purse.refilled())),
    };
    engine.shows_purse().then_some(sentence)
}

/// Returns a table with a row for each open game. Paid Plinko has a row of its own once it has been
/// played, because its figures are credits and not points.
pub fn totals(engine: &Engine) -> TextTable {
    let progress = engine.progress();
    let games = engine.attractions().scored_games();
    let mut rows: Vec<(&str, Totals)> =
        games.iter().map(|&game| (game_name(game), progress.totals(game))).collect();
    if progress.priced_plinko.rounds > 0 && games.contains(&Game::Plinko) && engine.shows_purse() {
        rows.push(("Plinko, paid", progress.priced_plinko));
    }
    let column = |heading, figure: fn(Totals) -> Amount| {
        Column::figures(heading, rows.iter().map(|&(_, totals)| figure(totals)))
    };
    let mut columns = vec![
        Column::words("Game", rows.iter().map(|&(name, _)| name)),
        column(PLAYED, |totals| Amount::whole(totals.rounds)),
    ];
    if engine.shows_purse() {
        columns.push(column("Spent", |totals| totals.staked));
    }
    columns.push(column("Won", |totals| totals.won));
    columns.push(column(BEST, |totals| totals.best));
    TextTable(columns)
}
