//! The report of `funfair odds plinko --from all`, which says what each drop slot is worth.

use std::io::{self, Write};

use serde_json::json;

use super::{Format, Report, write_json};
use crate::export::rows::{self, DataRow};
use crate::model::odds::Odds;
use crate::wording::reports;

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let board = &report.rules.plinko;
    let odds_by_slot: Vec<Odds> = board.drop_slots().map(|from| board.odds(from)).collect();
    match report.format {
        Format::Csv => out.write_all(&rows::to_csv(&slot_rows(&odds_by_slot))?),
        Format::Json => {
            let object = json!({
                "game": report.setup.game().id(),
                "rules": report.rules.name,
                "price": rows::figure(board.price()),
                "slots": slot_rows(&odds_by_slot),
            });
            write_json(out, &object)
        }
        Format::Table => report.print(&page(report, &odds_by_slot), out),
    }
}

fn slot_rows(odds_by_slot: &[Odds]) -> Vec<DataRow> {
    let row = |(from, odds): (usize, &Odds)| {
        rows::row([
            ("from", json!(from)),
            ("expected_pay", json!(odds.mean)),
            ("chance_of_win", json!(odds.chance_of_win())),
        ])
    };
    odds_by_slot.iter().enumerate().map(row).collect()
}

fn page(report: &Report, odds_by_slot: &[Odds]) -> Vec<String> {
    let mut lines = vec![reports::every_slot_title(&report.rules), String::new()];
    lines.extend(report.lay_out(&reports::every_slot(odds_by_slot)));
    lines.push(String::new());
    lines.push(reports::best_slots(odds_by_slot));
    lines
}
