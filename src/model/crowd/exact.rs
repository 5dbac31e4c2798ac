//! Works out the chance of each ending, by carrying the chance of every purse from round to round.
//!
//! Purses here are counted in the units of the crowd's walk.

use super::players::{Counts, Crowd, Ending};

/// A chance this small at the edge of the distribution cannot move any digit that is shown.
const NEGLIGIBLE: f64 = 1e-22;
/// The most purses that are followed at once, which bounds the memory that is used.
const MOST_PURSES: u64 = 10_000_000;

/// What theory predicts for one player of a crowd.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Exact {
    pub chances: Counts<f64>,
    pub mean_rounds: f64,
    pub mean_purse: f64,
}

/// The chance of still playing with each of some consecutive purses.
struct Distribution {
    /// The purse to which the first chance belongs.
    lowest: u64,
    chances: Vec<f64>,
}

/// The level from which a purse need not be followed, because its ending is known.
#[derive(Clone, Copy)]
struct Ceiling {
    purse: u64,
    /// What such a purse is expected to gain in the rounds that are left.
    future_gain: f64,
}

impl Distribution {
    /// Removes the negligible chances at both ends.
    fn trim(&mut self) {
        let last_likely = self.chances.iter().rposition(|&chance| chance > NEGLIGIBLE);
        self.chances.truncate(last_likely.map_or(0, |last| last + 1));
        let unlikely = self.chances.iter().take_while(|&&chance| chance <= NEGLIGIBLE).count();
        self.chances = self.chances.split_off(unlikely);
        self.lowest += unlikely as u64;
    }
}

impl Crowd {
    /// A budget of multiplications that takes a few seconds to spend.
    pub const PATIENT_BUDGET: u64 = 4_000_000_000;
    /// A budget of multiplications that takes only a moment to spend.
    pub const QUICK_BUDGET: u64 = 400_000_000;

    /// Works out the chance of each ending, the mean length of play and the mean purse at the end.
    /// Returns `None` if that would take more multiplications than `budget`, or too much memory.
    pub fn exact(&self, mut budget: u64) -> Option<Exact> {
        let walk = &self.walk;
        let mean_pay: f64 = walk.pays.iter().map(|pay| pay.probability * pay.units as f64).sum();
        let mean_gain = mean_pay - walk.price as f64;

        let mut ended = Exact::default();
        let mut playing = Distribution { lowest: walk.start, chances: vec![1.0] };
        for rounds_left in (0..self.plan.rounds).rev() {
            if playing.chances.is_empty() || !walk.goes_on(playing.lowest) {
                break;
            }
            let ceiling = self.ceiling(rounds_left, mean_gain);
            let gone_before = ended.chances.broke + ended.chances.reached;
            playing = self.after_round(&playing, ceiling, &mut ended, &mut budget)?;
            let gone_now = ended.chances.broke + ended.chances.reached - gone_before;
            ended.mean_rounds += gone_now * (self.plan.rounds - rounds_left) as f64;
        }
        self.settle(&mut ended, playing.lowest, &playing.chances, 1.0, 0.0);

        // Rounding can carry a sum of chances just past 1, or leave a certainty just short of it.
        let Counts { broke, reached, stopped, ahead } = ended.chances;
        let chances = Counts {
            broke: broke.min(1.0),
            reached: reached.min(1.0),
            stopped: stopped / (broke + reached + stopped),
            ahead: ahead.min(1.0),
        };
        let mean_rounds = ended.mean_rounds + chances.stopped * self.plan.rounds as f64;
        let mean_purse = ended.mean_purse * walk.amount(1).to_float();
        Some(Exact { chances, mean_rounds, mean_purse })
    }

    /// Returns the ceiling when so many rounds are left, each of which gains `mean_gain` on average.
    fn ceiling(&self, rounds_left: u64, mean_gain: f64) -> Ceiling {
        let walk = &self.walk;
        if self.plan.goal.is_some() {
            return Ceiling { purse: walk.goal, future_gain: 0.0 };
        }
        // A purse this large ends ahead even if it never wins again.
        let reserve = walk.price.saturating_mul(rounds_left + 1);
        let purse = reserve.saturating_add(walk.start).saturating_add(1);
        Ceiling { purse, future_gain: mean_gain * rounds_left as f64 }
    }

    /// Returns the distribution one round later, and adds the purses that leave it to `ended`.
    /// Returns `None` if the round is beyond the budget, or needs too much memory.
    fn after_round(
        &self,
        playing: &Distribution,
        ceiling: Ceiling,
        ended: &mut Exact,
        budget: &mut u64,
    ) -> Option<Distribution> {
        let walk = &self.walk;
        let chances = &playing.chances;
        let lowest_after_stake = playing.lowest - walk.price;
        let smallest_pay = walk.pays[0].units;
        let largest_pay = walk.pays[walk.pays.len() - 1].units;
        let lowest = lowest_after_stake.checked_add(smallest_pay)?.max(walk.price);
        let end = (lowest_after_stake + chances.len() as u64).checked_add(largest_pay)?;
        let count = end.min(ceiling.purse).saturating_sub(lowest);

        let multiplications = count + (chances.len() * walk.pays.len()) as u64;
        *budget = budget.checked_sub(multiplications)?;
        if count > MOST_PURSES {
            return None;
        }

        let mut next = Distribution { lowest, chances: vec![0.0; count as usize] };
        for pay in &walk.pays {
            // With this pay, the purses move so that the lowest becomes `first`. Those before
            // `from` are then broke, and those from `to` on have reached the ceiling.
            let first = lowest_after_stake + pay.units;
            let index_of =
                |purse: u64| purse.saturating_sub(first).min(chances.len() as u64) as usize;
            let from = index_of(walk.price.min(ceiling.purse));
            let to = index_of(ceiling.purse);
            self.settle(ended, first, &chances[..from], pay.probability, 0.0);
            self.settle(
                ended,
                first + to as u64,
                &chances[to..],
                pay.probability,
                ceiling.future_gain,
            );

            let start = (first + from as u64).saturating_sub(lowest) as usize;
            let sums = next.chances.get_mut(start..).unwrap_or_default();
            for (sum, chance) in sums.iter_mut().zip(&chances[from..to]) {
                *sum += chance * pay.probability;
            }
        }
        next.trim();
        Some(next)
    }

    /// Adds to `ended` the purses from `first` up, whose endings are known. Each of their chances
    /// is multiplied by `scale`, and `gain` is what they are still expected to win.
    fn settle(&self, ended: &mut Exact, first: u64, chances: &[f64], scale: f64, gain: f64) {
        for (purse, chance) in (first..).zip(chances) {
            let chance = chance * scale;
            match self.ending(purse) {
                Ending::Broke => ended.chances.broke += chance,
                Ending::Reached => ended.chances.reached += chance,
                Ending::Stopped => ended.chances.stopped += chance,
            }
            if purse > self.walk.start {
                ended.chances.ahead += chance;
            }
            ended.mean_purse += chance * (purse as f64 + gain);
        }
    }
}
