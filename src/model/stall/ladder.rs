//! How a stall is set up, and which prize a total wins.

use crate::model::amount::Amount;
use crate::model::label::Label;
use crate::model::limit::{Limit, Quantity};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StallRules {
    pub title: Option<Label>,
    pub discs: u8,
    /// Of a turn, at the table. It is never taken from the purse.
    pub price: Amount,
    /// The operator grants each turn.
    pub attended: bool,
    /// In the order of the file. With none, each disc wins the prize of its pocket.
    pub prizes: Vec<Rung>,
}

impl StallRules {
    pub const DISCS: Limit = Limit { quantity: Quantity::Discs, min: 1, max: 99 };
    pub const STOCK: Limit = Limit::between(0, 1_000_000_000);
    /// As many as the smallest window has rows for.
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
        Self { title: None, discs: 3, price: Amount::ZERO, attended: false, prizes: Vec::new() }
    }
}

/// A prize for a turn's total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    pub label: Label,
    pub from: Amount,
    /// `None` for no limit.
    pub stock: Option<u64>,
    pub cost: Option<Amount>,
}

/// Prizes from the highest down. Of two on one level, the one that was listed first is given first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder(Vec<Rung>);

impl Ladder {
    pub fn new<'a>(prizes: impl IntoIterator<Item = &'a Rung>) -> Self {
        let mut rungs: Vec<Rung> = prizes.into_iter().cloned().collect();
        rungs.sort_by_key(|rung| std::cmp::Reverse(rung.from));
        Self(rungs)
    }

    pub fn rungs(&self) -> &[Rung] {
        &self.0
    }

    pub fn reached(&self, total: Amount) -> Option<&Rung> {
        self.0.iter().find(|rung| total >= rung.from)
    }
}
