//! Tests the planning of a stall's day against days that are played out.

use std::task::Poll;

use super::effort::sample;
use super::{arcade, fete, rules};
use crate::model::amount::Amount;
use crate::model::games::plinko::DropSlot;
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::rules::Rules;
use crate::model::rules::draft::Draft;
use crate::model::rules::field::{FieldValue, RuleField};
use crate::model::stall::fit::{Fit, Fitter, Misfit};
use crate::model::stall::forecaster::Forecaster;
use crate::model::stall::{Ledger, StallRules};

/// Returns the classic board with prizes of these stocks, and then one that has no limit.
fn stocked(visitors: u64, stocks: &[u64]) -> Rules {
    let mut text = format!("[stall]\nvisitors = {visitors}\n");
    for (place, stock) in stocks.iter().enumerate() {
        text += &format!("[[stall.prizes]]\nlabel = 'P{place}'\nstock = {stock}\n");
    }
    rules(&(text + "[[stall.prizes]]\nlabel = 'Sticker'"))
}

fn fit(rules: &Rules) -> Result<Fit, Misfit> {
    let mut fitter = Fitter::new(rules)?;
    loop {
        if let Poll::Ready(ending) = fitter.work() {
            return ending;
        }
    }
}

fn fitted(mut rules: Rules) -> Rules {
    let fit = fit(&rules).unwrap();
    rules.stall.discs = fit.discs;
    for (prize, level) in rules.stall.prizes.iter_mut().zip(fit.levels) {
        prize.from = level;
    }
    rules
}

/// What came of many days, for prizes that are listed from the top down.
struct Days {
    /// The share of days on which a winner of each prize found that it had gone.
    short: Vec<f64>,
    mean_cost: f64,
}

fn play_days(rules: &Rules, from: DropSlot, days: u32) -> Days {
    let Rules { plinko: board, stall, .. } = rules;
    let mut stream = Stream::new(Seed(from.number().into()), Purpose::Simulation);
    let mut played = Days { short: vec![0.0; stall.prizes.len()], mean_cost: 0.0 };
    for _ in 0..days {
        let mut asked = vec![0; stall.prizes.len()];
        for _ in 0..stall.visitors {
            let disc = |_| board.values()[board.drop_disc(from, &mut stream).pocket()];
            let total: Amount = (0..stall.discs).map(disc).sum();
            for (prize, asked) in stall.prizes.iter().zip(&mut asked) {
                *asked += u64::from(total >= prize.from);
                if total >= prize.from && prize.stock.is_none_or(|stock| *asked <= stock) {
                    played.mean_cost += prize.cost.unwrap_or_default().to_float() / f64::from(days);
                    break;
                }
            }
        }
        for (place, prize) in stall.prizes.iter().enumerate() {
            if prize.stock.is_some_and(|stock| asked[place] > stock) {
                played.short[place] += 1.0 / f64::from(days);
            }
        }
    }
    played
}

#[test]
fn fitted_stocks_last_95_days_in_100_from_every_slot() {
    for rules in [stocked(300, &[5, 60]), stocked(60, &[2, 4, 12, 25])].map(fitted) {
        assert!(rules.stall.prizes.is_sorted_by(|upper, lower| upper.from > lower.from));
        for from in sample(rules.plinko.drop_slots(), 4) {
            let short = play_days(&rules, from, 400).short;
            // This leaves three standard errors for chance.
            assert!(short.iter().all(|&share| share < 0.083), "{from:?}: {short:?}");
        }
    }
}

#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn no_lower_total_would_do_and_a_disc_is_added_only_if_it_must_be() {
    assert_eq!(fit(&stocked(100, &[5, 60])).unwrap().discs, 3);
    let rules = fitted(stocked(300, &[5, 60]));
    assert_eq!(rules.stall.discs, 4);
    assert_eq!(rules.stall.prizes[2].from, Amount::ZERO);
    assert_eq!(rules.stall.prizes[0].from, Amount::whole(18));
    for place in [0, 1] {
        let mut easier = rules.clone();
        easier.stall.prizes[place].from = rules.stall.prizes[place].from - Amount::whole(1);
        let short = play_days(&easier, rules.plinko.middle(), 2000).short;
        assert!(short[place] > 0.05, "{place}: {short:?}");
    }
}

#[test]
fn an_upper_prize_makes_room_for_a_scarcer_one_below_it() {
    let fit = fit(&stocked(100, &[60, 5])).unwrap();
    assert_eq!(fit.discs, 3);
    assert_eq!(fit.levels[..2], [15, 13].map(Amount::whole));
}

