//! The words that change when the outcomes are the totals of several rounds.

use super::figures::{count, decimal};
use super::{Outlet, outcome_name, setup_title, terms, unit};
use crate::model::amount::Amount;
use crate::model::games::{Game, Setup};
use crate::model::odds::Odds;

pub const TOTAL: &str = "Total";
pub const TOTALS: &str = "Totals";
pub const QUESTION: &str = "Rounds in each total";
pub const HINT: &str = "1 to 100, or 0 for no totals";
pub const OFF: &str = "off";
pub const WHILE_SUMMING: &str = "o, t, w and add are now about these totals. sum 0 ends that.";

pub fn prompt() -> String {
    format!("{QUESTION}, {HINT}: ")
}

/// Names a game with its choices and, for totals, how many rounds are added up.
pub fn title(setup: Setup, odds: &Odds) -> String {
    match odds.summed {
        Some(rounds) => format!("{}, total of {}", setup_title(setup), added(setup.game(), rounds)),
        None => setup_title(setup),
    }
}

/// Returns the same as [`title`] for a narrow window, where a total goes without its game.
pub fn short_title(setup: Setup, odds: &Odds) -> String {
    match odds.summed {
        Some(rounds) => format!("{TOTAL} of {}", added(setup.game(), rounds)),
        None => setup_title(setup),
    }
}

fn added(game: Game, rounds: u8) -> String {
    count(rounds.into(), terms(game).round)
}

/// Returns the noun for one trial: a disc, a round, a game or a total.
pub fn trial(game: Game, odds: &Odds) -> &'static str {
    if odds.summed.is_some() { "total" } else { terms(game).round }
}

/// Names one outcome, which may be a total.
pub fn name(game: Game, odds: &Odds, value: Amount, outlet: Outlet) -> String {
    match odds.summed {
        Some(_) => format!("A total of {value}"),
        None => outcome_name(game, value, outlet),
    }
}

/// Tells the mean and the standard deviation of the total of so many rounds.
pub fn expected(game: Game, odds: &Odds, rounds: u8) -> String {
    let unit = unit(game, odds.price).map(|unit| format!(" {unit}s")).unwrap_or_default();
    format!(
        "The total of {} is expected to be {}{unit}, with a standard deviation of {}.",
        added(game, rounds),
        decimal(odds.mean),
        decimal(odds.standard_deviation())
    )
}
