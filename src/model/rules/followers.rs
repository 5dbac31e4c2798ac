//! The values that must change with another, so that the rules stay valid.

use super::field::{FieldValue, RuleField};
use super::{Rules, limits};
use crate::model::amount::Amount;

/// A field, and the value that it must take.
pub type Follower = (RuleField, FieldValue);

/// Returns what else must change for a field to take a value. The rules stay valid all along if
/// these changes are made first.
pub fn followers(rules: &Rules, field: RuleField, value: &FieldValue) -> Vec<Follower> {
    match (field, value) {
        (RuleField::Numbers, &FieldValue::Whole(numbers, _)) => within_numbers(rules, numbers),
        (RuleField::Draws | RuleField::Spots, &FieldValue::Whole(count, _))
            if count > rules.keno.numbers.into() =>
        {
            vec![(RuleField::Numbers, FieldValue::Whole(count, limits::NUMBERS))]
        }
        (RuleField::DiscPrice | RuleField::SpinPrice, &FieldValue::Amount(price))
            if price > rules.starting_credits =>
        {
            let enough = price.whole_part() + u64::from(!price.is_whole());
            vec![(RuleField::StartingCredits, FieldValue::Whole(enough, limits::STARTING_CREDITS))]
        }
        (RuleField::StartingCredits, &FieldValue::Whole(credits, _)) => {
            within_credits(rules, Amount::whole(credits))
        }
        (RuleField::Weight(symbol), FieldValue::Whole(0, _)) => other_symbols(rules, symbol),
        _ => Vec::new(),
    }
}

/// Lowers Keno's draws and picks to fit so many numbers. The picks go to a count with a pay table.
fn within_numbers(rules: &Rules, numbers: u64) -> Vec<Follower> {
    let keno = &rules.keno;
    let mut followers = Vec::new();
    if u64::from(keno.draws) > numbers {
        followers.push((RuleField::Draws, FieldValue::Whole(numbers, limits::DRAWS)));
    }
    let mut offered = keno.pays.keys().copied().map(u64::from);
    if u64::from(keno.spots) > numbers
        && let Some(spots) = offered.rfind(|&spots| spots <= numbers)
    {
        followers.push((RuleField::Spots, FieldValue::Whole(spots, limits::SPOTS)));
    }
    followers
}

/// Lowers each price that the starting credits could not pay.
fn within_credits(rules: &Rules, credits: Amount) -> Vec<Follower> {
    let prices =
        [(RuleField::DiscPrice, rules.plinko.price), (RuleField::SpinPrice, rules.slots.price)];
    let too_high = prices.into_iter().filter(|&(_, price)| price > credits);
    too_high.map(|(field, _)| (field, FieldValue::Amount(credits))).collect()
}

/// Brings the other symbols back, if the one that is being taken off the reels was the only one.
fn other_symbols(rules: &Rules, symbol: usize) -> Vec<Follower> {
    let weights = rules.slots.weights;
    let others = (0..weights.len()).filter(|&other| other != symbol);
    if others.clone().any(|other| weights[other] > 0) {
        return Vec::new();
    }
    others.map(|other| (RuleField::Weight(other), FieldValue::Whole(1, limits::WEIGHT))).collect()
}
