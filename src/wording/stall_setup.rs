//! The words for setting up a stall, and for the forecast of its prizes and its money.

use super::figures::{count, decimal, in_currency, list, one_in, percent, rounded};
use super::table::{Column, TextTable};
use super::{odds, prediction, reports};
use crate::model::label::Label;
use crate::model::number::Grouped;
use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;
use crate::model::odds::prizes::stock;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;
use crate::model::stall::StallRules;
use crate::model::stall::fit::{Fit, Misfit};
use crate::model::stall::forecast::Forecast;

pub const NOTE: &str = "Set up Plinko for a fair, with prizes.";
pub const TITLE: &str = "Set up a stall";
pub const ABOUT: &str = "\
    List your prizes, best first, with their stock, and say how many visitors you expect. A \
    turn wins the highest prize that its total reaches, and one button chooses totals at which each \
    stock lasts 95 days in 100. Opening saves the stall, and asks for a PIN to lock it with.";
pub const HOW_TO_BEGIN: &str = "Click a value, or go down to it. Enter opens the stall.";
pub const ONE_BUTTON_NOTE: &str = "With yes, the aim sweeps and one button plays a whole turn.";
pub const BUY_NOTE: &str = "The numbers to buy will last at 95 fairs in 100.";

pub const PIN: &str = "A PIN to lock the stall";
pub const PIN_HINT: &str =
    "Up to 12 digits, or nothing for no lock. Ctrl-O and the PIN open the operator's panel.";
pub const SAME_PIN_HINT: &str = "Up to 12 digits, or nothing to keep the PIN that it had.";
pub const NO_PRIZES: [&str; 2] = ["No prizes yet.", "Raise Prizes to add one."];
pub const COST: &str = "Cost";
pub const EACH_VISITOR: &str = "Each visitor";
pub const OPEN: &str = "Open the stall";
pub const ONE_BUTTON: &str = "One button";
pub const SOUND: &str = "Sound";
pub const NEEDS: &str = "Needs";
pub const FIT_NOTE: &str = "Sets the lowest needs at which each stock lasts 95 days in 100.";
pub const EXAMPLE: &str = "Type example to start from a stall that works.";
pub const HOW_TO_FIT: &str = "Type fit for the lowest needs at which each stock lasts the day.";
pub const STOCK_LASTS: &str = "The chances hold while every prize is in stock.";
pub const CHANCES_ARE_FOR_A_DISC: &str =
    "Each disc wins its pocket's prize, so those chances are for one disc.";

/// Returns a table of how many of each prize to buy, wherever the visitors aim.
pub fn shopping_list(forecast: &Forecast, visitors: u64) -> TextTable {
    let prizes = &forecast.prizes;
    let tries = visitors * forecast.chances;
    let chances = prizes.iter().map(|prize| percent(prize.probability));
    let to_buy = prizes.iter().map(|prize| Grouped(stock(prize.highest_probability, tries)));
    TextTable(vec![
        Column::words(reports::PRIZE, prizes.iter().map(|prize| &prize.label)),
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

/// Explains the day's profit in a report, where the chances are for prizes that never run out.
pub fn day_in_report(forecast: &Forecast, stall: &StallRules, visitors: u64) -> [String; 2] {
    let heading = format!("{}, allowing for prizes that run out:", for_visitors(visitors));
    [heading, day_profit(forecast, stall, visitors)]
}

/// Tells what has been chosen to make the stock last. `before` is the stall as it was.
pub fn fitted(fit: &Fit, before: &StallRules) -> String {
    let levels = before.prizes.iter().zip(&fit.levels);
    let levels = list(levels.map(|(prize, level)| format!("{} from {level}", prize.label)), ", ");
    let more = if fit.discs > before.discs {
        format!("A turn now has {} discs. ", fit.discs)
    } else {
        String::new()
    };
    format!("{more}Each stock lasts 95 days in 100: {levels}.")
}

/// Says why no totals were chosen, and what to do about that.
pub fn misfit(misfit: &Misfit) -> String {
    match misfit {
        Misfit::NoPrizes => NO_PRIZES.join(" "),
        Misfit::NoStock(prize) => {
            format!("Give {prize} a stock. Only the last prize can have no limit.")
        }
        Misfit::TooFewTotals => "There are more prizes than totals to win them with.".into(),
        Misfit::TooManyTotals => Refusal::TooManyTotals.to_string(),
        Misfit::Buy(prizes) => {
            let more = |(prize, more): &(Label, u64)| format!("{} more of {prize}", Grouped(more));
            format!(
                "The stock cannot last. Buy {}, and try again.",
                list(prizes.iter().map(more), " and ")
            )
        }
    }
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

pub fn report_title(rules: &Rules, discs: u8) -> String {
    format!(
        "The stall, {} from slot {} ({} rules)",
        count(discs.into(), "disc"),
        rules.plinko.middle().number(),
        rules.name
    )
}

/// Returns a table with a row for each total that a turn can score. A screen reader is given each
/// chance in only one form.
pub fn totals(odds: &Odds, is_spoken: bool) -> TextTable {
    let outcomes = &odds.outcomes;
    let mut columns = vec![Column::figures("Total", outcomes.iter().map(|outcome| outcome.value))];
    if outcomes.iter().any(|outcome| outcome.prize.is_some()) {
        let prizes =
            outcomes.iter().map(|outcome| outcome.prize.as_ref().map_or("none", Label::as_str));
        columns.push(Column::words(odds::PRIZE, prizes));
    }
    if !is_spoken {
        let fractions = outcomes.iter().map(|outcome| odds::fraction(&outcome.chance));
        columns.push(Column::figures(odds::FRACTION, fractions));
    }
    let percentages = outcomes.iter().map(|outcome| percent(outcome.probability));
    columns.push(Column::figures(reports::CHANCE, percentages));
    if !is_spoken {
        let rarities = outcomes.iter().map(|outcome| one_in(outcome.probability));
        columns.push(Column::figures(odds::ONE_IN, rarities));
    }
    TextTable(columns)
}

pub fn expected_total(odds: &Odds) -> String {
    format!("A turn is expected to score {} points.", decimal(odds.mean))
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

pub fn for_visitors(visitors: u64) -> String {
    format!("For {}", count(visitors, reports::VISITOR))
}

pub fn save_question(name: &Label) -> String {
    format!("Save these changes to {name}, and open it? Its day so far is kept.")
}

/// Warns of the first prize whose stock may not last, if there is one.
pub fn shortage(forecast: &Forecast, stall: &StallRules) -> Option<String> {
    forecast.prizes.iter().find_map(|prize| {
        let rung = stall.prizes.iter().find(|rung| rung.label == prize.label)?;
        let have = rung.stock?;
        let need = stock(prize.highest_probability, stall.visitors * forecast.chances);
        (have < need).then(|| {
            format!("{} may run out: stock {}, buy {}.", prize.label, Grouped(have), Grouped(need))
        })
    })
}

/// Tells an operator who has opened the classic stall where to find their own.
pub fn is_elsewhere(name: &Label) -> String {
    format!("This is the classic stall. {name} is under Stall on the menu.")
}
