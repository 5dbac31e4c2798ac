//! The working behind the odds: how the ways are counted, and what the pays add up to.

use std::ops::RangeInclusive;

use super::figures::{decimal, list, one_in, percent};
use super::odds::outcome_columns;
use super::table::{Column, TextTable};
use super::{Outlet, outcome_name};
use super::{capitalised, terms};
use crate::model::games::Game;
use crate::model::odds::prediction::Theory;
use crate::model::odds::{Odds, Outcome, Tally, to_float};

const WAYS: &str = "Ways";
const TOTAL: &str = "Total";
const SQUARED_GAP: &str = "Gap^2 x chance";

/// The columns that a narrow window leaves out, from the one that matters least.
pub const OPTIONAL_COLUMNS: [&str; 3] = [super::odds::ONE_IN, SQUARED_GAP, WAYS];

/// Not reduced, as in `924/4096`.
pub fn ways(outcome: &Outcome, odds: &Odds) -> String {
    format!("{}/{}", outcome.ways, odds.all_ways())
}

/// A row for each outcome, and a last one for the totals.
pub fn table(game: Game, odds: &Odds, outlet: Outlet) -> TextTable {
    let column = |heading: &str, cell: &dyn Fn(&Outcome) -> String, total: String| {
        Column::figures(heading, odds.outcomes.iter().map(cell).chain([total]))
    };
    let mut columns = outcome_columns(game, odds, outlet);
    columns.retain(|column| column.figures);
    for (index, column) in columns.iter_mut().enumerate() {
        column.cells.push(if index == 0 { TOTAL.into() } else { String::new() });
    }
    let product = format!("{} x chance", capitalised(measure(game)));
    columns.extend([
        column(WAYS, &|outcome| ways(outcome, odds), "1".into()),
        column("Chance", &|outcome| percent(outcome.probability), percent(1.0)),
        column(super::odds::ONE_IN, &|outcome| one_in(outcome.probability), String::new()),
        column(
            &product,
            &|outcome| decimal(outcome.pays.to_float() * outcome.probability),
            decimal(odds.mean),
        ),
        column(
            SQUARED_GAP,
            &|outcome| decimal(odds.squared_gap(outcome)),
            decimal(odds.variance()),
        ),
    ]);
    TextTable(columns)
}

/// Leaves out the columns that matter least until the table fits.
pub fn fit(table: &mut TextTable, columns: usize) {
    for heading in OPTIONAL_COLUMNS {
        if table.width() > columns {
            table.0.retain(|column| column.heading != heading);
        }
    }
}

/// The same, to be listened to.
pub fn spoken(game: Game, odds: &Odds) -> Vec<String> {
    let sentence = |outcome: &Outcome| {
        let (name, product) = (
            outcome_name(game, outcome.value, Outlet::Printed),
            decimal(outcome.pays.to_float() * outcome.probability),
        );
        format!(
            "{name}: ways {}, out of {}; {} times chance {product}.",
            outcome.ways,
            odds.all_ways(),
            measure(game)
        )
    };
    odds.outcomes.iter().map(sentence).collect()
}

/// What is averaged.
fn measure(game: Game) -> &'static str {
    if terms(game).unit.is_some() { "pay" } else { "bin" }
}

pub fn totals(game: Game, odds: &Odds) -> Vec<String> {
    let (measure, mean) = (measure(game), decimal(odds.mean));
    let mut lines = vec![
        format!("{} times chance adds up to the mean, {mean}.", capitalised(measure)),
        format!(
            "Each {measure}'s gap from that, squared, times its chance adds up to the variance, {}.",
            decimal(odds.variance())
        ),
    ];
    lines.extend(
        terms(game)
            .unit
            .map(|_| format!("The chance of a win is {}.", percent(odds.chance_of_win()))),
    );
    lines
}

/// Of the outcomes in these places.
pub fn range(
    game: Game,
    odds: &Odds,
    tally: &Tally,
    places: RangeInclusive<usize>,
    theory: Theory,
    outlet: Outlet,
) -> String {
    let [first, last] = [places.start(), places.end()].map(|&place| odds.outcomes[place].value);
    let name = if first == last {
        outcome_name(game, first, outlet)
    } else {
        format!(
            "{} to {}",
            outcome_name(game, first, outlet),
            outcome_name(game, last, outlet).to_lowercase()
        )
    };
    let seen: u64 = places.clone().map(|place| tally.count(place)).sum();
    let chance = odds.chance_of(places);
    let exact = theory.allows(format!(
        "exactly {} = {}",
        super::odds::fraction(&chance),
        percent(to_float(&chance))
    ));
    let seen = (tally.rounds() > 0)
        .then(|| format!("seen {}", percent(seen as f64 / tally.rounds() as f64)));
    match list(exact.into_iter().chain(seen), ", ") {
        figures if figures.is_empty() => super::prediction::HIDDEN_FOR_A_GUESS.into(),
        figures => format!("{name}: {figures}."),
    }
}
