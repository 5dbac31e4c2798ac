//! Observed outcomes, with the history of their average.

use super::{Odds, Tally};

/// The running average is noted each time the rounds grow by this part of themselves.
const GROWTH: u64 = 32;

#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub tally: Tally,
    /// Rounds and total pay so far, ever more thinly noted.
    marks: Vec<(u64, u128)>,
}

impl Sample {
    /// How many more rounds would earn the next point of the running average.
    pub fn worthwhile_step(&self) -> u64 {
        (self.tally.rounds() / GROWTH).max(1)
    }

    pub fn add(&mut self, tally: &Tally, odds: &Odds) {
        self.tally.add(tally);
        let (rounds, last) = (self.tally.rounds(), self.marks.last().map_or(0, |mark| mark.0));
        if rounds >= last + (last / GROWTH).max(1) {
            self.marks.push((rounds, self.tally.total_pay(odds)));
        }
    }

    pub fn followed_by(mut self, later: &Self, odds: &Odds) -> Self {
        let (rounds, pay) = (self.tally.rounds(), self.tally.total_pay(odds));
        self.marks.extend(later.marks.iter().map(|mark| (rounds + mark.0, pay + mark.1)));
        self.tally.add(&later.tally);
        self
    }

    /// Pairs of rounds so far and average pay, ending with the present.
    pub fn running_average(&self, odds: &Odds) -> Vec<(f64, f64)> {
        let now = (self.tally.rounds(), self.tally.total_pay(odds));
        let marks = self.marks.iter().chain([&now]).filter(|mark| mark.0 > 0);
        marks.map(|&(rounds, pay)| (rounds as f64, super::average(pay, rounds))).collect()
    }
}
