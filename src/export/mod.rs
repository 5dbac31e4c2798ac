//! Exports figures to a new CSV file. The reports share its rows.

mod crowd;
mod file;
pub mod rows;
mod working;

pub use crowd::crowd;

use std::io;
use std::path::PathBuf;

use serde_json::{Value, json};

use self::file::{origin, write};
use self::rows::{counted_rows, difference, figure, row};
use crate::engine::Engine;
use crate::model::odds::experiment::Experiment;
use crate::store::storage::Dating;
use crate::wording::day;

/// Exports what has been seen of a game. While the theory is hidden, its columns are left out.
pub fn observed(engine: &Engine, experiment: &Experiment) -> io::Result<PathBuf> {
    let game = experiment.game().id();
    let tally = engine.lab().observed(experiment).tally;
    let mut origin = origin(engine, game, &experiment.choices());
    if engine.lab().has_added_counts(experiment) {
        origin.insert("seed".into(), Value::Null);
    }
    let mut rows = counted_rows(&experiment.odds, &tally);
    let workings = working::rows(experiment, &tally, engine.theory());
    for (row, working) in rows.iter_mut().zip(workings) {
        if engine.theory().is_hidden() {
            row.retain(|name, _| name != "fraction" && name != "probability");
        }
        row.extend(origin.clone());
        row.extend(working);
    }
    write(engine, game, Dating::Undated, &rows)
}

/// Exports the stall's day: its totals, prizes, scores, stock, money, voids and restocks.
pub fn day(engine: &Engine) -> io::Result<PathBuf> {
    let ledger = &engine.progress().stall;
    let stall = &engine.rules().stall;
    let origin = origin(engine, "stall", "");
    let mut rows = Vec::new();
    let mut add = |kind: &str, name: &str, count: Value, expected: Option<f64>| {
        let mut line = row([
            ("kind", json!(kind)),
            ("name", json!(name)),
            ("count", count),
            ("expected", json!(expected)),
        ]);
        line.extend(origin.clone());
        rows.push(line);
    };
    add("total", "visitors", json!(ledger.visitors), None);
    add("total", "discs", json!(ledger.discs), None);
    for (name, handout) in day::handouts(ledger, stall) {
        let is_shown = stall.prizes.is_empty() && !engine.theory().is_hidden();
        let expected = is_shown.then_some(handout.expected);
        add("prize", &name, json!(handout.given), expected);
    }
    for score in ledger.scores() {
        add("score", &score.initials.to_string(), figure(score.points), None);
    }
    for prize in &stall.prizes {
        if let Some(left) = ledger.stock(prize).left() {
            add("stock", prize.label.as_str(), json!(left), None);
        }
    }
    let cost = ledger.cost_of_prizes(stall);
    add("total", "void turns", json!(ledger.void_turns), None);
    add("money", "takings", figure(ledger.takings), None);
    add("money", "cost of prizes", figure(cost), None);
    add("money", "profit", difference(ledger.takings, cost), None);
    for receipt in ledger.voids() {
        add("void", &day::before_voiding(receipt), figure(receipt.price), None);
    }
    for (prize, added) in ledger.restocks() {
        add("restock", prize.as_str(), json!(added), None);
    }
    write(engine, "stall", Dating::Today, &rows)
}
