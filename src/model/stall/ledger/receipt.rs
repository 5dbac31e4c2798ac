//! The receipt that the ledger keeps for each turn.

use serde::{Deserialize, Serialize};

use crate::model::amount::Amount;
use crate::model::label::Label;

/// The record of one visitor's turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnReceipt {
    /// Turns are numbered from 1 each day.
    pub number: u64,
    /// Unlike the number, this stays the same when the ledgers of two windows are merged.
    #[serde(default)]
    pub(super) origin: Origin,
    pub points: Amount,
    pub prizes: Vec<Label>,
    pub price: Amount,
    pub is_void: bool,
}

/// The seed of the window that wrote a receipt, and the day and the number that it had there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Origin {
    pub window: u64,
    #[serde(default)]
    pub day: u64,
    pub number: u64,
}

impl TurnReceipt {
    /// Returns whether this and a receipt from another ledger record one turn.
    pub(super) fn is_same_turn(&self, other: &Self) -> bool {
        let has_origin = self.origin != Origin::default();
        self.origin == other.origin && (has_origin || self.number == other.number)
    }
}
