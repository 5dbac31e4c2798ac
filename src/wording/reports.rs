//! The words of the printed reports.

use super::figures::count;
use super::{capitalised, terms, usage};
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::model::setup::{Game, Setup};

pub const PRIZE: &str = "Prize";
pub const CHANCE: &str = "Chance";
pub const EXPECTED: &str = "Expected";
pub const STOCK: &str = "Stock";
pub const STOCK_FOR_ANY_SLOT: &str = "Stock for any slot";
pub const VISITORS_AIM: &str = "Visitors aim where they like, so bring the stock for any slot.";
/// In the syntax of the progress bar's library.
pub const PROGRESS: &str = "[{wide_bar}] {percent:>3}%, {eta} left";

pub fn title(setup: Setup, rules: &Rules) -> String {
    format!("{} ({} rules)", super::odds::title(setup), rules.name)
}

pub fn stock_is_enough(game: Game, rounds: u64) -> String {
    format!("Each stock is enough for {}, 95 times in 100.", count(rounds, terms(game).round))
}

pub fn how_to_repeat(seed: Seed) -> String {
    capitalised(&usage::unshown_seed(seed))
}
