//! The one purse that all games with a price share.

use serde::{Deserialize, Serialize};

use super::merge::Merge;
use crate::model::amount::Amount;
use crate::model::money::RoundReceipt;
use crate::model::refusal::Refusal;

/// The player's credits, with a record of the refills that have topped them up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    credits: Amount,
    refills: u64,
    /// The sum of the credits that refills have added.
    refilled: Amount,
    /// The credits that the purse began with. An older save may not say.
    #[serde(default)]
    started_with: Option<Amount>,
}

impl Purse {
    pub fn new(credits: Amount) -> Self {
        Self { credits, refills: 0, refilled: Amount::ZERO, started_with: Some(credits) }
    }

    pub fn credits(&self) -> Amount {
        self.credits
    }

    pub fn started_with(&self) -> Option<Amount> {
        self.started_with
    }

    pub fn refills(&self) -> u64 {
        self.refills
    }

    pub fn refilled(&self) -> Amount {
        self.refilled
    }

    /// Counts a refill, and raises the credits to `amount` if they are below it.
    pub(in crate::model) fn refill_to(&mut self, amount: Amount) {
        self.refills = self.refills.saturating_add(1);
        self.refilled += amount - self.credits;
        self.credits = self.credits.max(amount);
    }

    /// Takes the stake and adds the pay, or does neither.
    pub(in crate::model) fn settle(
        &mut self,
        stake: Amount,
        pay: Amount,
    ) -> Result<RoundReceipt, Refusal> {
        if self.credits < stake {
            return Err(Refusal::PriceBeyondPurse { price: stake, credits: self.credits });
        }
        if pay > Amount::MAX - (self.credits - stake) {
            return Err(Refusal::PurseFull);
        }
        self.credits = self.credits - stake + pay;
        Ok(RoundReceipt { stake, pay, balance: self.credits })
    }
}

impl Merge for Purse {
    fn apply_change(&mut self, before: &Self, after: &Self) {
        // Two windows may have spent the same credits. What is short then counts as a refill.
        let spent = before.credits - after.credits;
        if spent > self.credits {
            self.refill_to(spent);
        }
        self.credits.apply_change(&before.credits, &after.credits);
        self.refills.apply_change(&before.refills, &after.refills);
        self.refilled.apply_change(&before.refilled, &after.refilled);
    }
}
