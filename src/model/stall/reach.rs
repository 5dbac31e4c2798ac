//! The chance of reaching each total of a turn, for each way of aiming.

use std::collections::BTreeSet;

use crate::model::amount::Amount;
use crate::model::odds::Odds;
use crate::model::odds::convolution::MOST_SUMS;
use crate::model::refusal::Refusal;

/// The totals that some discs can make, and the chance of scoring at least each of them.
pub struct Reach {
    pub discs: u8,
    /// The totals in rising order.
    pub totals: Vec<Amount>,
    /// The chances for each way of aiming. The first is that of a visitor who picks the best slot
    /// for each disc, knowing their score so far. Each of the others keeps to one slot.
    chances: Vec<Vec<f64>>,
    /// The additions that have been spent for each way of aiming.
    sums: usize,
}

impl Reach {
    /// Returns the reach of no discs, on a board with so many slots.
    pub fn new(slots: usize) -> Self {
        Self { discs: 0, totals: vec![Amount::ZERO], chances: vec![vec![1.0]; slots + 1], sums: 0 }
    }

    pub fn ways_of_aiming(&self) -> usize {
        self.chances.len()
    }

    /// Returns the chance of scoring at least the total at a place in the list.
    pub fn chance(&self, aim: usize, place: usize) -> f64 {
        self.chances[aim].get(place).copied().unwrap_or(0.0)
    }

    /// Returns the reach of one more disc, given the odds of a disc from each slot.
    pub fn with_another_disc(&self, slots: &[Odds]) -> Result<Self, Refusal> {
        let pockets = || slots.iter().flat_map(|odds| &odds.outcomes);
        let possible = pockets().filter(|pocket| pocket.probability > 0.0);
        let pays: BTreeSet<Amount> = possible.map(|pocket| pocket.pays).collect();
        let mut totals = BTreeSet::new();
        for &pay in &pays {
            totals.extend(self.totals.iter().map(|&total| (total + pay).min(Amount::MAX_PRICE)));
            if self.sums + totals.len() * pays.len() > MOST_SUMS {
                return Err(Refusal::TooManyTotals);
            }
        }
        let mut chances = vec![Vec::new(); self.ways_of_aiming()];
        for &total in &totals {
            for (list, chance) in chances.iter_mut().zip(self.chances_of(total, slots)) {
                list.push(chance);
            }
        }
        let sums = self.sums + totals.len() * pays.len();
        Ok(Self { discs: self.discs + 1, totals: totals.into_iter().collect(), chances, sums })
    }

    /// Returns, for each way of aiming, the chance that one disc and then these reach a total.
    fn chances_of(&self, total: Amount, slots: &[Odds]) -> Vec<f64> {
        // Every slot has the same pockets, and each pocket leaves so much still to be scored.
        let pockets = slots.iter().take(1).flat_map(|odds| &odds.outcomes);
        let places: Vec<usize> = pockets
            .map(|pocket| self.totals.partition_point(|&rest| rest + pocket.pays < total))
            .collect();
        let chance_from = |odds: &Odds, aim: usize| -> f64 {
            let pockets = odds.outcomes.iter().zip(&places);
            pockets.map(|(pocket, &place)| pocket.probability * self.chance(aim, place)).sum()
        };
        let mut chances = vec![slots.iter().map(|odds| chance_from(odds, 0)).fold(0.0, f64::max)];
        chances.extend(slots.iter().zip(1..).map(|(odds, aim)| chance_from(odds, aim)));
        chances
    }
}
