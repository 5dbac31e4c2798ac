//! What a tally says about the odds that it was drawn from.

use statrs::distribution::{ChiSquared, Continuous, ContinuousCDF, Normal};

use super::{Odds, Outcome, Tally};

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
    /// Returns the spread of the rounds in a tally.
    pub fn observed(tally: &Tally, odds: &Odds) -> Self {
        let rounds = tally.rounds();
        let mean = tally.mean_pay(odds);
        let deviation = match mean {
            Some(mean) if rounds > 1 => {
                let squares = odds.outcomes.iter().enumerate().map(|(index, outcome)| {
                    tally.count(index) as f64 * (outcome.pays.to_float() - mean).powi(2)
                });
                let variance = squares.sum::<f64>() / (rounds - 1) as f64;
                Some(variance.sqrt())
            }
            _ => None,
        };
        Self::new(mean, deviation, rounds)
    }

    /// Returns the spread that the odds predict for so many rounds.
    pub fn theory(odds: &Odds, rounds: u64) -> Self {
        Self::new(Some(odds.mean), Some(odds.standard_deviation()), rounds)
    }

    pub fn variance(self) -> Option<f64> {
        self.deviation.map(|deviation| deviation * deviation)
    }

    fn new(mean: Option<f64>, deviation: Option<f64>, rounds: u64) -> Self {
        let error = match deviation {
            Some(deviation) if rounds > 0 => Some(deviation / (rounds as f64).sqrt()),
            _ => None,
        };
        Self { mean, deviation, error }
    }
}

/// Returns half the width of the band that holds 95% of the averages after this many rounds.
pub fn funnel(deviation: f64, rounds: f64) -> f64 {
    FUNNEL_WIDTH * deviation / rounds.sqrt()
}

/// The result of a chi-square test of how well a tally fits its odds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChiSquareTest {
    pub chi_square: f64,
    /// The degrees of freedom.
    pub degrees: usize,
    pub p_value: f64,
    /// Whether rare outcomes were counted together.
    pub pooled: bool,
}

/// How often an outcome, or a group of rare ones, was expected and was seen.
#[derive(Clone, Copy)]
struct Group {
    expected: f64,
    seen: f64,
}

impl Group {
    fn is_too_small(self) -> bool {
        self.expected < SMALLEST_EXPECTED
    }

    fn absorb(&mut self, other: Self) {
        self.expected += other.expected;
        self.seen += other.seen;
    }
}

/// Runs Pearson's chi-square test. Returns `None` while there are too few rounds to make two groups.
pub fn fit(tally: &Tally, odds: &Odds) -> Option<ChiSquareTest> {
    let rounds = tally.rounds() as f64;
    let mut outcomes = Vec::new();
    for (index, outcome) in odds.outcomes.iter().enumerate() {
        if outcome.probability > 0.0 {
            let expected = outcome.probability * rounds;
            outcomes.push(Group { expected, seen: tally.count(index) as f64 });
        }
    }
    outcomes.sort_by(|one, other| one.expected.total_cmp(&other.expected));
    let groups = pool(&outcomes);
    let degrees = groups.len().checked_sub(1)?;
    let chi_square =
        groups.iter().map(|Group { expected, seen }| (seen - expected).powi(2) / expected).sum();
    let p_value = ChiSquared::new(degrees as f64).ok()?.sf(chi_square);
    Some(ChiSquareTest { chi_square, degrees, p_value, pooled: groups.len() < outcomes.len() })
}

/// Joins outcomes, which are sorted with the rarest first, until each group is large enough.
fn pool(outcomes: &[Group]) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for &outcome in outcomes {
        match groups.last_mut() {
            Some(group) if group.is_too_small() => group.absorb(outcome),
            _ => groups.push(outcome),
        }
    }
    if let [.., before, last] = &mut groups[..]
        && last.is_too_small()
    {
        before.absorb(*last);
        groups.pop();
    }
    groups
}

/// Returns the large pay whose absence drags the average down the most, with its share of the
/// expected pay.
pub fn missing_jackpot<'a>(tally: &Tally, odds: &'a Odds) -> Option<(&'a Outcome, f64)> {
    const FEWEST_ROUNDS: u64 = 100;
    const LEAST_SHARE: f64 = 0.05;
    if tally.rounds() < FEWEST_ROUNDS {
        return None;
    }
    let share_of = |outcome: &Outcome| outcome.probability * outcome.pays.to_float() / odds.mean;
    odds.outcomes
        .iter()
        .enumerate()
        .filter(|&(index, outcome)| tally.count(index) == 0 && outcome.pays.to_float() > odds.mean)
        .map(|(_, outcome)| (outcome, share_of(outcome)))
        .filter(|&(_, share)| share >= LEAST_SHARE)
        .max_by(|(_, one), (_, other)| one.total_cmp(other))
}

/// Returns the density of the normal curve that has the mean and the variance of the odds, or
/// `None` if the pay never varies.
pub fn normal_curve(odds: &Odds) -> Option<impl Fn(f64) -> f64 + use<>> {
    let normal = Normal::new(odds.mean, odds.standard_deviation()).ok()?;
    Some(move |value| normal.pdf(value))
}
