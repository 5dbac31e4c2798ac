//! The questions that both front ends ask before a value is typed, or something is lost.

use crate::engine::Unsaved;

pub const DROP_SLOT: &str = "Drop from slot";
pub const DISCS: &str = "How many discs";
pub const ROUNDS: &str = "How many rounds";
pub const GAMES: &str = "How many games";
pub const ROWS: &str = "Rows";

pub const RIGHT: &str = "Chance of going right";
pub const RIGHT_HINT: &str = "0 to 1, as 0.37 or 1/3";
pub const PIN: &str = "Operator's PIN";
pub const PIN_HINT: &str = "Any letter closes this.";
pub const NO_UNDOING: &str = "This cannot be undone.";

/// Returns the question to ask before quitting. With nothing unsaved, only a player who has one
/// switch is asked.
pub fn quit(unsaved: Option<Unsaved>) -> &'static str {
    match unsaved {
        Some(Unsaved::Design) => {
            "Your changes to a game or a stall are not saved. Quit, and lose them?"
        }
        Some(Unsaved::Party) => {
            "The party is not over, and its scores are not saved. Quit, and end it?"
        }
        None => "Quit? Your switch may not be able to start Funfair again.",
    }
}
