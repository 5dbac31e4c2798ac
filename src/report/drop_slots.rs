//! `funfair odds plinko --from all`: what each drop slot is worth.

use super::write_json;
use std::io::{self, Write};

use serde_json::json;

use super::{Format, Report};
use crate::export::rows::{self, DataRow};
use crate::model::odds::Odds;
use crate::wording::reports;

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let board = &report.rules.plinko;
    let all: Vec<Odds> = board.drop_slots().map(|from| board.odds(from)).collect();
    let row = |(from, odds): (usize, &Odds)| {
        rows::row([
            ("from", json!(from)),
            ("expected_pay", json!(odds.mean)),
            ("chance_of_win", json!(odds.chance_of_win())),
        ])
    };
    let slots: Vec<DataRow> = all.iter().enumerate().map(row).collect();
    match report.format {
        Format::Csv => out.write_all(&rows::to_csv(&slots)?),
        Format::Json => {
            let object = json!({ "game": report.setup.game().id(), "rules": report.rules.name, "price": rows::figure(board.price()), "slots": slots });
            write_json(out, &object)
        }
        Format::Table => {
            let title = vec![reports::every_slot_title(&report.rules), String::new()];
            report.print(
                &[
                    title,
                    report.lay_out(&reports::every_slot(&all)),
                    vec![String::new(), reports::best_slots(&all)],
                ]
                .concat(),
                out,
            )
        }
    }
}
