//! Exact odds and observed counts, in one shape for every game.

pub mod bins;
pub mod convolution;
pub mod counts;
pub mod experiment;
pub mod prediction;
pub mod prizes;
pub mod range;
pub mod sample;
pub mod sampler;
pub mod stages;
pub mod statistics;
pub mod sum;

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

use crate::model::amount::Amount;
use crate::model::label::Label;
use crate::model::money::is_win;

/// An exact fraction of any size.
pub type Fraction = BigRational;

/// Returns the average in credits or points of a total that is given in hundredths.
fn average(hundredths: u128, rounds: u64) -> f64 {
    // The whole part is converted by itself, so that a whole total gains no rounding error.
    let total = (hundredths / 100) as f64 + (hundredths % 100) as f64 / 100.0;
    total / rounds as f64
}

pub fn to_float(fraction: &Fraction) -> f64 {
    fraction.to_f64().unwrap_or_default()
}

/// Returns `ways` out of `all` as a float, which is 0 or 1 only if the chance is exactly that. The
/// rarest totals of many rounds are too rare for a float, and must not be called impossible.
pub fn share_of_ways(ways: &BigInt, all: &BigInt) -> f64 {
    let share = to_float(&Fraction::new_raw(ways.clone(), all.clone()));
    let is_uncertain = !ways.is_zero() && ways != all;
    if is_uncertain { share.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON) } else { share }
}

/// One way in which a round can end, with its pay and its chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// The landing pocket, the credits that a spin pays, the number of hits, or a total.
    pub value: Amount,
    pub pays: Amount,
    /// The number of ways in which it comes about, out of [`Odds::all_ways`].
    pub ways: BigInt,
    /// On a board, the number of different paths that lead to it, however likely each one is.
    pub paths: Option<u64>,
    pub prize: Option<Label>,
    pub chance: Fraction,
    /// The chance, rounded to a float.
    pub probability: f64,
}

impl Outcome {
    /// Returns an outcome that comes about in `ways` out of `all`.
    pub fn new(value: Amount, pays: Amount, ways: BigInt, all: &BigInt) -> Self {
        let chance = Fraction::new(ways.clone(), all.clone());
        Self { value, pays, ways, paths: None, prize: None, probability: to_float(&chance), chance }
    }

    pub fn is_possible(&self) -> bool {
        !self.ways.is_zero()
    }

    /// Returns the probability, kept above 0 for an outcome that is too rare for a float.
    pub fn shown_probability(&self) -> f64 {
        if self.is_possible() { self.probability.max(f64::MIN_POSITIVE) } else { 0.0 }
    }
}

/// Every outcome of one round, or every total of several, in rising order of value.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub price: Amount,
    pub outcomes: Vec<Outcome>,
    /// The exact average pay, which is also the fair price.
    pub expected_pay: Fraction,
    /// The expected pay, rounded to a float.
    pub mean: f64,
    /// If the outcomes are totals, this is how many rounds each of them adds up.
    pub summed: Option<u8>,
}

impl Odds {
    pub fn new(price: Amount, outcomes: Vec<Outcome>) -> Self {
        // Whole numbers are added, because reducing a long fraction at every step is slow.
        let all_ways: BigInt = outcomes.iter().map(|outcome| &outcome.ways).sum();
        let hundredths = outcomes.iter().map(|outcome| &outcome.ways * outcome.pays.hundredths());
        let expected_pay = Fraction::new(hundredths.sum(), all_ways * 100);
        Self { price, outcomes, mean: to_float(&expected_pay), expected_pay, summed: None }
    }

    /// Returns what one outcome adds to the variance.
    pub fn variance_term(&self, outcome: &Outcome) -> f64 {
        outcome.probability * (outcome.pays.to_float() - self.mean).powi(2)
    }

    /// Returns the same as [`Self::variance_term`], worked out exactly and only then made a float.
    /// It is slower, and is for figures that a class may check by hand.
    pub fn careful_variance_term(&self, outcome: &Outcome) -> f64 {
        let gap = outcome.pays.to_fraction() - &self.expected_pay;
        let numerator = outcome.chance.numer() * gap.numer().pow(2);
        let denominator = outcome.chance.denom() * gap.denom().pow(2);
        to_float(&Fraction::new_raw(numerator, denominator))
    }

    pub fn variance(&self) -> f64 {
        self.outcomes.iter().map(|outcome| self.variance_term(outcome)).sum()
    }

    pub fn standard_deviation(&self) -> f64 {
        self.variance().sqrt()
    }

