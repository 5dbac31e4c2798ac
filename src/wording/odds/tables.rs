//! Tables with a row for each outcome of a game, and the same rows as sentences.

use super::{FRACTION, ONE_IN, PRIZE, RELATIVE_FREQUENCY, fraction, has_endless_fractions};
use crate::model::games::Game;
use crate::model::label::Label;
use crate::model::number::Grouped;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::{Odds, Outcome, Tally};
use crate::wording::figures::{amount_of, one_in, percent, rounded};
use crate::wording::table::{Column, TextTable};
use crate::wording::{OutcomeTerm, Outlet, outcome_heading, prediction, terms, totals, unit};

const EXPECTED: &str = "Expected";
const AT_LEAST: &str = "At least";
const MORE_THAN: &str = "More than";

/// The columns that a narrow window leaves out, starting with the one that matters least.
pub const OPTIONAL_COLUMNS: [&str; 7] =
    [FRACTION, ONE_IN, PRIZE, EXPECTED, MORE_THAN, AT_LEAST, RELATIVE_FREQUENCY];

/// Returns the columns that say what each outcome is, and what it wins.
pub fn outcome_columns(game: Game, odds: &Odds, outlet: Outlet) -> Vec<Column> {
    let terms = terms(game);
    let outcomes = &odds.outcomes;
    if odds.summed.is_some() {
        return vec![Column::figures(totals::TOTAL, outcomes.iter().map(|outcome| outcome.value))];
    }
    let mut columns = Vec::new();
    if terms.outcome != OutcomeTerm::Pay {
        let values = outcomes.iter().map(|outcome| outcome.value.without_commas());
        columns.push(Column::figures(&outcome_heading(game, outlet), values));
    }
    if terms.unit.is_some() {
        columns.push(Column::figures("Pays", outcomes.iter().map(|outcome| outcome.pays)));
    }
    if outcomes.iter().any(|outcome| outcome.prize.is_some()) {
        let prizes =
            outcomes.iter().map(|outcome| outcome.prize.as_ref().map_or("", Label::as_str));
        columns.push(Column::words(PRIZE, prizes));
    }
    columns
}

/// Returns a table of what each outcome is, what it pays, and its chance written in three ways.
/// A total has the chances of reaching it and of beating it, in place of "1 in".
pub fn table(game: Game, odds: &Odds) -> TextTable {
    let column = |heading: &str, cell: fn(&Outcome) -> String| {
        Column::figures(heading, odds.outcomes.iter().map(cell))
    };
    let mut columns = outcome_columns(game, odds, Outlet::Printed);
    if !has_endless_fractions(odds) {
        columns.push(column(FRACTION, |outcome| fraction(&outcome.chance)));
    }
    columns.extend(chance_columns(odds));
    if odds.summed.is_none() {
        columns.push(column(ONE_IN, |outcome| one_in(outcome.probability)));
    }
    TextTable(columns)
}

/// Returns the chance of each outcome and, for totals, that of at least so much and of more.
fn chance_columns(odds: &Odds) -> Vec<Column> {
    let chances = odds.outcomes.iter().map(|outcome| percent(outcome.shown_probability()));
    let mut columns = vec![Column::figures("Chance", chances)];
    if odds.summed.is_some() {
        let from_each: Vec<String> = odds.chances_from_each().into_iter().map(percent).collect();
        columns.push(Column::figures(AT_LEAST, &from_each[..odds.outcomes.len()]));
        columns.push(Column::figures(MORE_THAN, &from_each[1..]));
    }
    columns
}

/// Returns a table that sets each chance beside its relative frequency, and each expected count
/// beside the count that was seen.
pub fn comparison(
    game: Game,
    odds: &Odds,
    tally: &Tally,
    guess: &Guess,
    theory: Theory,
) -> TextTable {
    let mut columns = outcome_columns(game, odds, Outlet::Screen);
    if let Some(guesses) = guess_column(odds, guess) {
        columns.push(guesses);
    }
    if !theory.is_hidden() {
        columns.extend(chance_columns(odds));
    }
    columns.push(frequency_column(odds, tally));
    if !theory.is_hidden() {
        columns.push(expected_column(odds, tally));
    }
    columns.push(seen_column(odds, tally));
    TextTable(columns)
}

