//! The printed reports.

pub mod crowd;
pub mod drop_slots;
pub mod odds;

pub mod simulate;
pub mod stall;
mod workers;

pub use workers::Workers;

use std::io::{self, Write};

use serde_json::json;

use crate::export::rows::{self, DataRow};
use crate::model::games::Setup;
use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;
use crate::model::rules::Rules;
use crate::store::settings::Named;
use crate::wording;
use crate::wording::table::{Column, GAP, TextTable};

/// The bars take what is left of this many columns.
const PAGE_WIDTH: usize = 76;
const SHORTEST_BAR: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Table,
    Csv,
    Json,
}

impl Named for Format {
    const ALL: &[Self] = &[Self::Table, Self::Csv, Self::Json];

    fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Csv => "csv",
            Self::Json => "json",
        }
    }
}

/// What every report is about, and how it is to be written.
pub struct Report {
    pub rules: Rules,
    pub setup: Setup,
    pub format: Format,
    pub ascii: bool,
    /// Of the window that it must fit.
    pub columns: Option<usize>,
    /// Sentences in place of a table.
    pub spoken: bool,
}

impl Report {
    fn json(
        &self,
        out: &mut dyn Write,
        odds: &Odds,
        outcomes: Vec<DataRow>,
        extra: DataRow,
    ) -> io::Result<()> {
        let mut report = rows::row([
            ("game", json!(self.setup.game().id())),
            ("rules", json!(self.rules.name)),
            ("price", rows::figure(odds.price)),
            ("outcomes", json!(outcomes)),
            ("expected_pay", json!(odds.mean)),
            ("expected_pay_fraction", json!(wording::odds::fraction(&odds.expected_pay))),
        ]);
        report.extend(extra);
        write_json(out, &report)
    }

    /// The title, the odds with some more columns and a bar for each outcome, and what they mean.
    fn page(&self, odds: &Odds, more: Vec<Column>, bars: &[f64]) -> Vec<String> {
        let game = self.setup.game();
        let mut lines = vec![wording::reports::title(self.setup, &self.rules), String::new()];
        if self.spoken {
            lines.extend(wording::odds::spoken_table(game, odds, &more, Theory::Shown));
        } else {
            let mut table = wording::odds::table(game, odds);
            table.0.extend(more);
            lines.extend(self.with_bars(table, bars));
        }
        lines.push(String::new());
        lines.extend(wording::odds::worth(game, odds));
        lines
    }

    fn with_bars(&self, mut table: TextTable, bars: &[f64]) -> Vec<String> {
        let window = self.columns.unwrap_or(usize::MAX);
        let note = wording::odds::fit_table(&mut table, window);
        let room = window.saturating_sub(table.width() + GAP);
        let width = PAGE_WIDTH.saturating_sub(table.width()).max(SHORTEST_BAR).min(room);
        table.0.push(Column::bars(bars, width, if self.ascii { "#" } else { "■" }));
        table.lines().into_iter().chain(note.map(String::from)).collect()
    }

    /// Sentences that are too long for the window are wrapped by word.
    fn print(&self, lines: &[String], out: &mut dyn Write) -> io::Result<()> {
        let window = self.columns.filter(|_| !self.spoken).unwrap_or(usize::MAX);
        lines.iter().try_for_each(|line| writeln!(out, "{}", textwrap::fill(line, window)))
    }

    fn lay_out(&self, table: &TextTable) -> Vec<String> {
        if self.spoken { table.sentences() } else { table.lines() }
    }
}

fn write_json(out: &mut dyn Write, object: &impl serde::Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string_pretty(object)?)
}
