//! Play credits, and the one purse that holds them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::number::Grouped;
use super::refusal::Refusal;

/// The largest price, pay or wager.
pub const LARGEST_AMOUNT: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Credits(pub u64);

impl fmt::Display for Credits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Grouped(self.0).fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    credits: Credits,
    refills: u64,
    /// All that refills have added.
    refilled: Credits,
}

impl Purse {
    pub fn new(credits: Credits) -> Self {
        Self { credits, refills: 0, refilled: Credits(0) }
    }

    pub fn credits(&self) -> Credits {
        self.credits
    }

    pub fn refills(&self) -> u64 {
        self.refills
    }

    pub fn refilled(&self) -> Credits {
        self.refilled
    }

    pub(super) fn refill_to(&mut self, amount: Credits) {
        self.refills = self.refills.saturating_add(1);
        self.refilled.0 = self.refilled.0.saturating_add(amount.0.saturating_sub(self.credits.0));
        self.credits = self.credits.max(amount);
    }

    /// Takes the stake and adds the pay, or does neither.
    pub(super) fn settle(&mut self, stake: Credits, pay: Credits) -> Result<Receipt, Refusal> {
        let short = Refusal::PriceBeyondPurse { price: stake, credits: self.credits };
        let staked = self.credits.0.checked_sub(stake.0).ok_or(short)?;
        self.credits = Credits(staked.checked_add(pay.0).ok_or(Refusal::PurseFull)?);
        Ok(Receipt { stake, pay, balance: self.credits })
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
