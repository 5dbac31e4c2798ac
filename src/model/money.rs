//! What rounds cost and pay.

use serde::{Deserialize, Serialize};

use super::amount::Amount;
use super::merge::Merge;

/// What one paid round did to the purse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundReceipt {
    pub stake: Amount,
    pub pay: Amount,
    pub balance: Amount,
}

impl RoundReceipt {
    pub fn is_win(self) -> bool {
        is_win(self.stake, self.pay)
    }
}

/// A round that has been paid for, with its receipt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paid<R> {
    pub round: R,
    pub receipt: RoundReceipt,
}

/// The sums over some rounds of one game, in its own unit: credits or points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub rounds: u64,
    pub staked: Amount,
    pub won: Amount,
    pub best: Amount,
}

impl Totals {
    pub fn add(&mut self, other: Self) {
        self.rounds = self.rounds.saturating_add(other.rounds);
        self.staked += other.staked;
        self.won += other.won;
        self.best = self.best.max(other.best);
    }
}

impl From<RoundReceipt> for Totals {
    fn from(receipt: RoundReceipt) -> Self {
        Self { rounds: 1, staked: receipt.stake, won: receipt.pay, best: receipt.pay }
    }
}

impl Merge for Totals {
    fn apply_change(&mut self, before: &Self, after: &Self) {
        self.rounds.apply_change(&before.rounds, &after.rounds);
        self.staked.apply_change(&before.staked, &after.staked);
        self.won.apply_change(&before.won, &after.won);
        // A best win that the change did not make may be one that a reset has cleared.
        if after.best > before.best {
            self.best = self.best.max(after.best);
        }
    }
}

/// Returns whether a pay counts as a win. Getting back only a part of the stake does not.
pub fn is_win(stake: Amount, pay: Amount) -> bool {
    !pay.is_zero() && pay >= stake
}
