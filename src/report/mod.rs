//! The reports that commands print, as a table for people or as CSV or JSON for programs.

pub mod crowd;
pub mod drop_slots;
pub mod odds;
pub mod simulate;
pub mod stall;
mod workers;

pub use workers::Workers;

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use crate::export::rows::{self, DataRow};
use crate::model::games::Setup;
use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;
use crate::model::rules::Rules;
use crate::store::settings::Named;
use crate::wording;
use crate::wording::table::{Column, GAP, TextTable};

/// The width that a table and its bars aim to fill, in columns.
const PAGE_WIDTH: usize = 76;
/// The width that the bars get beside a wide table, if the window has room for it.
const MIN_BARS_WIDTH: usize = 12;

/// The form in which a report is written.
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

/// The subject of a report, and how it is to be written.
pub struct Report {
    pub rules: Rules,
    pub setup: Setup,
    pub format: Format,
    /// Whether bars are drawn in ASCII characters.
    pub ascii: bool,
    /// The width of the window that the report must fit, if there is one.
    pub columns: Option<usize>,
    /// Whether sentences take the place of tables, for a screen reader.
    pub spoken: bool,
}

impl Report {
    /// Writes the fields that every report on outcomes has. A field in `extra` is added at the end,
    /// or replaces the one with the same name.
    fn write_odds_json(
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

    /// Returns a title, a table of the odds with some more columns and a bar for each outcome, and
    /// a few sentences on what the odds mean.
    fn page(&self, odds: &Odds, more: Vec<Column>, bars: &[f64]) -> Vec<String> {
        let game = self.setup.game();
        let mut lines = vec![wording::reports::title(self.setup, odds, &self.rules), String::new()];
        if self.spoken {
            lines.extend(wording::odds::spoken_table(game, odds, &more, Theory::Shown));
        } else {
            let mut table = wording::odds::table(game, odds);
            table.append(more);
            lines.extend(self.with_bars(table, bars));
        }
        lines.push(String::new());
        lines.extend(wording::odds::worth(game, odds));
        lines
    }

    /// Returns the lines of a table that is fitted to the window, with a bar beside each row.
    fn with_bars(&self, mut table: TextTable, bars: &[f64]) -> Vec<String> {
        let window = self.columns.unwrap_or(usize::MAX);
        let note = wording::odds::fit_table(&mut table, window);
        let room = window.saturating_sub(table.width() + GAP);
        let wanted = PAGE_WIDTH.saturating_sub(table.width()).max(MIN_BARS_WIDTH);
        let block = if self.ascii { "#" } else { "■" };
        table.append([Column::bars(bars, wanted.min(room), block)]);
        let mut lines = table.lines();
        if let Some(note) = note {
            lines.push(note.into());
        }
        lines
    }

    /// Writes lines of text. Those too long for the window are wrapped, unless they will be spoken.
    fn print(&self, lines: &[String], out: &mut dyn Write) -> io::Result<()> {
        let width = match self.columns {
            Some(columns) if !self.spoken => columns,
            _ => usize::MAX,
        };
        for line in lines {
            writeln!(out, "{}", textwrap::fill(line, width))?;
        }
        Ok(())
    }

    fn lay_out(&self, table: &TextTable) -> Vec<String> {
        if self.spoken { table.sentences() } else { table.lines() }
    }
}

fn write_json(out: &mut dyn Write, object: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string_pretty(object)?)
}
