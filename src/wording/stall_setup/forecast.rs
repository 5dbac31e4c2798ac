//! The words for the forecast of a stall's prizes and its money.

use super::NO_PRIZES;
use crate::model::number::Grouped;
use crate::model::odds::prediction::Theory;
use crate::model::odds::prizes::stock;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;
use crate::model::stall::StallRules;
use crate::model::stall::forecast::Forecast;
use crate::wording::figures::{count, in_currency, percent, rounded};
use crate::wording::table::{Column, TextTable};
use crate::wording::{odds, prediction, reports};

pub const COST: &str = "Cost";
const EXAMPLE: &str = "Type example to start from a stall that works.";
const HOW_TO_FIT: &str = "Type fit to set the points for each prize, so that its stock lasts.";

pub fn for_visitors(visitors: u64) -> String {
    format!("For {}", count(visitors, reports::VISITOR))
}

/// Returns a table of how many of each prize to buy, wherever the visitors aim.
pub fn shopping_list(forecast: &Forecast, visitors: u64) -> TextTable {
    let prizes = &forecast.prizes;
    let tries = visitors * forecast.chances;
    let chances = prizes.iter().map(|prize| percent(prize.probability));
    let to_buy = prizes.iter().map(|prize| Grouped(stock(prize.highest_probability, tries)));
    TextTable(vec![
        Column::words(odds::PRIZE, prizes.iter().map(|prize| &prize.label)),
        Column::figures(reports::CHANCE, chances),
        Column::figures("Buy", to_buy),
    ])
}

/// Returns a table of the cost and the profit for one visitor, who aims either from the middle or
/// from the slot that costs the stall most.
pub fn money(forecast: &Forecast, stall: &StallRules) -> TextTable {
    let (_, worst_cost) = forecast.worst;
    let costs = [forecast.cost, worst_cost];
    TextTable(vec![
        Column::words("Aim", ["Middle", "Expert"]),
        Column::figures(COST, costs.map(|cost| rounded(cost, 2))),
        Column::figures("Profit", costs.map(|cost| signed(stall.price.to_float() - cost))),
    ])
}

/// Formats a profit or a loss. A loss that rounds to zero gets no minus sign.
fn signed(profit: f64) -> String {
    let figure = rounded(profit.abs(), 2);
    let sign = if profit < 0.0 && figure != "0.00" { "-" } else { "" };
    format!("{sign}{figure}")
}

/// Returns the two rows of [`money`] as sentences.
pub fn money_in_words(forecast: &Forecast, stall: &StallRules) -> [String; 2] {
    let outcome = |cost: f64| {
        let profit = stall.price.to_float() - cost;
        let name = if profit < 0.0 { "loss" } else { "profit" };
        let [cost, profit] = [cost, profit.abs()].map(|sum| in_currency(rounded(sum, 2), stall));
        format!("{cost} in prizes, for a {name} of {profit}")
    };
    let (slot, worst) = forecast.worst;
    [
        format!(
            "A visitor pays {} and costs {}.",
            in_currency(stall.price, stall),
            outcome(forecast.cost)
        ),
        format!("At worst, aiming from slot {}: {}.", slot.number(), outcome(worst)),
    ]
}

/// Tells the profit of a whole day, allowing for prizes that run out. The worst that aiming can
/// make of it follows, if that differs.
pub fn day_profit(forecast: &Forecast, stall: &StallRules, visitors: u64) -> String {
    let takings = (stall.price * visitors).to_float();
    let outcome = |cost: f64| {
        let name = if cost > takings { "loss" } else { "profit" };
        let sum = (takings - cost).abs();
        let places = if sum < 10.0 { 2 } else { 0 };
        (name, in_currency(rounded(sum, places), stall))
    };
    let cost = forecast.day_cost(visitors);
    let (_, worst_cost) = cost.worst;
    let (name, sum) = outcome(cost.usual);
    let (worst_name, worst_sum) = outcome(worst_cost);
    let usual = format!("The day's {name}: about {sum}.");
    if (worst_name, &worst_sum) == (name, &sum) {
        return usual;
    }
    format!("{usual} At worst, a {worst_name} of {worst_sum}.")
}

/// Warns of a prize that cannot be won, if there is one.
pub fn unwinnable(forecast: &Forecast, rules: &Rules, discs: u8) -> Option<String> {
    let prize = forecast.unwinnable()?;
    let best = rules.best_total(discs);
    let reason = if prize.from > best {
        format!("it needs {}, and the best total is {best}", prize.from)
    } else if prize.stock == Some(0) {
        "its stock is 0".into()
    } else {
        "no total leads to it".into()
    };
    Some(format!("{} cannot be won: {reason}.", prize.label))
}

/// Warns of the first prize whose stock may not last, if there is one.
pub fn shortage(forecast: &Forecast, stall: &StallRules) -> Option<String> {
    forecast.prizes.iter().find_map(|prize| {
        let rung = stall.prizes.iter().find(|rung| rung.label == prize.label)?;
        let have = rung.stock?;
        let need = stock(prize.highest_probability, stall.visitors * forecast.chances);
        (have < need).then(|| {
            let [have, need] = [have, need].map(Grouped);
            format!("{} may run out: you have {have}, and need {need}.", prize.label)
        })
    })
}

/// Returns the whole forecast as sentences, or one sentence that says why there is none.
pub fn forecast_in_words(
    outlook: Result<Forecast, Refusal>,
    rules: &Rules,
    theory: Theory,
) -> Vec<String> {
    if theory.is_hidden() {
        return vec![prediction::HIDDEN.into()];
    }
    let forecast = match outlook {
        Ok(forecast) => forecast,
        Err(refusal) => return vec![refusal.to_string()],
    };
    if forecast.prizes.is_empty() {
        let [no_prizes, _how_to_add_one] = NO_PRIZES;
        return vec![no_prizes.into(), EXAMPLE.into()];
    }
    let stall = &rules.stall;
    let visitors = stall.visitors;
    let mut lines = vec![for_visitors(visitors) + "."];
    lines.extend(shopping_list(&forecast, visitors).sentences());
    if stall.involves_money() {
        lines.extend(money_in_words(&forecast, stall));
        lines.push(day_profit(&forecast, stall, visitors));
    }
    lines.extend(unwinnable(&forecast, rules, stall.discs));
    if let Some(shortage) = shortage(&forecast, stall) {
        lines.extend([shortage, HOW_TO_FIT.into()]);
    }
    lines
}
