//! The working behind the odds: how the ways are counted, and what the pays add up to.

use std::ops::RangeInclusive;

use super::figures::{decimal, list, one_in, percent};
use super::odds::{FRACTION, ONE_IN, fraction, outcome_columns};
use super::table::{Column, TextTable};
use super::{Outlet, capitalised, outcome_name, prediction, terms};
use crate::model::games::Game;
use crate::model::odds::prediction::Theory;
use crate::model::odds::{Odds, Outcome, Tally, to_float};

const WAYS: &str = "Ways";
const PATHS: &str = "Paths";
const TOTAL: &str = "Total";
const SQUARED_GAP: &str = "Gap^2 x chance";

/// The columns that a narrow window leaves out, starting with the one that matters least.
pub const OPTIONAL_COLUMNS: [&str; 5] = [ONE_IN, SQUARED_GAP, WAYS, FRACTION, PATHS];

/// Returns an outcome's chance as a fraction that is not reduced, such as `924/4096`.
pub fn ways(outcome: &Outcome, odds: &Odds) -> String {
    format!("{}/{}", outcome.ways, odds.all_ways())
}

/// Returns a table of the working, with a row for each outcome and a last row for the totals.
pub fn table(game: Game, odds: &Odds, outlet: Outlet) -> TextTable {
    let column = |heading: &str, cell: &dyn Fn(&Outcome) -> String, total: String| {
        Column::figures(heading, odds.outcomes.iter().map(cell).chain([total]))
    };
    let mut columns = outcome_columns(game, odds, outlet);
    // The names of prizes play no part in the sums.
    columns.retain(|column| column.figures);
    for (index, column) in columns.iter_mut().enumerate() {
        column.cells.push(if index == 0 { TOTAL.into() } else { String::new() });
    }
    let product_heading = format!("{} x chance", capitalised(measure(game)));
    let variance_term = |outcome: &Outcome| decimal(odds.careful_variance_term(outcome));
    // Paths need not be equally likely, so their count stands apart from the chance.
    let mut fraction_heading = WAYS;
    if let Some(all_paths) = odds.all_paths() {
        let paths = |outcome: &Outcome| outcome.paths.unwrap_or_default().to_string();
        columns.push(column(PATHS, &paths, all_paths.to_string()));
        fraction_heading = FRACTION;
    }
    columns.extend([
        column(fraction_heading, &|outcome| ways(outcome, odds), "1".into()),
        column("Chance", &|outcome| percent(outcome.probability), percent(1.0)),
        column(ONE_IN, &|outcome| one_in(outcome.probability), String::new()),
        column(&product_heading, &pay_times_chance, decimal(odds.mean)),
        column(SQUARED_GAP, &variance_term, variance(odds)),
    ]);
    TextTable(columns)
}

fn variance(odds: &Odds) -> String {
    decimal(odds.outcomes.iter().map(|outcome| odds.careful_variance_term(outcome)).sum())
}

fn pay_times_chance(outcome: &Outcome) -> String {
    decimal(outcome.pays.to_float() * outcome.probability)
}

/// Returns the working as a sentence for each outcome, for a screen reader.
pub fn spoken(game: Game, odds: &Odds) -> Vec<String> {
    let sentence = |outcome: &Outcome| {
        let name = outcome_name(game, outcome.value, Outlet::Printed);
        let product = pay_times_chance(outcome);
        let ways = &outcome.ways;
        let all_ways = odds.all_ways();
        let counted = match outcome.paths {
            Some(paths) => format!("paths {paths}; chance {ways} in {all_ways}"),
            None => format!("ways {ways}, out of {all_ways}"),
        };
        format!("{name}: {counted}; {} times chance {product}.", measure(game))
    };
    odds.outcomes.iter().map(sentence).collect()
}

/// Names what is averaged: the pay, or the bin in a game that pays nothing.
fn measure(game: Game) -> &'static str {
    if terms(game).unit.is_some() { "pay" } else { "bin" }
}

/// Explains the totals in the last row of the table.
pub fn totals(game: Game, odds: &Odds) -> Vec<String> {
    let measure = measure(game);
    let mean = decimal(odds.mean);
    let variance = variance(odds);
    let mut lines = vec![
        format!("{} times chance adds up to the mean, {mean}.", capitalised(measure)),
        format!(
            "Each {measure}'s gap from that, squared, times its chance adds up to the variance, \
             {variance}."
        ),
    ];
    if terms(game).unit.is_some() {
        lines.push(format!("The chance of a win is {}.", percent(odds.chance_of_win())));
    }
    if odds.has_uneven_paths() {
        lines.push("Here some paths are likelier than others.".into());
    }
    lines
}

/// Tells the exact chance of a range of outcomes, and how often it has been seen. `indices` are
/// positions in the odds' list of outcomes.
pub fn range(
    game: Game,
    odds: &Odds,
    tally: &Tally,
    indices: RangeInclusive<usize>,
    theory: Theory,
    outlet: Outlet,
) -> String {
    let mut figures = Vec::new();
    if !theory.is_hidden() {
        let chance = odds.chance_of(indices.clone());
        figures.push(format!("exactly {} = {}", fraction(&chance), percent(to_float(&chance))));
    }
    if tally.rounds() > 0 {
        let seen: u64 = indices.clone().map(|index| tally.count(index)).sum();
        figures.push(format!("seen {}", percent(seen as f64 / tally.rounds() as f64)));
    }
    if figures.is_empty() {
        return prediction::HIDDEN_FOR_A_GUESS.into();
    }
    let name = range_name(game, odds, indices, outlet);
    format!("{name}: {}.", list(figures, ", "))
}

fn range_name(game: Game, odds: &Odds, indices: RangeInclusive<usize>, outlet: Outlet) -> String {
    let first = odds.outcomes[*indices.start()].value;
    let last = odds.outcomes[*indices.end()].value;
    let first_name = outcome_name(game, first, outlet);
    if first == last {
        return first_name;
    }
    let last_name = outcome_name(game, last, outlet).to_lowercase();
    format!("{first_name} to {last_name}")
}
