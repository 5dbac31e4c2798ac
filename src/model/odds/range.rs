//! Reads a range of outcomes, as a question in a textbook would put it.

use std::ops::RangeInclusive;

use super::Odds;
use crate::model::amount::Amount;
use crate::model::refusal::Refusal;

/// A test of an outcome's value against a bound.
type Comparison = fn(&Amount, &Amount) -> bool;

/// The words that may stand before a bound. A sign comes before any shorter one that it starts with.
const COMPARISONS: [(&str, Comparison); 9] = [
    ("at least", Amount::ge),
    (">=", Amount::ge),
    ("more than", Amount::gt),
    (">", Amount::gt),
    ("at most", Amount::le),
    ("<=", Amount::le),
    ("less than", Amount::lt),
    ("fewer than", Amount::lt),
    ("<", Amount::lt),
];

/// Reads `3`, `3 to 5`, `at least 1,000` or `> 11000`, and returns the places of those outcomes in
/// the odds.
pub fn parse(text: &str, odds: &Odds) -> Result<RangeInclusive<usize>, Refusal> {
    let text = text.trim().to_lowercase();
    for (words, comparison) in COMPARISONS {
        if let Some(bound) = text.strip_prefix(words) {
            let bound = Amount::parse(bound).map_err(|_| Refusal::NotARange)?;
            return beyond(bound, comparison, odds).ok_or(Refusal::EmptyRange);
        }
    }
    // A comma is a part of a number if it can be, and otherwise stands between the two ends.
    let range = between(&text, &[' '], odds).or_else(|| between(&text, &[' ', ','], odds));
    range.ok_or(Refusal::NotARange)
}

fn beyond(bound: Amount, comparison: Comparison, odds: &Odds) -> Option<RangeInclusive<usize>> {
    let first = odds.outcomes.iter().position(|outcome| comparison(&outcome.value, &bound))?;
    let last = odds.outcomes.iter().rposition(|outcome| comparison(&outcome.value, &bound))?;
    Some(first..=last)
}

fn between(text: &str, separators: &[char], odds: &Odds) -> Option<RangeInclusive<usize>> {
    let place_of = |word: &str| {
        let value = Amount::parse(word).ok()?;
        odds.outcomes.iter().position(|outcome| outcome.value == value)
    };
    let words = text.split(separators).filter(|word| !word.is_empty() && *word != "to");
    let places: Vec<Option<usize>> = words.map(place_of).collect();
    match places[..] {
        [Some(only)] => Some(only..=only),
        [Some(first), Some(last)] => Some(first.min(last)..=first.max(last)),
        _ => None,
    }
}
