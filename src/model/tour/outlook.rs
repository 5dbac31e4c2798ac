//! What a disc from each slot would mean for the present stop. Every figure is exact.

use std::array;

use super::board::{POCKETS, TourBoard};
use super::motion::Motion;
use super::scores::ScoreOdds;

/// What is to be expected of the next disc, if it drops from one slot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospect {
    /// The chance of passing the stop. It is 0 or 1 only where that is certain.
    pub chance: f64,
    /// The average score of the disc.
    pub mean: f64,
}

/// How good a prospect is. The higher chance of passing wins, and on a tie the higher mean score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    chance_in_thousandths: u64,
    mean_in_millionths: u64,
}

impl Prospect {
    pub(super) fn rank(self) -> Rank {
        Rank {
            chance_in_thousandths: (self.chance * 1e3).round() as u64,
            mean_in_millionths: (self.mean * 1e6).round() as u64,
        }
    }
}

/// The prospect from each slot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook([Prospect; POCKETS]);

impl Outlook {
    /// Returns the outlook on a board that stands still, if all the discs drop from the same slot.
    pub(super) fn with_one_aim(board: &TourBoard, needed: u32, discs: u8) -> Self {
        Self(board.scores_by_slot().map(|scores| Prospect {
            chance: scores.chance_to_reach(needed, discs),
            mean: scores.mean(),
        }))
    }

    /// Returns the outlook on a board that moves, if each later disc drops from the slot that is
    /// best when its turn comes. It works backwards from the last disc.
    pub(super) fn with_best_aims(
        board: &TourBoard,
        motion: Motion,
        needed: u32,
        discs: u8,
    ) -> Self {
        let mut later_odds = Vec::new();
        let mut moved = board.clone();
        for _ in 1..discs {
            moved = motion.applied_to(&moved);
            later_odds.push(moved.scores_by_slot());
        }

        // This holds the chance that the later discs score at least each number of points.
        let mut later = vec![0.0; needed as usize + 1];
        later[0] = 1.0;
        let mut sure_points = 0;
        for slots in later_odds.iter().rev() {
            later = best_of(slots, &later);
            sure_points += slots.iter().map(ScoreOdds::lowest).max().unwrap_or(0);
        }

        let next = board.scores_by_slot();
        Self(array::from_fn(|slot| {
            let scores = &next[slot];
            let ways = scores.iter().map(|(score, share)| {
                let still_needed = needed.saturating_sub(score);
                share * later[still_needed as usize]
            });
            let is_certain = scores.lowest() + sure_points >= needed;
            let chance = if is_certain { 1.0 } else { ways.sum::<f64>().min(1.0 - f64::EPSILON) };
            Prospect { chance, mean: scores.mean() }
        }))
    }

    pub fn at(&self, slot: u8) -> Prospect {
        self.0[usize::from(slot)]
    }

    /// Returns the slot that gives the best chance of passing.
    pub fn best_slot(&self) -> u8 {
        (0..POCKETS as u8).max_by_key(|&slot| self.at(slot).rank()).unwrap_or(0)
    }

    pub fn best(&self) -> Prospect {
        self.at(self.best_slot())
    }
}

/// Returns the chance of scoring each number of points with one more disc in front of the `later`
/// ones, from whichever slot is best for that number.
fn best_of(slots: &[ScoreOdds], later: &[f64]) -> Vec<f64> {
    let mut best = vec![0.0_f64; later.len()];
    for scores in slots {
        for (best, chance) in best.iter_mut().zip(scores.followed_by(later)) {
            *best = best.max(chance);
        }
    }
    best
}
