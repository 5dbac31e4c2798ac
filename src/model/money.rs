//! Play credits, and what rounds cost and pay.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::merge::Merge;
use crate::model::number::Grouped;

/// The largest price, pay or wager.
pub const LARGEST_AMOUNT: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Credits(pub u64);

impl fmt::Display for Credits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Grouped(self.0).fmt(f)
    }
}

/// What one paid round did to the purse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub stake: Credits,
    pub pay: Credits,
    pub balance: Credits,
}

impl Receipt {
    /// Getting back only a part of the stake is not a win.
    pub fn is_win(self) -> bool {
        self.pay.0 > 0 && self.pay >= self.stake
    }
}

/// A round that cost credits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paid<R> {
    pub round: R,
    pub receipt: Receipt,
}

/// The sums over some rounds of one game, in its own unit: credits or points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub rounds: u64,
    pub staked: u64,
    pub won: u64,
    pub best: u64,
}

impl Totals {
    pub fn add(&mut self, other: Self) {
        self.rounds = self.rounds.saturating_add(other.rounds);
        self.staked = self.staked.saturating_add(other.staked);
        self.won = self.won.saturating_add(other.won);
        self.best = self.best.max(other.best);
    }
}

impl From<Receipt> for Totals {
    fn from(receipt: Receipt) -> Self {
        Self { rounds: 1, staked: receipt.stake.0, won: receipt.pay.0, best: receipt.pay.0 }
    }
}

impl Merge for Totals {
    fn make_change(&mut self, before: &Self, after: &Self) {
        self.rounds.make_change(&before.rounds, &after.rounds);
        self.staked.make_change(&before.staked, &after.staked);
        self.won.make_change(&before.won, &after.won);
        self.best = self.best.max(after.best);
    }
}
