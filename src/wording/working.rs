//! The working behind the odds: how the ways are counted, and what the pays add up to.

use std::ops::RangeInclusive;

use super::figures::{decimal, list, one_in, percent};
use super::odds::{FRACTION, ONE_IN, fraction, has_endless_fractions, outcome_columns};
use super::table::{Column, TextTable};
use super::{Outlet, binomial, capitalised, prediction, terms, totals};
use crate::model::games::Game;
use crate::model::odds::experiment::Experiment;
use crate::model::odds::prediction::Theory;
use crate::model::odds::{Odds, Outcome, Tally, share_of_ways};

const WAYS: &str = "Ways";
const PATHS: &str = "Paths";
const SQUARED_DEVIATION: &str = "Deviation^2 x chance";
const UNEVEN_PATHS: &str = "Here some paths are likelier than others.";

/// The columns that a narrow window leaves out, starting with the one that matters least.
pub const OPTIONAL_COLUMNS: [&str; 6] =
    [ONE_IN, SQUARED_DEVIATION, WAYS, FRACTION, PATHS, binomial::FORMULA];

/// Returns a table of the working, with a row for each outcome and a last row that adds them up.
pub fn table(experiment: &Experiment, outlet: Outlet) -> TextTable {
    let game = experiment.game();
    let odds = experiment.odds.as_ref();
    let column = |heading: &str, cell: &dyn Fn(&Outcome) -> String, total: String| {
        Column::figures(heading, odds.outcomes.iter().map(cell).chain([total]))
    };
    let mut columns = outcome_columns(game, odds, outlet);
    // The names of prizes play no part in the sums.
    columns.retain(|column| column.figures);
    let last_row = if odds.summed.is_some() { "All" } else { "Total" };
    for (index, column) in columns.iter_mut().enumerate() {
        column.cells.push(if index == 0 { last_row.into() } else { String::new() });
    }
    // Paths need not be equally likely, so their count stands apart from the chance.
    let mut fraction_heading = WAYS;
    if let Some(all_paths) = odds.all_paths() {
        let paths = |outcome: &Outcome| outcome.paths.unwrap_or_default().to_string();
        columns.push(column(PATHS, &paths, all_paths.to_string()));
        fraction_heading = FRACTION;
    }
    if !has_endless_fractions(odds) {
        // The fractions are not reduced, so that they can be added by eye.
        let all_ways = odds.all_ways();
        let ways = |outcome: &Outcome| format!("{}/{all_ways}", outcome.ways);
        columns.push(column(fraction_heading, &ways, "1".into()));
    }
    if let Some(galton) = experiment.binomial() {
        let terms = (0..=galton.rows()).map(|bin| binomial::term(galton, bin));
        columns.push(Column::figures(binomial::FORMULA, terms.chain([String::new()])));
    }
    columns.push(column("Chance", &|outcome| percent(outcome.shown_probability()), percent(1.0)));
    if odds.summed.is_none() {
        columns.push(column(ONE_IN, &|outcome| one_in(outcome.probability), String::new()));
    }
    let product_heading = format!("{} x chance", capitalised(measure(game, odds)));
    columns.extend([
        column(&product_heading, &pay_times_chance, decimal(odds.mean)),
        column(SQUARED_DEVIATION, &|outcome| decimal(variance_term(odds, outcome)), variance(odds)),
    ]);
    TextTable(columns)
}

/// Returns what an outcome adds to the variance. It is exact wherever a class could check it.
fn variance_term(odds: &Odds, outcome: &Outcome) -> f64 {
    const MOST_BY_HAND: usize = 100;
    if odds.outcomes.len() <= MOST_BY_HAND {
        odds.careful_variance_term(outcome)
    } else {
        odds.variance_term(outcome)
    }
}

fn variance(odds: &Odds) -> String {
    decimal(odds.outcomes.iter().map(|outcome| variance_term(odds, outcome)).sum())
}

fn pay_times_chance(outcome: &Outcome) -> String {
    decimal(outcome.pays.to_float() * outcome.probability)
}

