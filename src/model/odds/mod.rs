//! Exact odds and observed counts, in one shape for every game.

pub mod prediction;
pub mod prizes;
pub mod sample;
pub mod sampler;
mod stages;
pub mod statistics;

use crate::model::money::is_win;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use crate::model::amount::Amount;
use crate::model::label::Label;

pub type Fraction = BigRational;

/// Of a total in hundredths. A whole total is divided as it stands, so that no digit of the result moves.
fn average(total: u128, rounds: u64) -> f64 {
    ((total / 100) as f64 + (total % 100) as f64 / 100.0) / rounds as f64
}

pub fn to_float(fraction: &Fraction) -> f64 {
    fraction.to_f64().unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// The landing pocket, the credits that a spin pays, or the number of hits.
    pub value: Amount,
    pub pays: Amount,
    /// Out of all the ways that the odds count, not reduced.
    pub ways: BigInt,
    pub prize: Option<Label>,
    pub chance: Fraction,
    pub probability: f64,
}

impl Outcome {
    /// An outcome that comes about in `ways` out of `all`.
    pub fn new(value: Amount, pays: Amount, ways: BigInt, all: &BigInt) -> Self {
        let chance = Fraction::new(ways.clone(), all.clone());
        Self { value, pays, ways, prize: None, probability: to_float(&chance), chance }
    }
}

/// Every outcome of one round, in rising order of value.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub price: Amount,
    pub outcomes: Vec<Outcome>,
    /// Also the fair price.
    pub expected_pay: Fraction,
    pub mean: f64,
}

impl Odds {
    pub fn new(price: Amount, outcomes: Vec<Outcome>) -> Self {
        let expected_pay = outcomes.iter().map(|o| &o.chance * o.pays.to_fraction()).sum();
        Self { price, outcomes, mean: to_float(&expected_pay), expected_pay }
    }

    /// What one outcome adds to the variance.
    pub fn squared_gap(&self, outcome: &Outcome) -> f64 {
        outcome.probability * (outcome.pays.to_float() - self.mean).powi(2)
    }

    pub fn variance(&self) -> f64 {
        self.outcomes.iter().map(|outcome| self.squared_gap(outcome)).sum()
    }

    pub fn standard_deviation(&self) -> f64 {
        self.variance().sqrt()
    }

    /// How many equally likely ways a round can go.
    pub fn all_ways(&self) -> BigInt {
        self.outcomes.iter().map(|outcome| &outcome.ways).sum()
    }

    /// Of the outcomes in these places.
    pub fn chance_of(&self, places: std::ops::RangeInclusive<usize>) -> Fraction {
        self.outcomes[places].iter().map(|outcome| &outcome.chance).sum()
    }

    /// The share of the price that comes back on average. A free game has none.
    pub fn payback(&self) -> Option<f64> {
        (!self.price.is_zero()).then(|| self.mean / self.price.to_float())
    }

    /// `Greater` favours the player, `Less` the house.
    pub fn favour(&self) -> std::cmp::Ordering {
        self.expected_pay.cmp(&self.price.to_fraction())
    }

    pub fn chance_of_at_least(&self, pays: Amount) -> f64 {
        self.outcomes.iter().filter(|o| o.pays >= pays).map(|o| o.probability).sum()
    }

    pub fn chance_of_win(&self) -> f64 {
        let wins = self.outcomes.iter().filter(|o| is_win(self.price, o.pays));
        to_float(&wins.map(|o| &o.chance).sum())
    }

    /// Where the outcome with this value stands in the list.
    pub fn index_of(&self, value: Amount) -> usize {
        self.outcomes.partition_point(|outcome| outcome.value < value)
    }
}

/// How often each outcome came up, by its place in the odds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(Vec<u64>);

impl Tally {
    pub fn one(index: usize) -> Self {
        let mut tally = Self::default();
        tally.record(index, 1);
        tally
    }

    pub fn of(counts: impl IntoIterator<Item = u64>) -> Self {
        let mut counts = Vec::from_iter(counts);
        counts.truncate(counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1));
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

    /// In hundredths.
    pub fn total_pay(&self, odds: &Odds) -> u128 {
        self.0.iter().zip(&odds.outcomes).map(|(&n, o)| u128::from(n) * o.pays.hundredths()).sum()
    }

    pub fn mean_pay(&self, odds: &Odds) -> Option<f64> {
        let rounds = self.rounds();
        (rounds > 0).then(|| average(self.total_pay(odds), rounds))
    }
}
