//! The one purse that Slots and Keno share.

use serde::{Deserialize, Serialize};

use crate::model::money::{Credits, Receipt};
use crate::model::refusal::Refusal;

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
