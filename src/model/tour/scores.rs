//! The chance of each score that a drop can make.

use std::mem;

/// The chance of each score, held at the index of that score.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreOdds(Vec<f64>);

impl ScoreOdds {
    pub(super) fn add(&mut self, score: u32, chance: f64) {
        let score = score as usize;
        if self.0.len() <= score {
            self.0.resize(score + 1, 0.0);
        }
        self.0[score] += chance;
    }

    /// Returns each score that can happen, with its chance.
    pub fn iter(&self) -> impl Iterator<Item = (u32, f64)> {
        (0..).zip(self.0.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    /// Returns the odds of the sum of two discs that fall independently.
    pub(super) fn plus(&self, other: &Self) -> Self {
        let others: Vec<(u32, f64)> = other.iter().collect();
        let mut sum = Self::default();
        for (score, chance) in self.iter() {
            for &(other_score, other_chance) in &others {
                sum.add(score + other_score, chance * other_chance);
            }
        }
        sum
    }

    pub fn mean(&self) -> f64 {
        self.iter().map(|(score, chance)| f64::from(score) * chance).sum()
    }

    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        self.iter().map(|(score, chance)| (f64::from(score) - mean).powi(2) * chance).sum()
    }

    /// Returns the chance that so many such discs score at least `needed` in all. It is 0 or 1 only
    /// where that is certain.
    pub fn chance_to_reach(&self, needed: u32, discs: u8) -> f64 {
        let needed = needed as usize;
        let scores: Vec<(u32, f64)> = self.iter().collect();
        // This holds the chance of each total so far. Its last place gathers all that are enough.
        let mut totals = vec![0.0; needed + 1];
        totals[0] = 1.0;
        for _ in 0..discs {
            let before = mem::replace(&mut totals, vec![0.0; needed + 1]);
            let possible = before.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0);
            for (total, chance) in possible {
                for &(score, share) in &scores {
                    totals[needed.min(total + score as usize)] += chance * share;
                }
            }
        }
        let chance_to_fall_short: f64 = totals[..needed].iter().sum();
        if chance_to_fall_short == 0.0 { 1.0 } else { totals[needed].min(1.0 - f64::EPSILON) }
    }
}