    /// Returns the number of equally likely ways in which a round can go.
    pub fn all_ways(&self) -> BigInt {
        self.outcomes.iter().map(|outcome| &outcome.ways).sum()
    }

    /// Returns the number of different paths that a disc can take, if the game has a board.
    pub fn all_paths(&self) -> Option<u64> {
        self.outcomes.iter().map(|outcome| outcome.paths).sum()
    }

    /// Returns whether a tilt or a wall gives some outcome a chance that is not its share of the
    /// paths.
    pub fn has_uneven_paths(&self) -> bool {
        let Some(all) = self.all_paths() else { return false };
        self.outcomes.iter().any(|outcome| {
            let paths = outcome.paths.unwrap_or_default();
            outcome.chance != Fraction::new(paths.into(), all.into())
        })
    }

    /// Returns the combined chance of the outcomes at these places in the list.
    pub fn chance_of(&self, places: RangeInclusive<usize>) -> Fraction {
        let ways = self.outcomes[places].iter().map(|outcome| &outcome.ways).sum();
        Fraction::new(ways, self.all_ways())
    }

    /// Returns the chance of each outcome or any later one, and then a last chance of 0.
    pub fn chances_from_each(&self) -> Vec<f64> {
        let all = self.all_ways();
        let mut left = all.clone();
        let mut chances = vec![1.0];
        for outcome in &self.outcomes {
            left -= &outcome.ways;
            chances.push(share_of_ways(&left, &all));
        }
        chances
    }

    /// Returns the share of the price that comes back on average, or `None` for a free game.
    pub fn payback(&self) -> Option<f64> {
        (!self.price.is_zero()).then(|| self.mean / self.price.to_float())
    }

    /// Compares the expected pay with the price. `Greater` favours the player, and `Less` the
    /// house.
    pub fn favour(&self) -> Ordering {
        self.expected_pay.cmp(&self.price.to_fraction())
    }

    pub fn chance_of_at_least(&self, pays: Amount) -> f64 {
        let enough = self.outcomes.iter().filter(|outcome| outcome.pays >= pays);
        enough.map(|outcome| outcome.probability).sum()
    }

    pub fn chance_of_win(&self) -> f64 {
        let wins = self.outcomes.iter().filter(|outcome| is_win(self.price, outcome.pays));
        share_of_ways(&wins.map(|outcome| &outcome.ways).sum(), &self.all_ways())
    }

    /// Returns the place in the list of the outcome that has this value.
    pub fn index_of(&self, value: Amount) -> usize {
        self.outcomes.partition_point(|outcome| outcome.value < value)
    }
}

/// How often each outcome came up, by its place in the odds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(Vec<u64>);

impl Tally {
    /// Returns the tally of a single round.
    pub fn one(index: usize) -> Self {
        let mut tally = Self::default();
        tally.record(index, 1);
        tally
    }

    /// Returns the tally with these counts. It drops zeros from the end, so that tallies of the
    /// same rounds compare as equal.
    pub fn of(counts: impl IntoIterator<Item = u64>) -> Self {
        let mut counts: Vec<u64> = counts.into_iter().collect();
        while counts.last() == Some(&0) {
            counts.pop();
        }
        Self(counts)
    }

    pub fn record(&mut self, index: usize, times: u64) {
        if self.0.len() <= index {
            self.0.resize(index + 1, 0);
        }
        self.0[index] += times;
    }

    pub fn add(&mut self, other: &Self) {
        for (index, &times) in other.0.iter().enumerate() {
            self.record(index, times);
        }
    }

    pub fn count(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    pub fn rounds(&self) -> u64 {
        self.0.iter().sum()
    }

    /// Returns the total pay of all the rounds, in hundredths.
    pub fn total_pay(&self, odds: &Odds) -> u128 {
        let counted = self.0.iter().zip(&odds.outcomes);
        counted.map(|(&times, outcome)| u128::from(times) * outcome.pays.hundredths()).sum()
    }

    /// Returns the share of the rounds that were wins, if there were any rounds.
    pub fn share_of_wins(&self, odds: &Odds) -> Option<f64> {
        let counted = self.0.iter().zip(&odds.outcomes);
        let winning = counted.filter(|(_, outcome)| is_win(odds.price, outcome.pays));
        let wins: u64 = winning.map(|(times, _)| times).sum();
        let rounds = self.rounds();
        (rounds > 0).then(|| wins as f64 / rounds as f64)
    }

    pub fn mean_pay(&self, odds: &Odds) -> Option<f64> {
        let rounds = self.rounds();
        (rounds > 0).then(|| average(self.total_pay(odds), rounds))
    }
}
