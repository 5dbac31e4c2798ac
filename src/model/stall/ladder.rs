//! How a stall is set up, and which prize a total wins.

use std::cmp::Reverse;

use crate::model::amount::Amount;
use crate::model::label::Label;
use crate::model::limit::{Limit, Quantity};

/// The stall's part of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StallRules {
    pub title: Option<Label>,
    /// The number of discs in one turn.
    pub discs: u8,
    /// The price of a turn, which is paid at the table and never taken from the purse.
    pub price: Amount,
    /// The sign or the letters that go before an amount of money.
    pub currency: Option<Label>,
    /// The number of visitors that the day is planned for.
    pub visitors: u64,
    /// Whether the operator must grant each turn.
    pub attended: bool,
    /// The prizes, in the order of the file. If there are none, each disc wins the prize of its
    /// pocket.
    pub prizes: Vec<Rung>,
}

impl StallRules {
    pub const DISCS: Limit = Limit { quantity: Quantity::Discs, min: 1, max: 99 };
    pub const STOCK: Limit = Limit::between(0, 1_000_000_000);
    pub const VISITORS: Limit = Limit { quantity: Quantity::Players, min: 1, max: 100_000 };
    /// The most characters in a currency.
    pub const LONGEST_CURRENCY: usize = 4;
    /// The smallest window has rows for only this many prizes.
    pub const MOST_PRIZES: usize = 12;

    pub fn limited_prizes(&self) -> impl Iterator<Item = &Rung> {
        self.prizes.iter().filter(|prize| prize.stock.is_some())
    }

    pub fn has_costs(&self) -> bool {
        self.prizes.iter().any(|prize| prize.cost.is_some())
    }

    pub fn involves_money(&self) -> bool {
        self.has_costs() || !self.price.is_zero()
    }
}

impl Default for StallRules {
    fn default() -> Self {
        Self {
            title: None,
            discs: 3,
            price: Amount::ZERO,
            currency: None,
            visitors: 100,
            attended: false,
            prizes: Vec::new(),
        }
    }
}

/// A prize for a turn's total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    pub label: Label,
    /// The lowest total that wins the prize.
    pub from: Amount,
    /// How many the stall starts with, or `None` if there is no limit.
    pub stock: Option<u64>,
    /// What the stall pays for one of them.
    pub cost: Option<Amount>,
}

/// The prizes from the highest down. Of two on one level, the one listed first is given first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder(Vec<Rung>);

impl Ladder {
    pub fn new<'a>(prizes: impl IntoIterator<Item = &'a Rung>) -> Self {
        let mut rungs: Vec<Rung> = prizes.into_iter().cloned().collect();
        rungs.sort_by_key(|rung| Reverse(rung.from));
        Self(rungs)
    }

    pub fn rungs(&self) -> &[Rung] {
        &self.0
    }

    /// Returns the highest prize that a total wins.
    pub fn reached(&self, total: Amount) -> Option<&Rung> {
        self.0.iter().find(|rung| total >= rung.from)
    }
}
