//! Observed outcomes, with the history of their average.

use super::{Odds, Tally, average};

/// The running average is noted each time the rounds grow by one part in this many.
const GROWTH: u64 = 32;

/// The outcomes of some rounds, with enough history to chart their running average.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub tally: Tally,
    /// The marks lie further apart as the rounds grow, so that there are never many.
    marks: Vec<Mark>,
}

/// The number of rounds and their total pay at one point in a sample.
#[derive(Clone, Copy, Debug)]
struct Mark {
    rounds: u64,
    /// The pay is counted in hundredths.
    pay: u128,
}

impl Sample {
    /// Returns how many more rounds would earn the next point of the running average.
    pub fn worthwhile_step(&self) -> u64 {
        (self.tally.rounds() / GROWTH).max(1)
    }

    pub fn add(&mut self, tally: &Tally, odds: &Odds) {
        self.tally.add(tally);
        let last_marked = self.marks.last().map_or(0, |mark| mark.rounds);
        let next_due = last_marked + (last_marked / GROWTH).max(1);
        if self.tally.rounds() >= next_due {
            self.marks.push(self.present(odds));
        }
    }

    /// Returns the sample that results if the rounds of `later` come after these.
    pub fn followed_by(mut self, later: &Self, odds: &Odds) -> Self {
        let start = self.present(odds);
        for mark in &later.marks {
            self.marks.push(Mark { rounds: start.rounds + mark.rounds, pay: start.pay + mark.pay });
        }
        self.tally.add(&later.tally);
        self
    }

    /// Returns pairs of the rounds so far and their average pay, ending with the present.
    pub fn running_average(&self, odds: &Odds) -> Vec<(f64, f64)> {
        let present = self.present(odds);
        let marks = self.marks.iter().chain([&present]).filter(|mark| mark.rounds > 0);
        marks.map(|mark| (mark.rounds as f64, average(mark.pay, mark.rounds))).collect()
    }

    fn present(&self, odds: &Odds) -> Mark {
        Mark { rounds: self.tally.rounds(), pay: self.tally.total_pay(odds) }
    }
}
