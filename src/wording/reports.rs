//! The words of the printed reports.

use super::figures::{count, decimal, list, percent};
use super::table::{Column, TextTable};
use super::{capitalised, setup_title, totals, usage};
use crate::model::games::Setup;
use crate::model::odds::Odds;
use crate::model::random::Seed;
use crate::model::rules::Rules;

pub const CHANCE: &str = "Chance";
pub const EXPECTED: &str = "Expected";
pub const STOCK: &str = "Stock";
pub const STOCK_FOR_ANY_SLOT: &str = "Stock for any slot";
pub const VISITORS_AIM: &str = "Visitors aim where they like, so bring the stock for any slot.";
/// The template of the progress bar, in the syntax of the `indicatif` crate.
pub const PROGRESS: &str = "[{wide_bar}] {percent:>3}%, {eta} left";

pub fn title(setup: Setup, odds: &Odds, rules: &Rules) -> String {
    format!("{} ({} rules)", totals::title(setup, odds), rules.name)
}

pub const VISITOR: &str = "visitor";

pub fn stock_is_enough(rounds: u64, noun: &str) -> String {
    format!("Each stock is enough for {}, 95 times in 100.", count(rounds, noun))
}

pub fn how_to_repeat(seed: Seed) -> String {
    capitalised(&usage::unshown_seed(seed))
}

/// Returns the title of a crowd's report. Keno's usual title says "wager 1", but a crowd may wager
/// more.
pub fn crowd_title(setup: Setup, rules: &Rules) -> String {
    let game = match setup {
        Setup::Keno(spots) => format!("Keno with {}", count(spots.count().into(), "spot")),
        _ => setup_title(setup),
    };
    format!("A crowd at {game} ({} rules)", rules.name)
}

pub fn every_slot_title(rules: &Rules) -> String {
    format!("Plinko from every slot ({} rules)", rules.name)
}

/// Returns a table that compares the drop slots. `all` holds the odds from each slot in turn.
pub fn every_slot(all: &[Odds]) -> TextTable {
    TextTable(vec![
        Column::figures("From", 0..all.len()),
        Column::figures("Expected pay", all.iter().map(|odds| decimal(odds.mean))),
        Column::figures("Chance of a win", all.iter().map(|odds| percent(odds.chance_of_win()))),
    ])
}

/// Names the drop slots with the highest expected pay. `all` holds the odds from each slot in turn.
pub fn best_slots(all: &[Odds]) -> String {
    let best = all.iter().map(|odds| &odds.expected_pay).max();
    let slots = (0..all.len()).filter(|&slot| Some(&all[slot].expected_pay) == best);
    format!("The best place to drop is slot {}.", list(slots, " or "))
}
