//! Writes figures to a new CSV file, and says where it went.

use std::io::{self};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::Engine;
use super::rows::{BYTE_ORDER_MARK, DataRow, counted_rows, difference, figure, row, to_csv};
use crate::model::games::Setup;
use crate::store::storage::Files;

use crate::wording::day;

impl Engine {
    /// While the theory is hidden, its columns are left out.
    pub fn export_observed(&self, setup: Setup) -> io::Result<PathBuf> {
        let mut rows = counted_rows(&self.odds(setup), &self.observed(setup).tally);
        for row in &mut rows {
            row.retain(|name, _| {
                !(self.theory.is_hidden() && matches!(name.as_str(), "fraction" | "probability"))
            });
            row.extend(self.origin(setup.game().id(), &setup.choices()));
        }
        write_new(self.files.as_ref(), setup.game().id(), &rows)
    }

    /// The columns that say what made an export.
    fn origin(&self, game: &str, settings: &str) -> DataRow {
        row([
            ("game", json!(game)),
            ("rules", json!(self.rules_title())),
            ("settings", json!(settings)),
            ("seed", json!(self.seed.0)),
        ])
    }

    pub fn export_day(&self) -> io::Result<PathBuf> {
        let (ledger, stall) = (&self.progress().stall, &self.rules().stall);
        let origin = self.origin("stall", "");
        let line = |kind: &str, name: &str, count: Value, expected: Option<f64>| {
            let mut line = row([
                ("kind", json!(kind)),
                ("name", json!(name)),
                ("count", count),
                ("expected", json!(expected)),
            ]);
            line.extend(origin.clone());
            line
        };
        let mut rows = vec![
            line("total", "visitors", json!(ledger.visitors), None),
            line("total", "discs", json!(ledger.discs), None),
        ];
        rows.extend(day::handouts(ledger, stall).iter().map(|(name, handout)| {
            line(
                "prize",
                name,
                json!(handout.given),
                stall.prizes.is_empty().then_some(handout.expected),
            )
        }));
        rows.extend(
            ledger.scores().iter().map(|score| {
                line("score", &score.initials.to_string(), figure(score.points), None)
            }),
        );
        rows.extend(stall.prizes.iter().filter_map(|prize| {
            Some(line("stock", prize.label.as_str(), json!(ledger.stock(prize).left()?), None))
        }));
        let cost = ledger.cost_of_prizes(stall);
        rows.extend([
            line("total", "void turns", json!(ledger.void_turns), None),
            line("money", "takings", figure(ledger.takings), None),
            line("money", "cost of prizes", figure(cost), None),
            line("money", "profit", difference(ledger.takings, cost), None),
        ]);
        write_new(self.files.as_ref(), "stall", &rows)
    }
}

fn write_new(files: &dyn Files, subject: &str, rows: &[DataRow]) -> io::Result<PathBuf> {
    let csv = to_csv(rows)?;
    let mark = if csv.is_ascii() { "" } else { BYTE_ORDER_MARK };
    files.export(subject, &[mark.as_bytes(), &csv].concat())
}
