//! The columns of the lab's export that hold the price and the working.

use serde_json::json;

use super::rows::{DataRow, figure, row};
use crate::model::odds::experiment::Experiment;
use crate::model::odds::prediction::Theory;
use crate::model::odds::{Outcome, Tally};

/// Returns those columns for each outcome. Only the first two are there while the theory is hidden.
pub fn rows(experiment: &Experiment, tally: &Tally, theory: Theory) -> Vec<DataRow> {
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