#[test]
fn what_it_says_to_buy_is_just_enough() {
    let mut rules = stocked(5000, &[1, 3]);
    let Err(Misfit::Buy(to_buy)) = fit(&rules) else { panic!("the stock should not last") };
    assert_eq!(to_buy.len(), 2);
    for (prize, (_, more)) in rules.stall.prizes.iter_mut().zip(to_buy) {
        prize.stock = prize.stock.map(|stock| stock + more);
    }
    assert!(fit(&rules).is_ok());
    rules.stall.prizes[1].stock = rules.stall.prizes[1].stock.map(|stock| stock - 1);
    assert!(matches!(fit(&rules), Err(Misfit::Buy(to_buy)) if to_buy[0].1 == 1));
}

#[test]
fn a_stall_that_cannot_be_fitted_is_told_why() {
    assert_eq!(fit(&Rules::default()), Err(Misfit::NoPrizes));
    let two = "stall.prizes = [{ label = 'A' }, { label = 'B' }]";
    assert!(matches!(fit(&rules(two)), Err(Misfit::NoStock(prize)) if prize.as_str() == "A"));
    let mut flat = stocked(10, &[5]);
    flat.plinko = rules("plinko.values = [1, 1]").plinko;
    assert_eq!(fit(&flat), Err(Misfit::TooFewTotals));
}

#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn the_cost_of_a_day_allows_for_stock_that_runs_out() {
    let mut rules = fete();
    let forecast = Forecaster::default().finish(&rules, 3).unwrap();
    for visitors in [100, 200, 300] {
        rules.stall.visitors = visitors;
        let played = play_days(&rules, rules.plinko.middle(), 2000).mean_cost;
        let expected = forecast.day_cost(visitors).usual;
        assert!((played / expected - 1.0).abs() < 0.02, "{visitors}: {played} and {expected}");
    }
    assert!(forecast.day_cost(300).usual < 0.7 * 300.0 * forecast.cost);
}

#[test]
fn a_prize_cannot_be_won_unless_a_total_or_a_prize_that_runs_out_leads_to_it() {
    for (upper, lower, unwinnable) in [
        ("from = 16", "from = 0", Some("A")),
        ("from = 15", "from = 14", Some("B")),
        ("from = 9", "from = 9", Some("B")),
        ("from = 9, stock = 1", "from = 9", None),
        ("from = 9", "stock = 0", Some("B")),
    ] {
        let text =
            format!("stall.prizes = [{{ label = 'A', {upper} }}, {{ label = 'B', {lower} }}]");
        let forecast = Forecaster::default().finish(&rules(&text), 3).unwrap();
        assert_eq!(forecast.unwinnable().map(|prize| prize.label.as_str()), unwinnable, "{text}");
    }
}

#[test]
fn new_prizes_come_in_the_order_of_their_list() {
    let mut draft = Draft::new(Rules::default(), String::new());
    for levels in [&[11][..], &[11, 0], &[11, 7, 0], &[11, 7, 4, 0]] {
        let count = FieldValue::Whole(levels.len() as u64, StallRules::STOCK);
        draft = draft.with(RuleField::Prizes, &count).unwrap();
        let needs = draft.rules().stall.prizes.iter().map(|prize| prize.from.whole_part());
        assert_eq!(needs.collect::<Vec<_>>(), levels);
    }
}

#[test]
fn a_currency_and_the_visitors_are_checked_and_written_back() {
    let rules = rules("stall = { currency = '£', visitors = 300 }");
    assert_eq!(super::rules(&rules.to_file()), rules);
    for bad in ["stall.currency = 'pounds'", "stall.visitors = 0"] {
        assert!(Rules::read(bad.as_bytes(), "test").is_err(), "{bad}");
    }
}

#[test]
fn a_void_is_listed_all_day_however_many_turns_follow() {
    let rules = fete();
    let mut arcade = arcade(&rules, 1);
    for number in 1..=150 {
        let mut turn = Ledger::default().next_turn(&rules.stall, 1);
        arcade.drop_at_stall(&mut turn, rules.plinko.middle());
        if number % 70 == 2 {
            arcade.void_turn(number);
        }
    }
    let voids = arcade.progress().stall.voids().map(|receipt| receipt.number);
    assert_eq!(voids.collect::<Vec<_>>(), [2, 72, 142]);
}
