//! Exact odds and observed counts, in one shape for every game.

pub mod prizes;
pub mod sample;
pub mod sampler;
pub mod statistics;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use crate::model::label::Label;

pub type Fraction = BigRational;

pub fn to_float(fraction: &Fraction) -> f64 {
    fraction.to_f64().unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// The landing slot, the credits that a spin pays, or the number of hits.
    pub value: u64,
    pub pays: u64,
    pub prize: Option<Label>,
    pub chance: Fraction,
    pub probability: f64,
}

impl Outcome {
    /// An outcome that comes about in `ways` out of `all`.
    pub fn new(value: u64, pays: u64, ways: BigInt, all: &BigInt) -> Self {
        let chance = Fraction::new(ways, all.clone());
        Self { value, pays, prize: None, probability: to_float(&chance), chance }
    }
}

/// Every outcome of one round, in rising order of value.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub price: u64,
    pub outcomes: Vec<Outcome>,
    /// Also the fair price.
    pub expected_pay: Fraction,
    pub mean: f64,
}

impl Odds {
    pub fn new(price: u64, outcomes: Vec<Outcome>) -> Self {
        let expected_pay = outcomes.iter().map(|o| &o.chance * BigInt::from(o.pays)).sum();
        Self { price, outcomes, mean: to_float(&expected_pay), expected_pay }
    }

    pub fn standard_deviation(&self) -> f64 {
        let square = |o: &Outcome| o.probability * (o.pays as f64 - self.mean).powi(2);
        self.outcomes.iter().map(square).sum::<f64>().sqrt()
    }

    /// The share of the price that comes back on average. A free game has none.
    pub fn payback(&self) -> Option<f64> {
        (self.price > 0).then(|| self.mean / self.price as f64)
    }

    /// `Greater` favours the player, `Less` the house.
    pub fn favour(&self) -> std::cmp::Ordering {
        self.expected_pay.cmp(&Fraction::from_integer(self.price.into()))
    }

    pub fn chance_of_at_least(&self, pays: u64) -> f64 {
        self.outcomes.iter().filter(|o| o.pays >= pays).map(|o| o.probability).sum()
    }

    /// Where the outcome with this value stands in the list.
    pub fn index_of(&self, value: u64) -> usize {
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

    pub fn total_pay(&self, odds: &Odds) -> u128 {
        self.0.iter().zip(&odds.outcomes).map(|(&n, o)| u128::from(n) * u128::from(o.pays)).sum()
    }

    pub fn mean_pay(&self, odds: &Odds) -> Option<f64> {
        let rounds = self.rounds();
        (rounds > 0).then(|| self.total_pay(odds) as f64 / rounds as f64)
    }
}
