//! Exports a day at the stall.

use std::io;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::file::{origin, write};
use super::rows::{difference, figure, row};
use crate::engine::Engine;
use crate::store::storage::Dating;
use crate::wording::day as words;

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
    for (name, handout) in words::handouts(ledger, stall) {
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
        add("void", &words::before_voiding(receipt), figure(receipt.price), None);
    }
    for (prize, added) in ledger.restocks().iter().filter(|(_, added)| **added > 0) {
        add("restock", prize.as_str(), json!(added), None);
    }
    write(engine, "stall", Dating::Today, &rows)
}
