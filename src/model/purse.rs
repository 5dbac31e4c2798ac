//! The one purse that Slots and Keno share.

use serde::{Deserialize, Serialize};

use super::merge::Merge;
use crate::model::money::{Credits, Receipt};
use crate::model::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    credits: Credits,
    refills: u64,
    /// All that refills have added.
    refilled: Credits,
    #[serde(default)]
    started_with: Option<Credits>,
}

impl Purse {
    pub fn new(credits: Credits) -> Self {
        Self { credits, refills: 0, refilled: Credits(0), started_with: Some(credits) }
    }

    pub fn credits(&self) -> Credits {
        self.credits
    }

    pub fn started_with(&self) -> Option<Credits> {
        self.started_with
    }

    pub fn refills(&self) -> u64 {
        self.refills
    }

    pub fn refilled(&self) -> Credits {
        self.refilled
    }

    pub(in crate::model) fn refill_to(&mut self, amount: Credits) {
        self.refills = self.refills.saturating_add(1);
        self.refilled.0 = self.refilled.0.saturating_add(amount.0.saturating_sub(self.credits.0));
        self.credits = self.credits.max(amount);
    }

    /// Takes the stake and adds the pay, or does neither.
    pub(in crate::model) fn settle(
        &mut self,
        stake: Credits,
        pay: Credits,
    ) -> Result<Receipt, Refusal> {
        let short = Refusal::PriceBeyondPurse { price: stake, credits: self.credits };
        let staked = self.credits.0.checked_sub(stake.0).ok_or(short)?;
        self.credits = Credits(staked.checked_add(pay.0).ok_or(Refusal::PurseFull)?);
        Ok(Receipt { stake, pay, balance: self.credits })
    }
}

impl Merge for Purse {
    fn make_change(&mut self, before: &Self, after: &Self) {
        // Two windows may have spent the same credits. What is short then counts as a refill.
        let short = before.credits.0.saturating_sub(after.credits.0).saturating_sub(self.credits.0);
        if short > 0 {
            self.refill_to(Credits(self.credits.0 + short));
        }
        self.credits.0.make_change(&before.credits.0, &after.credits.0);
        self.refills.make_change(&before.refills, &after.refills);
        self.refilled.0.make_change(&before.refilled.0, &after.refilled.0);
    }
}
