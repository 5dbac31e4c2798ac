//! The report of `funfair odds`: the exact odds, and what they mean for a stock of prizes.

use std::io::{self, Write};

use serde_json::json;

use super::{Format, Report};
use crate::export::rows::{self, DataRow};
use crate::model::number::Grouped;
use crate::model::odds::Odds;
use crate::model::odds::prizes::{Prize, prizes, stock};
use crate::wording::figures::{percent, rounded};
use crate::wording::table::{Column, TextTable};
use crate::wording::{self, reports as words};

/// A request for a report on a game's exact odds.
#[derive(Clone, Copy, Debug)]
pub struct OddsRequest {
    /// The number of rounds to work out expected counts and stock for, if any.
    pub rounds: Option<u64>,
    /// Whether CSV has a row for each prize, in place of one for each outcome.
    pub by_prize: bool,
}

impl OddsRequest {
    /// Writes the report on `odds`, which are those of one round or of a total.
    pub fn write(self, report: &Report, odds: &Odds, out: &mut dyn Write) -> io::Result<()> {
        // Only a pocket has a prize, so a total or an outcome of another game has none.
        let has_prizes = odds.outcomes.iter().any(|outcome| outcome.prize.is_some());
        let prizes = if has_prizes { prizes(&report.rules.plinko, odds) } else { Vec::new() };
        match report.format {
            Format::Table => report.print(&self.page(report, odds, &prizes), out),
            Format::Csv if self.by_prize => {
                out.write_all(&rows::to_csv(&self.prize_rows(&prizes))?)
            }
            Format::Csv => out.write_all(&rows::to_csv(&self.outcome_rows(odds))?),
            Format::Json => {
                let mut extra = DataRow::new();
                if let Some(rounds) = self.rounds {
                    extra.insert("rounds".into(), json!(rounds));
                }
                if !prizes.is_empty() {
                    extra.insert("prizes".into(), json!(self.prize_rows(&prizes)));
                }
                if let Some(rounds) = odds.summed {
                    extra.insert("sum".into(), json!(rounds));
                }
                report.write_odds_json(out, odds, self.outcome_rows(odds), extra)
            }
        }
    }

    /// Returns how many wins to expect and how many prizes to stock, if rounds were given.
    fn stock_fields(self, probability: f64) -> DataRow {
        let Some(rounds) = self.rounds else { return DataRow::new() };
        rows::row([
            ("expected", json!(probability * rounds as f64)),
            ("stock", json!(stock(probability, rounds))),
        ])
    }

    pub(super) fn outcome_rows(self, odds: &Odds) -> Vec<DataRow> {
        let mut rows = rows::outcome_rows(odds);
        for (row, outcome) in rows.iter_mut().zip(&odds.outcomes) {
            row.extend(self.stock_fields(outcome.probability));
        }
        rows
    }

    pub(super) fn prize_rows(self, prizes: &[Prize]) -> Vec<DataRow> {
        let prize_row = |prize: &Prize| {
            let mut row = rows::row([
                ("prize", json!(prize.label)),
                ("probability", json!(prize.probability)),
            ]);
            row.extend(self.stock_fields(prize.probability));
            if let Some(rounds) = self.rounds {
                let for_any_slot = stock(prize.highest_probability, rounds);
                row.insert("stock_any_slot".into(), json!(for_any_slot));
            }
            row
        };
        prizes.iter().map(prize_row).collect()
    }

    /// Returns the figures of [`Self::stock_fields`] as the columns of a table.
    fn stock_columns(self, probabilities: &[f64]) -> Vec<Column> {
        let Some(rounds) = self.rounds else { return Vec::new() };
        let expected = probabilities.iter().map(|chance| rounded(chance * rounds as f64, 1));
        vec![
            Column::figures(words::EXPECTED, expected),
            stock_column(words::STOCK, probabilities.iter().copied(), rounds),
        ]
    }

    fn page(self, report: &Report, odds: &Odds, prizes: &[Prize]) -> Vec<String> {
        let probabilities: Vec<f64> =
            odds.outcomes.iter().map(|outcome| outcome.probability).collect();
        let mut lines = report.page(odds, self.stock_columns(&probabilities), &probabilities);
        if !prizes.is_empty() {
            lines.push(String::new());
            lines.extend(report.lay_out(&self.prize_table(prizes)));
        }
        let noun = wording::totals::trial(report.setup.game(), odds);
        let notes = self.stock_notes(noun, !prizes.is_empty());
        if !notes.is_empty() {
            lines.push(String::new());
            lines.extend(notes);
        }
        lines
    }

    pub(super) fn prize_table(self, prizes: &[Prize]) -> TextTable {
        let probabilities: Vec<f64> = prizes.iter().map(|prize| prize.probability).collect();
        let mut columns = vec![
            Column::words(wording::odds::PRIZE, prizes.iter().map(|prize| &prize.label)),
            Column::figures(words::CHANCE, probabilities.iter().copied().map(percent)),
        ];
        columns.extend(self.stock_columns(&probabilities));
        if let Some(rounds) = self.rounds {
            let highest = prizes.iter().map(|prize| prize.highest_probability);
            columns.push(stock_column(words::STOCK_FOR_ANY_SLOT, highest, rounds));
        }
        TextTable(columns)
    }

    /// Explains the columns of stock, if there are any. `noun` is the word for one round.
    pub(super) fn stock_notes(self, noun: &str, has_prizes: bool) -> Vec<String> {
        let Some(rounds) = self.rounds else { return Vec::new() };
        let mut notes = vec![words::stock_is_enough(rounds, noun)];
        if has_prizes {
            notes.push(words::VISITORS_AIM.into());
        }
        notes
    }
}

fn stock_column(heading: &str, probabilities: impl Iterator<Item = f64>, rounds: u64) -> Column {
    Column::figures(heading, probabilities.map(|probability| Grouped(stock(probability, rounds))))
}
