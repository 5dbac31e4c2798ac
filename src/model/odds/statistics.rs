//! What a tally says about the odds that it was drawn from.

use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::Outcome;
use crate::model::odds::{Odds, Tally};

/// The chi-square test needs about this many expected in each group.
const SMALLEST_EXPECTED: f64 = 5.0;
/// 95 in 100 averages lie within this many standard errors of the expected value.
const FUNNEL_WIDTH: f64 = 1.96;

/// The mean pay, its standard deviation, and the standard error of the mean, where each exists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub mean: Option<f64>,
    pub deviation: Option<f64>,
    pub error: Option<f64>,
}

impl Spread {
    pub fn observed(tally: &Tally, odds: &Odds) -> Self {
        let (rounds, mean) = (tally.rounds(), tally.mean_pay(odds));
        let deviation = mean.filter(|_| rounds > 1).map(|mean| {
            let squares = (odds.outcomes.iter().enumerate())
                .map(|(index, o)| tally.count(index) as f64 * (o.pays.to_float() - mean).powi(2));
            (squares.sum::<f64>() / (rounds - 1) as f64).sqrt()
        });
        Self::new(mean, deviation, rounds)
    }

    pub fn theory(odds: &Odds, rounds: u64) -> Self {
        Self::new(Some(odds.mean), Some(odds.standard_deviation()), rounds)
    }

    fn new(mean: Option<f64>, deviation: Option<f64>, rounds: u64) -> Self {
        let error = deviation.filter(|_| rounds > 0).map(|d| d / (rounds as f64).sqrt());
        Self { mean, deviation, error }
    }
}

/// Half the width of the 95% funnel after this many rounds.
pub fn funnel(deviation: f64, rounds: f64) -> f64 {
    FUNNEL_WIDTH * deviation / rounds.sqrt()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub chi_square: f64,
    pub degrees: usize,
    pub p_value: f64,
    /// Whether rare outcomes were counted together.
    pub pooled: bool,
}

/// Pearson's test. `None` while there are too few rounds to make two groups.
pub fn fit(tally: &Tally, odds: &Odds) -> Option<Fit> {
    let rounds = tally.rounds() as f64;
    let mut cells: Vec<(f64, f64)> = (odds.outcomes.iter().enumerate())
        .filter(|(_, outcome)| outcome.probability > 0.0)
        .map(|(index, outcome)| (outcome.probability * rounds, tally.count(index) as f64))
        .collect();
    cells.sort_by(|a, b| a.0.total_cmp(&b.0));
    let groups = pool(&cells);
    let degrees = groups.len().checked_sub(1)?;
    let chi_square =
        groups.iter().map(|(expected, seen)| (seen - expected).powi(2) / expected).sum();
    let p_value = ChiSquared::new(degrees as f64).ok()?.sf(chi_square);
    Some(Fit { chi_square, degrees, p_value, pooled: groups.len() < cells.len() })
}

/// Joins (expected, seen) cells, rarest first, until each group expects enough.
fn pool(cells: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let mut groups: Vec<(f64, f64)> = Vec::new();
    for &(expected, seen) in cells {
        match groups.last_mut().filter(|group| group.0 < SMALLEST_EXPECTED) {
            Some(group) => *group = (group.0 + expected, group.1 + seen),
            None => groups.push((expected, seen)),
        }
    }
    if let [.., before, last] = &mut groups[..]
        && last.0 < SMALLEST_EXPECTED
    {
        *before = (before.0 + last.0, before.1 + last.1);
        groups.pop();
    }
    groups
}

/// The large pay whose absence drags an average down the most, with its share of the expected pay.
pub fn missing_jackpot<'a>(tally: &Tally, odds: &'a Odds) -> Option<(&'a Outcome, f64)> {
    const FEWEST_ROUNDS: u64 = 100;
    const LEAST_SHARE: f64 = 0.05;
    let unseen =
        odds.outcomes.iter().enumerate().filter(|&(index, outcome)| {
            tally.count(index) == 0 && outcome.pays.to_float() > odds.mean
        });
    let shares = unseen
        .map(|(_, outcome)| (outcome, outcome.probability * outcome.pays.to_float() / odds.mean));
    shares
        .filter(|&(_, share)| share >= LEAST_SHARE && tally.rounds() >= FEWEST_ROUNDS)
        .max_by(|a, b| a.1.total_cmp(&b.1))
}

/// The height at `value` of the normal curve with the mean and the variance of the odds, if they vary.
pub fn normal_curve(odds: &Odds) -> Option<impl Fn(f64) -> f64 + use<>> {
    let normal = statrs::distribution::Normal::new(odds.mean, odds.standard_deviation()).ok()?;
    Some(move |value| statrs::distribution::Continuous::pdf(&normal, value))
}
