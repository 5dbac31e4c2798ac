//! The exact odds, and what they mean for an organiser's stock of prizes.

use std::io::{self, Write};

use serde_json::json;

use super::{Format, Report};
use crate::export::rows::{self, DataRow};
use crate::model::number::Grouped;
use crate::model::odds::Odds;
use crate::model::odds::prizes::{Prize, prizes, stock};
use crate::wording;
use crate::wording::figures::{percent, rounded};
use crate::wording::reports as words;
use crate::wording::table::{Column, TextTable};

#[derive(Clone, Copy, Debug)]
pub struct OddsRequest {
    pub rounds: Option<u64>,
    pub by_prize: bool,
}

impl OddsRequest {
    pub fn write(self, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        let odds = report.setup.odds(&report.rules);
        let prizes = prizes(&report.rules.plinko, &odds);
        match report.format {
            Format::Table => report.print(&self.page(report, &odds, &prizes), out),
            Format::Csv if self.by_prize => {
                out.write_all(&rows::to_csv(&self.prize_rows(&prizes))?)
            }
            Format::Csv => out.write_all(&rows::to_csv(&self.outcome_rows(&odds))?),
            Format::Json => {
                let mut extra = DataRow::new();
                extra.extend(self.rounds.map(|rounds| ("rounds".into(), json!(rounds))));
                if !prizes.is_empty() {
                    extra.insert("prizes".into(), json!(self.prize_rows(&prizes)));
                }
                report.json(out, &odds, self.outcome_rows(&odds), extra)
            }
        }
    }

    fn supply(self, probability: f64) -> DataRow {
        let fields = |rounds| {
            rows::row([
                ("expected", json!(probability * rounds as f64)),
                ("stock", json!(stock(probability, rounds))),
            ])
        };
        self.rounds.map(fields).unwrap_or_default()
    }

    pub(super) fn outcome_rows(self, odds: &Odds) -> Vec<DataRow> {
        let mut rows = rows::outcome_rows(odds);
        for (row, outcome) in rows.iter_mut().zip(&odds.outcomes) {
            row.extend(self.supply(outcome.probability));
        }
        rows
    }

    pub(super) fn prize_rows(self, prizes: &[Prize]) -> Vec<DataRow> {
        let prize_row = |prize: &Prize| {
            let mut row = rows::row([
                ("prize", json!(prize.label)),
                ("probability", json!(prize.probability)),
            ]);
            row.extend(self.supply(prize.probability));
            let worst = self.rounds.map(|rounds| stock(prize.highest_probability, rounds));
            row.extend(worst.map(|stock| ("stock_any_slot".into(), json!(stock))));
            row
        };
        prizes.iter().map(prize_row).collect()
    }

    pub(super) fn supply_columns(self, probabilities: &[f64]) -> Vec<Column> {
        let columns = |rounds: u64| {
            let expected = probabilities.iter().map(|p| rounded(p * rounds as f64, 1));
            vec![
                Column::figures(words::EXPECTED, expected),
                stock_column(words::STOCK, probabilities.iter().copied(), rounds),
            ]
        };
        self.rounds.map(columns).unwrap_or_default()
    }

    fn page(self, report: &Report, odds: &Odds, prizes: &[Prize]) -> Vec<String> {
        let probabilities: Vec<f64> =
            odds.outcomes.iter().map(|outcome| outcome.probability).collect();
        let mut lines = report.page(odds, self.supply_columns(&probabilities), &probabilities);
        if !prizes.is_empty() {
            lines.push(String::new());
            lines.extend(report.lay_out(&self.prize_table(prizes)));
        }
        lines.extend(
            self.stock_notes(wording::terms(report.setup.game()).round, !prizes.is_empty()),
        );
        lines
    }

    pub(super) fn prize_table(self, prizes: &[Prize]) -> TextTable {
        let probabilities: Vec<f64> = prizes.iter().map(|prize| prize.probability).collect();
        let mut columns = vec![
            Column::words(words::PRIZE, prizes.iter().map(|prize| &prize.label)),
            Column::figures(words::CHANCE, probabilities.iter().copied().map(percent)),
        ];
        columns.extend(self.supply_columns(&probabilities));
        let worst = prizes.iter().map(|prize| prize.highest_probability);
        columns.extend(
            self.rounds.map(|rounds| stock_column(words::STOCK_FOR_ANY_SLOT, worst, rounds)),
        );
        TextTable(columns)
    }

    pub(super) fn stock_notes(self, noun: &str, has_prizes: bool) -> Vec<String> {
        let Some(rounds) = self.rounds else { return Vec::new() };
        let mut notes = vec![String::new(), words::stock_is_enough(rounds, noun)];
        if has_prizes {
            notes.push(words::VISITORS_AIM.into());
        }
        notes
    }
}

fn stock_column(heading: &str, probabilities: impl Iterator<Item = f64>, rounds: u64) -> Column {
    Column::figures(heading, probabilities.map(|probability| Grouped(stock(probability, rounds))))
}
