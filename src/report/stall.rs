//! `funfair odds stall`: a turn's total, its prize, and what that costs.

use std::io::{self, Write};

use serde_json::json;

use super::odds::OddsRequest;
use super::{Format, Report};
use crate::export::rows::{self, DataRow};
use crate::model::amount::Amount;
use crate::model::odds::Odds;
use crate::model::refusal::Refusal;
use crate::model::stall::forecast::{Forecast, turn_odds};
use crate::model::stall::{Ladder, StallRules};
use crate::report::Rules;
use crate::wording::table::Column;
use crate::wording::{reports, stall_setup as words};

pub struct StallRequest {
    /// Its rounds are visitors.
    request: OddsRequest,
    discs: u8,
    odds: Odds,
    forecast: Forecast,
}

impl StallRequest {
    pub fn new(request: OddsRequest, rules: &Rules, discs: u8) -> Result<Self, Refusal> {
        Ok(Self {
            request,
            discs,
            odds: turn_odds(rules, discs)?,
            forecast: Forecast::new(rules, discs)?,
        })
    }

    pub fn write(&self, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        let (stall, outcomes) = (&report.rules.stall, self.request.outcome_rows(&self.odds));
        match report.format {
            Format::Table => report.print(&self.page(report), out),
            Format::Csv if self.request.by_prize => {
                out.write_all(&rows::to_csv(&self.prize_rows(stall))?)
            }
            Format::Csv => out.write_all(&rows::to_csv(&outcomes)?),
            Format::Json => report.json(out, &self.odds, outcomes, self.more_fields(stall)),
        }
    }

    /// Its rounds are all the chances of a prize that the visitors have.
    fn for_prizes(&self) -> OddsRequest {
        OddsRequest {
            rounds: self.request.rounds.map(|visitors| visitors * self.forecast.chances),
            ..self.request
        }
    }

    /// In the order of the forecast's prizes, if any has one.
    fn costs(stall: &StallRules) -> Option<Vec<Option<Amount>>> {
        stall
            .has_costs()
            .then(|| Ladder::new(&stall.prizes).rungs().iter().map(|rung| rung.cost).collect())
    }

    fn prize_rows(&self, stall: &StallRules) -> Vec<DataRow> {
        let mut prizes = self.for_prizes().prize_rows(&self.forecast.prizes);
        for (row, cost) in prizes.iter_mut().zip(Self::costs(stall).unwrap_or_default()) {
            row.insert("cost".into(), json!(cost.map(rows::figure)));
        }
        prizes
    }

    fn more_fields(&self, stall: &StallRules) -> DataRow {
        let (mut fields, (slot, worst)) =
            (rows::row([("game", json!("stall"))]), self.forecast.worst);
        fields.extend(self.request.rounds.map(|rounds| ("rounds".into(), json!(rounds))));
        if !self.forecast.prizes.is_empty() {
            fields.insert("prizes".into(), json!(self.prize_rows(stall)));
        }
        fields.extend(rows::row([
            ("discs", json!(self.discs)),
            ("expected_cost", json!(self.forecast.cost)),
            ("worst_case", json!({ "from": slot.number(), "expected_cost": worst })),
        ]));
        fields
    }

    fn page(&self, report: &Report) -> Vec<String> {
        let (stall, prizes) = (&report.rules.stall, &self.forecast.prizes);
        let chances: Vec<f64> =
            self.odds.outcomes.iter().map(|outcome| outcome.probability).collect();
        let totals = words::totals(&self.odds, report.spoken);
        let mut lines = vec![words::report_title(&report.rules, self.discs), String::new()];
        lines.extend(if report.spoken {
            totals.sentences()
        } else {
            report.with_bars(totals, &chances)
        });
        lines.extend([String::new(), words::expected_total(&self.odds)]);
        if !prizes.is_empty() {
            let mut table = self.for_prizes().prize_table(prizes);
            table.0.extend(Self::costs(stall).map(|costs| {
                Column::figures(reports::COST, costs.into_iter().map(Option::unwrap_or_default))
            }));
            let caveat = if stall.prizes.is_empty() {
                words::CHANCES_ARE_FOR_A_DISC
            } else {
                words::STOCK_LASTS
            };
            lines.extend(
                [vec![String::new()], report.lay_out(&table), vec![String::new(), caveat.into()]]
                    .concat(),
            );
            lines.extend(self.request.stock_notes(reports::VISITOR, true).into_iter().skip(1));
        }
        lines.extend(
            stall
                .involves_money()
                .then(|| words::money_in_words(&self.forecast, stall))
                .into_iter()
                .flatten(),
        );
        lines
    }
}
