//! The chance of each ending, worked out by carrying the chance of every purse from round to round.

use super::players::{Counts, Crowd, Ending};

/// A chance this small at the edge of the spread cannot move any digit that is shown.
const NEGLIGIBLE: f64 = 1e-22;
const MOST_PURSES: u64 = 10_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Exact {
    pub chances: Counts<f64>,
    pub mean_purse: f64,
}

impl Crowd {
    /// Multiplications enough for a few seconds, and for a moment.
    pub const PATIENT_BUDGET: u64 = 4_000_000_000;
    pub const QUICK_BUDGET: u64 = 400_000_000;

    /// `None` if it would take more multiplications than `budget`.
    pub fn exact(&self, mut budget: u64) -> Option<Exact> {
        let (walk, mut exact) = (&self.walk, Exact::default());
        let drift = walk.pays.iter().map(|pay| pay.probability * pay.units as f64).sum::<f64>()
            - walk.price as f64;
        // The chances of the purses from `lowest` up, of those who are still playing.
        let (mut lowest, mut chances) = (walk.start, vec![1.0]);
        for left in (0..self.plan.rounds).rev() {
            if chances.is_empty() || !walk.goes_on(lowest) {
                break;
            }
            // With no goal, a purse that the rounds left cannot drain need not be followed.
            let safe =
                walk.price.saturating_mul(left + 1).saturating_add(walk.start).saturating_add(1);
            let (ceiling, drift) = if self.plan.goal.is_some() {
                (walk.goal, 0.0)
            } else {
                (safe, drift * left as f64)
            };
            let next_lowest =
                (lowest - walk.price).checked_add(walk.pays[0].units)?.max(walk.price);
            let highest = (lowest + chances.len() as u64 - walk.price)
                .checked_add(walk.pays[walk.pays.len() - 1].units)?;
            let count = highest.min(ceiling).saturating_sub(next_lowest);
            budget = budget
                .checked_sub(count + (chances.len() * walk.pays.len()) as u64)
                .filter(|_| count <= MOST_PURSES)?;
            let mut next = vec![0.0; count as usize];
            for pay in &walk.pays {
                let first = lowest - walk.price + pay.units;
                let place =
                    |purse: u64| purse.saturating_sub(first).min(chances.len() as u64) as usize;
                let (from, to) = (place(walk.price.min(ceiling)), place(ceiling));
                self.settle(&mut exact, first, &chances[..from], pay.probability, 0.0);
                self.settle(&mut exact, first + to as u64, &chances[to..], pay.probability, drift);
                let start = (first + from as u64).saturating_sub(next_lowest) as usize;
                let going_on = next.get_mut(start..).unwrap_or_default().iter_mut();
                going_on
                    .zip(&chances[from..to])
                    .for_each(|(next, chance)| *next += chance * pay.probability);
            }
            next.truncate(
                next.iter().rposition(|&chance| chance > NEGLIGIBLE).map_or(0, |last| last + 1),
            );
            let unlikely = next.iter().take_while(|&&chance| chance <= NEGLIGIBLE).count();
            (lowest, chances) = (next_lowest + unlikely as u64, next.split_off(unlikely));
        }
        self.settle(&mut exact, lowest, &chances, 1.0, 0.0);
        let Counts { broke, reached, ahead } = exact.chances;
        let chances =
            Counts { broke: broke.min(1.0), reached: reached.min(1.0), ahead: ahead.min(1.0) };
        Some(Exact { chances, mean_purse: exact.mean_purse * walk.amount(1).to_float() })
    }

    /// Counts in purses from `first` up whose endings are known. `gain` is what they have yet to win.
    fn settle(&self, exact: &mut Exact, first: u64, chances: &[f64], scale: f64, gain: f64) {
        for (purse, chance) in (first..).zip(chances.iter().map(|chance| chance * scale)) {
            match self.ending(purse) {
                Ending::Broke => exact.chances.broke += chance,
                Ending::Reached => exact.chances.reached += chance,
                Ending::Stopped => {}
            }
            exact.chances.ahead += if purse > self.walk.start { chance } else { 0.0 };
            exact.mean_purse += chance * (purse as f64 + gain);
        }
    }
}
