//! A run of rounds that cost credits.

use super::unseen::RoundId;
use crate::model::money::{Paid, Totals};
use crate::model::refusal::Refusal;

/// A round that is paid for, decided and saved.
pub struct Settled<R> {
    pub id: RoundId,
    pub paid: Paid<R>,
}

/// The same bet, some number of times in a row. A round is paid for only when it is played.
pub struct Run<B> {
    pub(super) bet: B,
    pub(super) left: u64,
    pub(super) totals: Totals,
    pub(super) cut_short: Option<Refusal>,
}

impl<B> Run<B> {
    pub fn new(bet: B, rounds: u64) -> Self {
        Self { bet, left: rounds, totals: Totals::default(), cut_short: None }
    }

    /// Returns the number of rounds that have yet to be played.
    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Returns the reason that the run ended early, if it did.
    pub fn cut_short(&self) -> Option<&Refusal> {
        self.cut_short.as_ref()
    }

    /// Gives up the rounds that are left.
    pub fn stop(&mut self) {
        self.left = 0;
    }
}
