//! The words that only the printed report on the stall uses.

use super::forecast::{day_profit, for_visitors};
use crate::model::label::Label;
use crate::model::odds::Odds;
use crate::model::rules::Rules;
use crate::model::stall::StallRules;
use crate::model::stall::forecast::Forecast;
use crate::wording::figures::{count, decimal, one_in, percent};
use crate::wording::table::{Column, TextTable};
use crate::wording::{odds, reports};

pub const STOCK_LASTS: &str = "The chances hold while every prize is in stock.";
pub const CHANCES_ARE_FOR_A_DISC: &str =
    "Each disc wins its pocket's prize, so those chances are for one disc.";

pub fn report_title(rules: &Rules, discs: u8) -> String {
    format!(
        "The stall, {} from slot {} ({} rules)",
        count(discs.into(), "disc"),
        rules.plinko.middle().number(),
        rules.name
    )
}

/// Returns a table with a row for each total that a turn can score. A screen reader is given each
/// chance in only one form.
pub fn totals(odds: &Odds, is_spoken: bool) -> TextTable {
    let outcomes = &odds.outcomes;
    let mut columns = vec![Column::figures("Total", outcomes.iter().map(|outcome| outcome.value))];
    if outcomes.iter().any(|outcome| outcome.prize.is_some()) {
        let prizes =
            outcomes.iter().map(|outcome| outcome.prize.as_ref().map_or("none", Label::as_str));
        columns.push(Column::words(odds::PRIZE, prizes));
    }
    if !is_spoken {
        let fractions = outcomes.iter().map(|outcome| odds::fraction(&outcome.chance));
        columns.push(Column::figures(odds::FRACTION, fractions));
    }
    let percentages = outcomes.iter().map(|outcome| percent(outcome.probability));
    columns.push(Column::figures(reports::CHANCE, percentages));
    if !is_spoken {
        let rarities = outcomes.iter().map(|outcome| one_in(outcome.probability));
        columns.push(Column::figures(odds::ONE_IN, rarities));
    }
    TextTable(columns)
}

pub fn expected_total(odds: &Odds) -> String {
    format!("A turn is expected to score {} points.", decimal(odds.mean))
}

/// Explains the day's profit in a report, where the chances are for prizes that never run out.
pub fn day_in_report(forecast: &Forecast, stall: &StallRules, visitors: u64) -> [String; 2] {
    let heading = format!("{}, allowing for prizes that run out:", for_visitors(visitors));
    [heading, day_profit(forecast, stall, visitors)]
}
