//! The sentences that every front end shares. All of them are ASCII, apart from a user's labels.

pub mod controls;
pub mod crowd;
pub mod day;
pub mod failures;
pub mod figures;
pub mod files;
pub mod lab;
pub mod odds;
pub mod prediction;
pub mod prompts;
pub mod questions;
pub mod records;
pub mod refusals;
pub mod reports;
pub mod rounds;
pub mod rules;
mod rules_file;
pub mod settings;
pub mod signs;
pub mod stall;
pub mod stall_setup;
pub mod status;
pub mod table;
pub mod tour;
pub mod usage;
pub mod working;
pub mod workshop;

use crate::model::amount::Amount;
use crate::model::games::Game;

pub const TAGLINE: &str = "Three games of chance. All odds shown.";

/// What one game calls things.
pub struct Terms {
    pub name: &'static str,
    /// One play of it.
    pub round: &'static str,
    pub outcome: OutcomeTerm,
    /// What it pays in. `None` for a game that pays nothing.
    pub unit: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutcomeTerm {
    /// A numbered place: "Slot 3".
    Place(&'static str),
    /// So many of something: "3 hits".
    Count(&'static str),
    /// The pay itself.
    Pay,
}

pub fn terms(game: Game) -> Terms {
    let (name, round, outcome, unit) = match game {
        Game::Plinko => ("Plinko", "disc", OutcomeTerm::Place("slot"), Some("point")),
        Game::Slots => ("Slots", "round", OutcomeTerm::Pay, Some("credit")),
        Game::Keno => ("Keno", "game", OutcomeTerm::Count("hit"), Some("credit")),
        Game::Galton => ("Galton board", "disc", OutcomeTerm::Place("bin"), None),
    };
    Terms { name, round, outcome, unit }
}

/// What a round at this price pays in. Whatever costs credits pays them.
pub fn unit(game: Game, price: Amount) -> Option<&'static str> {
    terms(game).unit.map(|unit| if price.is_zero() { unit } else { "credit" })
}

pub fn game_name(game: Game) -> &'static str {
    terms(game).name
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests;
