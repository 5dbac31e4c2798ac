//! Exports how each player of a crowd ended.

use std::io;
use std::path::PathBuf;

use serde_json::json;

use super::file::{origin, write_csv};
use super::rows::{DataRow, csv_cells, figure, row};
use crate::engine::Engine;
use crate::model::crowd::{CrowdPlan, Ending, Exact, Player};
use crate::model::games::Setup;
use crate::store::storage::Dating;
use crate::wording::crowd as words;

/// Exports a row for each player. The exact figures are left out while the theory is hidden.
pub fn crowd(
    engine: &Engine,
    setup: Setup,
    plan: CrowdPlan,
    players: &[Player],
    exact: Option<Exact>,
) -> io::Result<PathBuf> {
    let game = setup.game().id();
    let exact = exact.and_then(|exact| engine.theory().allows(exact));
    let origin = origin(engine, game, &settings(setup, plan));
    // Most of a row depends only on its ending. It is made once, so that a large crowd is quick.
    let shared = |ending| ending_row(ending, exact).into_iter().chain(origin.clone()).collect();
    let broke: DataRow = shared(Ending::Broke);
    let broke_cells = cells(&broke);
    let reached_cells = cells(&shared(Ending::Reached));
    let stopped_cells = cells(&shared(Ending::Stopped));

    let mut csv = csv::Writer::from_writer(Vec::new());
    let shared_names = broke.keys().map(String::as_str);
    csv.write_record(["player", "rounds", "purse"].into_iter().chain(shared_names))?;
    for (number, player) in (1u64..).zip(players) {
        let own = [number.to_string(), player.rounds.to_string(), figure(player.purse).to_string()];
        let rest = match player.ending {
            Ending::Broke => &broke_cells,
            Ending::Reached => &reached_cells,
            Ending::Stopped => &stopped_cells,
        };
        csv.write_record(own.iter().chain(rest))?;
    }
    let csv = csv.into_inner().map_err(|error| error.into_error())?;
    write_csv(engine, &format!("{game}-crowd"), Dating::Undated, &csv)
}

/// Returns an ending, with its chance and the exact means if they are given.
fn ending_row(ending: Ending, exact: Option<Exact>) -> DataRow {
    let mut fields = row([("ending", json!(words::ending(ending)))]);
    if let Some(exact) = exact {
        fields.extend(row([
            ("probability", json!(exact.chances.of(ending))),
            ("expected_rounds", json!(exact.mean_rounds)),
            ("expected_purse", json!(exact.mean_purse)),
        ]));
    }
    fields
}

fn cells(fields: &DataRow) -> Vec<String> {
    let named = fields.iter().flat_map(|(name, value)| csv_cells(name, value));
    named.map(|(_, cell)| cell).collect()
}

/// Returns the game's choices and the plan, under the names of the flags that give them.
fn settings(setup: Setup, plan: CrowdPlan) -> String {
    let choices = setup.choices();
    let purse = figure(plan.purse);
    let goal = plan.goal.map(|goal| format!(" goal={}", figure(goal))).unwrap_or_default();
    format!("{choices} purse={purse}{goal} rounds={}", plan.rounds).trim_start().into()
}
