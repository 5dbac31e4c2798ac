//! The total pay of several rounds: its exact odds, and its free trials.

use std::mem;
use std::task::Poll;

use num_bigint::BigInt;

use super::convolution::Convolution;
use super::{Odds, Outcome, Tally};
use crate::model::amount::Amount;
use crate::model::random::Stream;
use crate::model::refusal::Refusal;

/// The most totals that a report lists.
pub const MOST_IN_A_REPORT: usize = 10_000;
/// The most totals in the lab, which lays out its whole table for every frame.
pub const MOST_IN_THE_LAB: usize = 3_000;
/// The most work that may be spent on reducing fractions. Reducing one takes about the square of
/// its length in bits.
const MOST_REDUCING: u64 = 50_000_000_000;
/// A slice of the work ends once it has made about this many additions.
const SLICE: usize = 50_000;

/// The work of finding the exact odds of a total, which is done a slice at a time.
pub struct Summation {
    rounds: u8,
    price: Amount,
    all_ways: BigInt,
    most_totals: usize,
    /// The totals are first found without their long numbers, so that a refusal comes quickly.
    rehearsal: Convolution<f64>,
    ways: Convolution<BigInt>,
    outcomes: Vec<Outcome>,
}

impl Summation {
    /// Begins on the total of so many rounds, each of which has the odds `round`.
    pub fn new(round: &Odds, rounds: u8, most_totals: usize) -> Self {
        let possible = || round.outcomes.iter().filter(|outcome| outcome.is_possible());
        // The limit on the number of totals bounds the additions, so they need none of their own.
        let rehearsal = Convolution::<f64>::new(possible().map(|one| (one.pays, 1.0)), Amount::MAX);
        let ways_by_pay = possible().map(|one| (one.pays, one.ways.clone()));
        let ways = Convolution::<BigInt>::new(ways_by_pay, Amount::MAX);
        let all_ways = round.all_ways().pow(rounds.into());
        let reducible = MOST_REDUCING / all_ways.bits().max(1).pow(2);
        Self {
            rounds,
            price: round.price * rounds.into(),
            all_ways,
            most_totals: reducible.min(most_totals as u64) as usize,
            rehearsal,
            ways,
            outcomes: Vec::new(),
        }
    }

    /// Does a slice of the work. It must not be called again once it has given its answer.
    pub fn advance(&mut self) -> Poll<Result<Odds, Refusal>> {
        let mut additions = 0;
        while additions < SLICE {
            if self.rehearsal.weights.len() > self.most_totals {
                return Poll::Ready(Err(Refusal::SumTooLarge));
            }
            if self.rehearsal.rounds < self.rounds {
                additions += self.rehearsal.add_round();
            } else if self.ways.rounds < self.rounds {
                additions += self.ways.add_round();
            } else if let Some((total, ways)) = self.ways.weights.get(self.outcomes.len()) {
                self.outcomes.push(Outcome::new(*total, *total, ways.clone(), &self.all_ways));
                // Reducing a fraction takes about one subtraction for each of its bits.
                additions += self.all_ways.bits() as usize;
            } else {
                let odds = Odds::new(self.price, mem::take(&mut self.outcomes));
                return Poll::Ready(Ok(Odds { summed: Some(self.rounds), ..odds }));
            }
        }
        Poll::Pending
    }

    /// Does all of the work at once.
    pub fn finish(mut self) -> Result<Odds, Refusal> {
        loop {
            if let Poll::Ready(answer) = self.advance() {
                return answer;
            }
        }
    }
}

/// Draws totals straight from their odds, so that a total of many rounds is as quick as one of few.
pub struct TotalSampler {
    /// For each total but the first, the lowest random word that gives it or a higher one.
    thresholds: Vec<u64>,
}

impl TotalSampler {
    pub fn new(odds: &Odds) -> Self {
        let all_ways = odds.all_ways();
        let mut ways_below = BigInt::ZERO;
        let mut thresholds = Vec::new();
        for outcome in &odds.outcomes {
            ways_below += &outcome.ways;
            // The threshold after the last total is the only one that does not fit a word.
            thresholds.extend(u64::try_from((&ways_below << u64::BITS) / &all_ways).ok());
        }
        Self { thresholds }
    }

    /// Draws so many totals, and counts them.
    pub fn tally(&self, stream: &mut Stream, totals: u64) -> Tally {
        let mut tally = Tally::default();
        for _ in 0..totals {
            let word = stream.word();
            tally.record(self.thresholds.partition_point(|&threshold| threshold <= word), 1);
        }
        tally
    }
}
