//! The chance of each score that a drop can make.

use std::mem;

/// Each score that can happen, from the lowest up, with its chance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreOdds(Vec<(u32, f64)>);

/// Sorts some outcomes, and adds up the chances of those that are the same.
pub(super) fn merged<T: Ord + Copy>(mut outcomes: Vec<(T, f64)>) -> Vec<(T, f64)> {
    outcomes.sort_by_key(|&(outcome, _)| outcome);
    outcomes.dedup_by(|(outcome, chance), (kept, total)| {
        let is_same = outcome == kept;
        if is_same {
            *total += *chance;
        }
        is_same
    });
    outcomes
}

impl ScoreOdds {
    /// Gathers scores that may be in any order, and may be repeated.
    pub(super) fn new(scores: Vec<(u32, f64)>) -> Self {
        Self(merged(scores))
    }

    /// Returns each score that can happen, with its chance.
    pub fn iter(&self) -> impl Iterator<Item = (u32, f64)> {
        self.0.iter().copied()
    }

    pub(super) fn lowest(&self) -> u32 {
        self.0.first().map_or(0, |&(score, _)| score)
    }

    pub(super) fn highest(&self) -> u32 {
        self.0.last().map_or(0, |&(score, _)| score)
    }

    /// Returns the odds of the sum of two discs that fall independently.
    pub(super) fn plus(&self, other: &Self) -> Self {
        let mut sums = vec![0.0; (self.highest() + other.highest()) as usize + 1];
        for (score, chance) in self.iter() {
            for (other_score, other_chance) in other.iter() {
                sums[(score + other_score) as usize] += chance * other_chance;
            }
        }
        Self((0..).zip(sums).filter(|&(_, chance)| chance > 0.0).collect())
    }

    /// Returns the chance of scoring enough with this disc and the later ones, for each number of
    /// points that may be needed. `later` holds the same for the later discs alone.
    pub(super) fn followed_by(&self, later: &[f64]) -> Vec<f64> {
        let mut chances = vec![0.0; later.len()];
        // This holds the chance of each score, with all that are always enough in its last place.
        let mut alone = vec![0.0; later.len()];
        for (score, share) in self.iter() {
            let score = (score as usize).min(later.len() - 1);
            alone[score] += share;
            for (chance, rest) in chances[score + 1..].iter_mut().zip(&later[1..]) {
                *chance += share * rest;
            }
        }
        let mut enough_alone = 0.0;
        for (chance, share) in chances.iter_mut().zip(alone).rev() {
            enough_alone += share;
            *chance += enough_alone;
        }
        chances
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
        // This holds the chance of each total so far. Its last place gathers all that are enough.
        let mut totals = vec![0.0; needed + 1];
        totals[0] = 1.0;
        for _ in 0..discs {
            let before = mem::replace(&mut totals, vec![0.0; needed + 1]);
            let possible = before.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0);
            for (total, chance) in possible {
                for &(score, share) in &self.0 {
                    totals[needed.min(total + score as usize)] += chance * share;
                }
            }
        }
        let chance_to_fall_short: f64 = totals[..needed].iter().sum();
        if chance_to_fall_short == 0.0 { 1.0 } else { totals[needed].min(1.0 - f64::EPSILON) }
    }
}
