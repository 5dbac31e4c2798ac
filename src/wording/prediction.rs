//! The words for a lesson in which a class guesses the outcomes while the theory is hidden.

use super::figures::{list, percent};
use super::{Outlet, outcome_heading, setup_title};
use crate::model::games::{Game, Setup};
use crate::model::odds::Odds;
use crate::model::odds::prediction::{Guess, Theory};

/// The badge that shows while the theory is hidden.
pub const CHIP: &str = "PREDICT";
/// The mark that stands in for a hidden figure.
pub const UNKNOWN: &str = "?";
pub const GUESS: &str = "Guess";
pub const TITLE: &str = "Your guess";
pub const ABOUT: &str = "\
    Mark how tall you think each bar will be. Only the shape counts: the marks are then scaled \
    to the number of rounds, and stand over the histogram while you play. x reveals the theory.";
pub const HOW_TO_MARK: &str = "Click, or use the arrows, to mark how tall each bar will be.";
pub const HIDDEN: &str = "The theory is hidden. x reveals it.";
pub const HIDDEN_FOR_A_GUESS: &str = "The theory is hidden. g marks a guess, and x reveals it.";
pub const GUESS_KEPT: &str = "The guess is kept. It stands beside the counts in the odds.";

/// Says that the theory is hidden, and offers a guess unless the outcomes are totals.
pub fn hidden(odds: &Odds) -> &'static str {
    switched(Theory::Hidden, odds.summed.is_none())
}

/// Says that the theory has just been hidden or revealed.
pub fn switched(theory: Theory, can_guess: bool) -> &'static str {
    match theory {
        Theory::Hidden if can_guess => HIDDEN_FOR_A_GUESS,
        Theory::Hidden => HIDDEN,
        Theory::Shown => "The theory is revealed. x hides it again.",
    }
}

/// Returns the figure, or a question mark while the theory is hidden.
pub fn figure(theory: Theory, figure: String) -> String {
    theory.allows(figure).unwrap_or_else(|| UNKNOWN.into())
}

pub fn marked(outcome: &str, height: u8, share: f64) -> String {
    format!("{outcome}: height {height}, which is {} of your guess.", percent(share))
}

pub fn question(game: Game, odds: &Odds) -> String {
    let outcomes = list(odds.outcomes.iter().map(|outcome| outcome.value.without_commas()), ", ");
    format!(
        "Guess how tall each bar will be, from 0 to {}. {}: {outcomes}.",
        Guess::TALLEST,
        outcome_heading(game, Outlet::Printed)
    )
}

pub fn prompt(outcomes: usize) -> String {
    format!("{outcomes} heights: ")
}

pub fn heading(setup: Setup) -> String {
    format!("{}: what will come up?", setup_title(setup))
}
