//! The totals that several rounds can make, added up a round at a time.

use std::collections::BTreeMap;
use std::ops::{AddAssign, Mul};

use num_traits::{One, Zero};

use crate::model::amount::Amount;
use crate::model::refusal::Refusal;

/// The most additions that may be spent on working out the totals of a stall's turn.
pub const MOST_SUMS: usize = 500_000;

/// The weight of each total that the rounds so far can make. A weight is a chance or a number of
/// ways.
#[derive(Clone)]
pub struct Convolution<W> {
    /// The weight of each pay of one round.
    round: BTreeMap<Amount, W>,
    /// Totals above this count as this.
    top: Amount,
    /// The totals in rising order.
    pub weights: Vec<(Amount, W)>,
    pub rounds: u8,
    /// The additions that have been spent so far.
    sums: usize,
}

impl<W> Convolution<W>
where
    W: Zero + One + AddAssign,
    for<'a> &'a W: Mul<Output = W>,
{
    /// Returns the totals of no rounds, given the weight of each pay of one.
    pub fn new(pays: impl Iterator<Item = (Amount, W)>, top: Amount) -> Self {
        let mut round = BTreeMap::new();
        for (pay, weight) in pays.filter(|(_, weight)| !weight.is_zero()) {
            *round.entry(pay).or_insert_with(W::zero) += weight;
        }
        Self { round, top, weights: vec![(Amount::ZERO, W::one())], rounds: 0, sums: 0 }
    }

    /// Adds one more round, and returns how many additions that took.
    pub fn add_round(&mut self) -> usize {
        let sums = self.sums_for_next_round();
        let mut weights = Vec::new();
        for (&pay, weight) in self.round.iter().rev() {
            let with_pay =
                |(total, so_far): &(Amount, W)| ((*total + pay).min(self.top), so_far * weight);
            weights = merged(weights, self.weights.iter().map(with_pay));
        }
        self.weights = weights;
        self.rounds += 1;
        self.sums += sums;
        sums
    }

    /// Does what [`Self::add_round`] does, unless that would pass [`MOST_SUMS`].
    pub fn try_add_round(&mut self) -> Result<usize, Refusal> {
        if self.sums + self.sums_for_next_round() > MOST_SUMS {
            return Err(Refusal::TooManyTotals);
        }
        Ok(self.add_round())
    }

    fn sums_for_next_round(&self) -> usize {
        self.weights.len() * self.round.len()
    }
}

/// Joins two lists of totals in rising order into one, and adds up the weights of equal totals.
fn merged<W: AddAssign>(
    known: Vec<(Amount, W)>,
    more: impl Iterator<Item = (Amount, W)>,
) -> Vec<(Amount, W)> {
    let mut merged = Vec::with_capacity(known.len());
    let mut known = known.into_iter().peekable();
    for (total, weight) in more {
        while let Some(entry) = known.next_if(|&(known_total, _)| known_total <= total) {
            merged.push(entry);
        }
        match merged.last_mut() {
            Some((last_total, sum)) if *last_total == total => *sum += weight,
            _ => merged.push((total, weight)),
        }
    }
    merged.extend(known);
    merged
}
