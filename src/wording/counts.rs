//! The words for adding counts that were made elsewhere.

use super::figures::count;
use super::{Outlet, totals};
use crate::model::games::Game;
use crate::model::odds::{Odds, Outcome, Tally};

pub const TITLE: &str = "Add your own counts";

/// Asks for a count for each outcome, from the first to the last.
pub fn question(game: Game, odds: &Odds, outlet: Outlet) -> String {
    let name = |outcome: Option<&Outcome>| {
        let value = outcome.map(|outcome| outcome.value).unwrap_or_default();
        totals::name(game, odds, value, outlet).to_lowercase()
    };
    format!(
        "Type or paste {}, from {} to {}, with spaces between.",
        count(odds.outcomes.len() as u64, "count"),
        name(odds.outcomes.first()),
        name(odds.outcomes.last())
    )
}

pub fn prompt(next: usize, outcomes: usize) -> String {
    format!("Count {next} of {outcomes}, or b to go back: ")
}

pub fn added(game: Game, odds: &Odds, tally: &Tally) -> String {
    format!("Added {}.", count(tally.rounds(), totals::trial(game, odds)))
}