/// Returns the share that a guess gives to each outcome, unless nothing has been guessed.
pub fn guess_column(odds: &Odds, guess: &Guess) -> Option<Column> {
    if guess.is_blank() {
        return None;
    }
    let shares = (0..odds.outcomes.len()).map(|index| percent(guess.share(index)));
    Some(Column::figures(prediction::GUESS, shares))
}

pub fn frequency_column(odds: &Odds, tally: &Tally) -> Column {
    let rounds = tally.rounds();
    let share = |index| {
        if rounds == 0 { "-".into() } else { percent(tally.count(index) as f64 / rounds as f64) }
    };
    Column::figures(RELATIVE_FREQUENCY, (0..odds.outcomes.len()).map(share))
}

pub fn expected_column(odds: &Odds, tally: &Tally) -> Column {
    let rounds = tally.rounds() as f64;
    let counts = odds.outcomes.iter().map(|outcome| rounded(outcome.probability * rounds, 1));
    Column::figures(EXPECTED, counts)
}

pub fn seen_column(odds: &Odds, tally: &Tally) -> Column {
    let counts = (0..odds.outcomes.len()).map(|index| Grouped(tally.count(index)));
    Column::figures("Seen", counts)
}

/// Leaves out the columns that matter least until the table fits a window of this width. Returns a
/// note for the reader if any were left out.
pub fn fit_table(table: &mut TextTable, width: usize) -> Option<&'static str> {
    let columns_before = table.column_count();
    table.narrow_to(width, &OPTIONAL_COLUMNS);
    let has_lost_columns = table.column_count() < columns_before;
    has_lost_columns.then_some("What is too wide for this window is left out. CSV has it all.")
}

/// Returns a line for each outcome, for a screen reader. Each line ends with the outcome's figures
/// from the `more` columns, apart from those that are zero.
pub fn spoken_table(game: Game, odds: &Odds, more: &[Column], theory: Theory) -> Vec<String> {
    let tells_at_least = odds.summed.is_some() && !theory.is_hidden();
    let from_each = tells_at_least.then(|| odds.chances_from_each());
    let mut lines = Vec::new();
    for (row, outcome) in odds.outcomes.iter().enumerate() {
        let mut line = spoken_outcome(game, odds, outcome, theory);
        if let Some(from_each) = &from_each {
            line += &format!(" {AT_LEAST} that: {}.", percent(from_each[row]));
        }
        for column in more {
            let cell = column.cells[row].as_str();
            if !matches!(cell, "0" | "0%") {
                line += &format!(" {} {cell}.", column.heading);
            }
        }
        lines.push(line);
    }
    lines
}

fn spoken_outcome(game: Game, odds: &Odds, outcome: &Outcome, theory: Theory) -> String {
    let mut sentence = totals::name(game, odds, outcome.value, Outlet::Printed);
    let is_named_by_pay = odds.summed.is_some() || terms(game).outcome == OutcomeTerm::Pay;
    if let Some(unit) = unit(game, odds.price)
        && !is_named_by_pay
        && !outcome.pays.is_zero()
    {
        sentence += &format!(", pays {}", amount_of(outcome.pays, unit));
    }
    if let Some(prize) = &outcome.prize {
        sentence += &format!(", wins {prize}");
    }
    if !theory.is_hidden() {
        sentence += &format!(": chance {}", spoken_chance(outcome.shown_probability()));
    }
    sentence + "."
}

fn spoken_chance(probability: f64) -> String {
    match probability {
        0.0 => "none".into(),
        ..1e-12 => "under 1 in a trillion".into(),
        ..1e-9 => "under 1 in a billion".into(),
        ..0.01 => format!("1 in {}", one_in(probability)),
        _ => percent(probability),
    }
}
