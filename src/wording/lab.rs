//! The words of the full-screen odds lab.

use super::capitalised;
use super::games::{OutcomeTerm, Outlet, outcome_heading, terms};
use crate::model::games::Game;

pub const TITLE: &str = "Odds lab";
pub const ABOUT: &str = "The exact odds stand beside what you have seen so far. \
    Free trials add to that, and cost and win nothing. At any number of rounds, 95 running \
    averages in 100 lie inside the funnel, once rare pays have had time to come up.";

pub const TABLE: &str = "Table";
pub const HISTOGRAM: &str = "Histogram";
pub const AVERAGE: &str = "Average";
pub const NOTHING_YET: &str = "Nothing is seen yet. Play, or run some free trials.";
pub const NO_TOTALS_YET: &str = "No totals are seen yet. Run some free trials.";
pub const FREE_TRIALS: &str = "Free trials:";
pub const FUNNEL: &str = "95% funnel";
pub const NORMAL_CURVE: &str = "Normal curve";
pub const FIND: &str = "Mark a range";
pub const FIND_HINT: &str =
    "Type its two ends, as in 3 5, or a bound, as in at least 1000, more than 11000 or >=1000.";
pub const AVERAGE_SO_FAR: &str = "Average so far";
pub const AXES: &str = "Across: how many rounds. Up: the average pay so far.";

/// Returns the label for a power of ten on an axis, such as `100k`.
pub fn power_of_ten(power: u32) -> String {
    let unit = ["", "k", "M", "G", "T"].get(power as usize / 3).unwrap_or(&"");
    format!("{}{unit}", 10u32.pow(power % 3))
}

/// Names the axis along which a game's outcomes stand.
pub fn outcome_axis(game: Game) -> String {
    match terms(game).outcome {
        OutcomeTerm::Place(_) | OutcomeTerm::Count(_) => outcome_heading(game, Outlet::Screen),
        OutcomeTerm::Pay => "Pay".into(),
    }
}

/// Names an axis along which a game's rounds are counted.
pub fn rounds_axis(game: Game) -> String {
    capitalised(terms(game).round) + "s"
}
