//! The report of `funfair odds stall`: the odds of a turn's total, its prize, and what that costs.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::odds::OddsRequest;
use super::{Format, Report};
use crate::export::rows::{self, DataRow};
use crate::model::amount::Amount;
use crate::model::odds::Odds;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;
use crate::model::stall::forecast::{Forecast, turn_odds};
use crate::model::stall::forecaster::Forecaster;
use crate::model::stall::{Ladder, StallRules};
use crate::wording::table::Column;
use crate::wording::{reports, stall_setup as words};

/// A request for a report on the stall, with its odds already worked out.
pub struct StallRequest {
    /// What was asked for. Each of its rounds stands for one visitor.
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
            forecast: Forecaster::default().finish(rules, discs)?,
        })
    }

    pub fn write(&self, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        let stall = &report.rules.stall;
        let outcomes = self.request.outcome_rows(&self.odds);
        match report.format {
            Format::Table => report.print(&self.page(report), out),
            Format::Csv if self.request.by_prize => {
                out.write_all(&rows::to_csv(&self.prize_rows(stall))?)
            }
            Format::Csv => out.write_all(&rows::to_csv(&outcomes)?),
            Format::Json => {
                report.write_odds_json(out, &self.odds, outcomes, self.more_fields(stall))
            }
        }
    }

    /// Returns the request with a round for each chance of a prize, as a visitor may have several.
    fn for_prizes(&self) -> OddsRequest {
        let rounds = self.request.rounds.map(|visitors| visitors * self.forecast.chances);
        OddsRequest { rounds, ..self.request }
    }

    /// Returns the cost of each prize in the order of the forecast, unless no prize has a cost.
    fn costs(stall: &StallRules) -> Option<Vec<Option<Amount>>> {
        if !stall.has_costs() {
            return None;
        }
        let ladder = Ladder::new(&stall.prizes);
        Some(ladder.rungs().iter().map(|rung| rung.cost).collect())
    }

    fn prize_rows(&self, stall: &StallRules) -> Vec<DataRow> {
        let mut prizes = self.for_prizes().prize_rows(&self.forecast.prizes);
        for (row, cost) in prizes.iter_mut().zip(Self::costs(stall).unwrap_or_default()) {
            row.insert("cost".into(), json!(cost.map(rows::figure)));
        }
        prizes
    }

    /// Returns the fields of JSON that set the stall's report apart from a game's.
    fn more_fields(&self, stall: &StallRules) -> DataRow {
        let (slot, worst) = self.forecast.worst;
        let mut fields = rows::row([("game", json!("stall"))]);
        if let Some(rounds) = self.request.rounds {
            fields.insert("rounds".into(), json!(rounds));
        }
        if !self.forecast.prizes.is_empty() {
            fields.insert("prizes".into(), json!(self.prize_rows(stall)));
        }
        fields.extend(rows::row([
            ("discs", json!(self.discs)),
            ("expected_cost", json!(self.forecast.cost)),
            ("worst_case", json!({ "from": slot.number(), "expected_cost": worst })),
            ("currency", json!(stall.currency)),
            ("day", self.day(stall)),
        ]));
        fields
    }

    fn visitors(&self, stall: &StallRules) -> u64 {
        self.request.rounds.unwrap_or(stall.visitors)
    }

    /// Returns the money of the whole day, which allows for prizes that run out.
    fn day(&self, stall: &StallRules) -> Value {
        let visitors = self.visitors(stall);
        let takings = stall.price * visitors;
        let cost = self.forecast.day_cost(visitors);
        let (slot, worst) = cost.worst;
        json!({
            "visitors": visitors,
            "takings": rows::figure(takings),
            "expected_cost": cost.usual,
            "expected_profit": takings.to_float() - cost.usual,
            "worst_case": {
                "from": slot.number(),
                "expected_cost": worst,
                "expected_profit": takings.to_float() - worst,
            },
        })
    }

    fn page(&self, report: &Report) -> Vec<String> {
        let stall = &report.rules.stall;
        let totals = words::totals(&self.odds, report.spoken);
        let mut lines = vec![words::report_title(&report.rules, self.discs), String::new()];
        if report.spoken {
            lines.extend(totals.sentences());
        } else {
            let chances: Vec<f64> =
                self.odds.outcomes.iter().map(|outcome| outcome.probability).collect();
            lines.extend(report.with_bars(totals, &chances));
        }
        lines.push(String::new());
        lines.push(words::expected_total(&self.odds));
        if !self.forecast.prizes.is_empty() {
            lines.push(String::new());
            lines.extend(self.prize_section(report));
        }
        if stall.involves_money() {
            lines.extend(words::money_in_words(&self.forecast, stall));
            lines.extend(words::day_in_report(&self.forecast, stall, self.visitors(stall)));
        }
        lines.extend(words::unwinnable(&self.forecast, &report.rules, self.discs));
        lines
    }

    /// Returns the table of prizes, and the notes below it.
    fn prize_section(&self, report: &Report) -> Vec<String> {
        let stall = &report.rules.stall;
        let mut table = self.for_prizes().prize_table(&self.forecast.prizes);
        if let Some(costs) = Self::costs(stall) {
            let costs = costs.into_iter().map(Option::unwrap_or_default);
            table.append([Column::figures(words::COST, costs)]);
        }
        let caveat = if stall.prizes.is_empty() {
            words::CHANCES_ARE_FOR_A_DISC
        } else {
            words::STOCK_LASTS
        };
        let mut lines = report.lay_out(&table);
        lines.push(String::new());
        lines.push(caveat.into());
        lines.extend(self.request.stock_notes(reports::VISITOR, true));
        lines
    }
}
