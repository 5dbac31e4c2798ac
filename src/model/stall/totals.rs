//! The totals that the discs of a turn can make, added up a disc at a time.

use std::collections::BTreeMap;
use std::ops::{AddAssign, Mul};

use num_traits::{One, Zero};

use crate::model::amount::Amount;
use crate::model::refusal::Refusal;

/// The most additions that may be spent on working out one distribution of totals.
pub const MOST_SUMS: usize = 500_000;

/// The weight of each total that the discs so far can make. A weight is a chance or a number of
/// ways.
#[derive(Clone)]
pub struct Totals<W> {
    /// The weight of each pay of one disc.
    disc: BTreeMap<Amount, W>,
    /// Totals above this count as this.
    top: Amount,
    /// The totals in rising order.
    pub weights: Vec<(Amount, W)>,
    pub discs: u8,
    /// The additions that have been spent so far.
    sums: usize,
    /// The most additions that may be spent in all.
    pub most_sums: usize,
}

impl<W> Totals<W>
where
    W: Zero + One + AddAssign,
    for<'a> &'a W: Mul<Output = W>,
{
    /// Returns the totals of no discs, given the weight of each pay of one.
    pub fn new(pays: impl Iterator<Item = (Amount, W)>, top: Amount) -> Self {
        let mut disc = BTreeMap::new();
        for (pay, weight) in pays.filter(|(_, weight)| !weight.is_zero()) {
            *disc.entry(pay).or_insert_with(W::zero) += weight;
        }
        Self {
            disc,
            top,
            weights: vec![(Amount::ZERO, W::one())],
            discs: 0,
            sums: 0,
            most_sums: MOST_SUMS,
        }
    }

    /// Adds one more disc, and returns how many additions that took.
    pub fn add_disc(&mut self) -> Result<usize, Refusal> {
        let sums = self.weights.len() * self.disc.len();
        if self.sums + sums > self.most_sums {
            return Err(Refusal::TooManyTotals);
        }
        let mut weights = Vec::new();
        for (&pay, weight) in self.disc.iter().rev() {
            let with_pay =
                |(total, so_far): &(Amount, W)| ((*total + pay).min(self.top), so_far * weight);
            weights = merged(weights, self.weights.iter().map(with_pay));
        }
        self.weights = weights;
        self.discs += 1;
        self.sums += sums;
        Ok(sums)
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