/// Returns the working as a line for each outcome, for a screen reader.
pub fn spoken(experiment: &Experiment) -> Vec<String> {
    let game = experiment.game();
    let odds = experiment.odds.as_ref();
    let all_ways = odds.all_ways();
    let is_endless = has_endless_fractions(odds);
    let line = |(index, outcome): (usize, &Outcome)| {
        let name = totals::name(game, odds, outcome.value, Outlet::Printed);
        let product = pay_times_chance(outcome);
        let ways = &outcome.ways;
        let mut counted = match outcome.paths {
            Some(paths) => format!("paths {paths}; chance {ways} in {all_ways}"),
            None if is_endless => format!("chance {}", percent(outcome.shown_probability())),
            None => format!("ways {ways}, out of {all_ways}"),
        };
        if let Some(galton) = experiment.binomial() {
            counted += &format!("; {}", binomial::spoken_term(galton, index as u8));
        }
        format!("{name}: {counted}; {} times chance {product}.", measure(game, odds))
    };
    odds.outcomes.iter().enumerate().map(line).collect()
}

/// Names what is averaged: the pay, the total, or the bin in a game that pays nothing.
fn measure(game: Game, odds: &Odds) -> &'static str {
    match (odds.summed, terms(game).unit) {
        (Some(_), _) => "total",
        (None, Some(_)) => "pay",
        (None, None) => "bin",
    }
}

/// Explains the mean and the variance in the last row of the table.
pub fn conclusions(experiment: &Experiment) -> Vec<String> {
    let mut lines = match experiment.binomial() {
        Some(galton) => binomial::moments(galton),
        None => column_sums(experiment.game(), &experiment.odds),
    };
    if experiment.odds.has_uneven_paths() {
        lines.push(UNEVEN_PATHS.into());
    }
    lines
}

/// Says how the columns add up to the mean and the variance.
pub(super) fn column_sums(game: Game, odds: &Odds) -> Vec<String> {
    let measure = measure(game, odds);
    let mean = decimal(odds.mean);
    let variance = variance(odds);
    let mut lines = vec![
        format!("{} times chance adds up to the mean, {mean}.", capitalised(measure)),
        format!(
            "Each deviation from that, squared, times its chance adds up to the variance, \
             {variance}."
        ),
    ];
    if terms(game).unit.is_some() {
        lines.push(format!("The chance of a win is {}.", percent(odds.chance_of_win())));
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
        figures.push(range_chance(odds, indices.clone()));
    }
    if tally.rounds() > 0 {
        let seen: u64 = indices.clone().map(|index| tally.count(index)).sum();
        figures.push(format!("seen {}", percent(seen as f64 / tally.rounds() as f64)));
    }
    if figures.is_empty() {
        return prediction::hidden(odds).into();
    }
    let name = range_name(game, odds, indices, outlet);
    format!("{name}: {}.", list(figures, ", "))
}

fn range_chance(odds: &Odds, indices: RangeInclusive<usize>) -> String {
    let ways = odds.outcomes[indices.clone()].iter().map(|outcome| &outcome.ways).sum();
    let share = percent(share_of_ways(&ways, &odds.all_ways()));
    if has_endless_fractions(odds) {
        return format!("chance {share}");
    }
    format!("exactly {} = {share}", fraction(&odds.chance_of(indices)))
}

fn range_name(game: Game, odds: &Odds, indices: RangeInclusive<usize>, outlet: Outlet) -> String {
    let first = odds.outcomes[*indices.start()].value;
    let last = odds.outcomes[*indices.end()].value;
    let name = |value| totals::name(game, odds, value, outlet);
    let reaches_the_top = indices.end() + 1 == odds.outcomes.len();
    match odds.summed {
        _ if first == last => name(first),
        Some(_) if reaches_the_top => format!("{} or more", name(first)),
        Some(_) if *indices.start() == 0 => format!("{} or less", name(last)),
        Some(_) => format!("{} to {last}", name(first)),
        None => format!("{} to {}", name(first), name(last).to_lowercase()),
    }
}
