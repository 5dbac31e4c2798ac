//! Works out the chance of each ending, by carrying the chance of every purse from round to round.
//!
//! Purses here are counted in the units of the crowd's walk.

use std::task::Poll;

use super::players::{Counts, Crowd, Ending};

/// A chance this small at the edge of the distribution cannot move any digit that is shown.
const NEGLIGIBLE: f64 = 1e-22;
/// The most purses that are followed at once, which bounds the memory that is used.
const MOST_PURSES: u64 = 10_000_000;
/// The most purses that one step carries into the next round.
const PURSES_PER_STEP: usize = 500_000;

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

/// A round into which the purses are being carried, one pay after another.
struct NextRound {
    ceiling: Ceiling,
    playing: Distribution,
    /// How many pays have been dealt with.
    pays_done: usize,
    /// How many purses have been carried with the next pay.
    purses_done: usize,
}

/// The work on a crowd's exact chances, which can be done a little at a time.
pub struct Reckoning {
    crowd: Crowd,
    /// The multiplications that may still be spent before the work is given up.
    budget: u64,
    rounds_left: u64,
    playing: Distribution,
    next: Option<NextRound>,
    ended: Exact,
}

impl Distribution {
    /// Removes the negligible chances at both ends.
    fn trim(&mut self) {
        let last_likely = self.chances.iter().rposition(|&chance| chance > NEGLIGIBLE);
        self.chances.truncate(last_likely.map_or(0, |last| last + 1));
        let unlikely = self.chances.iter().take_while(|&&chance| chance <= NEGLIGIBLE).count();
        self.chances.drain(..unlikely);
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
    pub fn exact(&self, budget: u64) -> Option<Exact> {
        let mut reckoning = Reckoning::new(self.clone(), budget);
        loop {
            if let Poll::Ready(exact) = reckoning.work() {
                return exact;
            }
        }
    }

    /// Returns the ceiling when so many rounds are left.
    fn ceiling(&self, rounds_left: u64) -> Ceiling {
        let walk = &self.walk;
        if self.plan.goal.is_some() {
            return Ceiling { purse: walk.goal, future_gain: 0.0 };
        }
        let mean_pay: f64 = walk.pays.iter().map(|pay| pay.probability * pay.units as f64).sum();
        let mean_gain = mean_pay - walk.price as f64;
        // A purse this large ends ahead even if it never wins again.
        let reserve = walk.price.saturating_mul(rounds_left + 1);
        let purse = reserve.saturating_add(walk.start).saturating_add(1);
        Ceiling { purse, future_gain: mean_gain * rounds_left as f64 }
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

impl Reckoning {
    /// A number of multiplications that takes only a few milliseconds.
    const SLICE: usize = 3_000_000;

    pub fn new(crowd: Crowd, budget: u64) -> Self {
        let playing = Distribution { lowest: crowd.walk.start, chances: vec![1.0] };
        let rounds_left = crowd.plan.rounds;
        Self { crowd, budget, rounds_left, playing, next: None, ended: Exact::default() }
    }

    /// Does a slice of the work. The result, once it is ready, is that of [`Crowd::exact`].
    pub fn work(&mut self) -> Poll<Option<Exact>> {
        let mut spent = 0;
        while spent < Self::SLICE {
            let mut next = match self.next.take() {
                Some(next) => next,
                None if self.is_over() => return Poll::Ready(Some(self.result())),
                None => match self.begin_round() {
                    Some(next) => next,
                    None => return Poll::Ready(None),
                },
            };
            spent += self.carry(&mut next);
            if next.pays_done < self.crowd.walk.pays.len() {
                self.next = Some(next);
            } else {
                spent += next.playing.chances.len();
                self.playing = next.playing;
                self.playing.trim();
            }
        }
        Poll::Pending
    }

    fn is_over(&self) -> bool {
        self.rounds_left == 0
            || self.playing.chances.is_empty()
            || !self.crowd.walk.goes_on(self.playing.lowest)
    }

    /// Returns the next round with no purses in it yet, or `None` if it is beyond the budget or
    /// needs too much memory.
    fn begin_round(&mut self) -> Option<NextRound> {
        self.rounds_left -= 1;
        let ceiling = self.crowd.ceiling(self.rounds_left);
        let walk = &self.crowd.walk;
        let purses = self.playing.chances.len() as u64;
        let lowest_after_stake = self.playing.lowest - walk.price;
        let smallest_pay = walk.pays[0].units;
        let largest_pay = walk.pays[walk.pays.len() - 1].units;
        let lowest = lowest_after_stake.checked_add(smallest_pay)?.max(walk.price);
        let end = (lowest_after_stake + purses).checked_add(largest_pay)?;
        let count = end.min(ceiling.purse).saturating_sub(lowest);

        let multiplications = count + purses * walk.pays.len() as u64;
        self.budget = self.budget.checked_sub(multiplications)?;
        if count > MOST_PURSES {
            return None;
        }
        let playing = Distribution { lowest, chances: vec![0.0; count as usize] };
        Some(NextRound { ceiling, playing, pays_done: 0, purses_done: 0 })
    }

    /// Carries some more purses into the next round, and returns how many. Those that leave the
    /// game are added to the endings.
    fn carry(&mut self, next: &mut NextRound) -> usize {
        let Self { crowd, playing, ended, rounds_left, .. } = self;
        let walk = &crowd.walk;
        let ceiling = next.ceiling;
        let pay = &walk.pays[next.pays_done];
        let waiting = &playing.chances[next.purses_done..];
        let chances = &waiting[..waiting.len().min(PURSES_PER_STEP)];

        // With this pay, the purses move so that the lowest becomes `first`. Those before `from`
        // are then broke, and those from `to` on have reached the ceiling.
        let first = playing.lowest - walk.price + next.purses_done as u64 + pay.units;
        let index_of = |purse: u64| purse.saturating_sub(first).min(chances.len() as u64) as usize;
        let from = index_of(walk.price.min(ceiling.purse));
        let to = index_of(ceiling.purse);
        let gone_before = ended.chances.broke + ended.chances.reached;
        crowd.settle(ended, first, &chances[..from], pay.probability, 0.0);
        crowd.settle(
            ended,
            first + to as u64,
            &chances[to..],
            pay.probability,
            ceiling.future_gain,
        );
        let gone_now = ended.chances.broke + ended.chances.reached - gone_before;
        ended.mean_rounds += gone_now * (crowd.plan.rounds - *rounds_left) as f64;

        let start = (first + from as u64).saturating_sub(next.playing.lowest) as usize;
        let sums = next.playing.chances.get_mut(start..).unwrap_or_default();
        for (sum, chance) in sums.iter_mut().zip(&chances[from..to]) {
            *sum += chance * pay.probability;
        }

        next.purses_done += chances.len();
        if next.purses_done == playing.chances.len() {
            next.pays_done += 1;
            next.purses_done = 0;
        }
        chances.len()
    }

    /// Returns the endings, with those of the purses that are still playing.
    fn result(&self) -> Exact {
        let mut ended = self.ended;
        self.crowd.settle(&mut ended, self.playing.lowest, &self.playing.chances, 1.0, 0.0);

        // Rounding can carry a sum of chances just past 1, or leave a certainty just short of it.
        let Counts { broke, reached, stopped, ahead } = ended.chances;
        let chances = Counts {
            broke: broke.min(1.0),
            reached: reached.min(1.0),
            stopped: stopped / (broke + reached + stopped),
            ahead: ahead.min(1.0),
        };
        let mean_rounds = ended.mean_rounds + chances.stopped * self.crowd.plan.rounds as f64;
        let mean_purse = ended.mean_purse * self.crowd.walk.amount(1).to_float();
        Exact { chances, mean_rounds, mean_purse }
    }
}
