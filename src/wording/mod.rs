//! The sentences that every front end shares. All of them are ASCII, apart from a user's labels.

pub mod figures;
pub mod odds;
pub mod records;
pub mod refusals;
pub mod rounds;
pub mod rules;
pub mod table;

use crate::model::setup::Game;

pub const TAGLINE: &str = "Three games of chance. All odds shown.";

pub fn game_name(game: Game) -> &'static str {
    match game {
        Game::Plinko => "Plinko",
        Game::Slots => "Slots",
        Game::Keno => "Keno",
        Game::Galton => "Galton board",
    }
}

/// What one round of a game is called.
pub fn round_noun(game: Game) -> &'static str {
    match game {
        Game::Plinko | Game::Galton => "disc",
        Game::Slots => "round",
        Game::Keno => "game",
    }
}

/// What a disc lands in.
pub fn slot_noun(game: Game) -> &'static str {
    if game == Game::Galton { "bin" } else { "slot" }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests;
