//! The words of the Tour. This file holds those that introduce it.

mod falls;
mod pegs;
mod prospects;
pub mod routes;
pub mod scoring;
mod stops;
mod summary;
pub mod tokens;

pub use self::falls::fall;
pub use self::pegs::{
    CHOOSE_A_PEG, ON_THE_BOARD, PEGS_AND_HAZARDS, WHERE, all_kinds, effect, effect_of_kind,
    explained, kind_explained, name, pegs, place, short_name,
};
pub use self::prospects::{
    AVERAGE, CHANCE, average, candidate, chance, from_slot, percent, prospect_from, suggested_aim,
    with_prospect, without_a_peg, without_it,
};
pub use self::stops::{
    TO_COME, after_each_disc, motion, moved, out_of, passed, pockets, standing, stop, stop_number,
    stop_title, targets_after, to_reach,
};
pub use self::summary::{ANOTHER, SCORE, card, ending, headline, how_to_share, stops, target_of};
use super::figures::list;
use crate::model::tour::Route;

pub const TITLE: &str = "The Tour";
pub const SIGN: &str = "TOUR";
pub const NOTE: &str = "Eight stops, five discs at each, and pegs of your own.";
pub const COMMANDS: &str =
    "Enter alone takes the suggestion. c gives the chance to pass, and o gives it for every slot.";
pub const MORE_COMMANDS: &str =
    "pegs explains every peg, routes lists the routes, and give up ends the tour.";
pub const FIRST_DISC: &str = "Arrows or a click aim: watch your chance. Then drop.";
pub const FIRST_PEG: &str =
    "You have won a peg! Choose one, and a socket for it. Sockets are rings.";
pub const STARTING_PEG: &str =
    "Choose a peg to start with, and a socket for it. Sockets are rings.";
pub const OTHER_WINDOW: &str = "Another window has played on, so the tour goes on from there.";
pub const GIVE_UP_QUESTION: &str = "Give up this tour? Its points so far will count.";
pub const NOTHING_TO_GIVE_UP: &str = "No tour is under way, so there is nothing to give up.";

pub fn about(route: Route) -> String {
    let targets = list(route.targets(), ", ");
    let assumption = match route {
        Route::First => "all the discs left drop from the present aim",
        Route::Second | Route::Third => "each later disc has the best aim",
    };
    format!(
        "At each of eight stops, five discs must reach the target: {targets}. \
         A disc wins its pocket, and what special pegs add. \
         After each stop you place one more, for good. Spare points earn tokens. \
         The chance to pass is exact, for this stop alone, if {assumption}."
    )
}

#[cfg(test)]
mod tests;
