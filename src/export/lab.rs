//! Exports the counts of the odds lab, with the working behind each chance.

use std::io;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::file::{origin, write};
use super::rows::{DataRow, counted_rows, figure, row};
use crate::engine::Engine;
use crate::model::odds::experiment::Experiment;
use crate::model::odds::prediction::Theory;
use crate::model::odds::{Outcome, Tally};
use crate::store::storage::Dating;

/// Exports what has been seen of a game. While the theory is hidden, its columns are left out.
pub fn observed(engine: &Engine, experiment: &Experiment) -> io::Result<PathBuf> {
    let game = experiment.game().id();
    let tally = engine.lab().observed(experiment).tally;
    let mut origin = origin(engine, game, &experiment.choices());
    if engine.lab().has_added_counts(experiment) {
        origin.insert("seed".into(), Value::Null);
    }
    let mut rows = counted_rows(&experiment.odds, &tally);
    let workings = working_rows(experiment, &tally, engine.theory());
    for (row, working) in rows.iter_mut().zip(workings) {
        if engine.theory().is_hidden() {
            row.retain(|name, _| name != "fraction" && name != "probability");
        }
        row.extend(origin.clone());
        row.extend(working);
    }
    write(engine, game, Dating::Undated, &rows)
}

/// Returns the price and the working for each outcome. While the theory is hidden, the working is
/// only the relative frequency.
fn working_rows(experiment: &Experiment, tally: &Tally, theory: Theory) -> Vec<DataRow> {
    let odds = &experiment.odds;
    let trials = tally.rounds() as f64;
    let all_ways = odds.all_ways().to_string();
    let outcome_row = |(index, outcome): (usize, &Outcome)| {
        let frequency = (trials > 0.0).then(|| tally.count(index) as f64 / trials);
        let mut fields =
            row([("price", figure(odds.price)), ("relative_frequency", json!(frequency))]);
        if theory.is_hidden() {
            return fields;
        }
        fields.extend(row([
            ("expected", json!(outcome.probability * trials)),
            ("ways", json!(outcome.ways.to_string())),
            ("all_ways", json!(all_ways)),
            ("pay_times_chance", json!(outcome.pays.to_float() * outcome.probability)),
            ("squared_deviation_times_chance", json!(odds.careful_variance_term(outcome))),
        ]));
        if let Some(paths) = outcome.paths {
            fields.insert("paths".into(), json!(paths));
        }
        if let Some(galton) = experiment.binomial() {
            let rights = index as i32;
            let lefts = i32::from(galton.rows()) - rights;
            fields.extend(row([
                ("p_power", json!(galton.right.to_float().powi(rights))),
                ("q_power", json!(galton.right.complement().to_float().powi(lefts))),
            ]));
        }
        fields
    };
    odds.outcomes.iter().enumerate().map(outcome_row).collect()
}
