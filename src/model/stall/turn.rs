//! One visitor's turn at the stall.

use super::ladder::Ladder;
use crate::model::amount::Amount;
use crate::model::label::Label;

/// The discs that a visitor has left, and what they have won so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub(super) discs_left: u8,
    /// The number on the turn's receipt, once its first disc has dropped.
    pub(super) number: Option<u64>,
    /// The prizes that were in stock when the turn began.
    pub(super) ladder: Ladder,
    pub(super) score: Amount,
    pub(super) prizes: Vec<Label>,
    pub(super) rank: Option<usize>,
}

impl Turn {
    pub fn discs_left(&self) -> u8 {
        self.discs_left
    }

    pub fn number(&self) -> Option<u64> {
        self.number
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    pub fn score(&self) -> Amount {
        self.score
    }

    /// Returns what the turn wins if it ends now.
    pub fn prizes(&self) -> &[Label] {
        &self.prizes
    }

    /// Returns the turn's place among the high scores, from 0, if its last disc has earned one.
    pub fn rank(&self) -> Option<usize> {
        self.rank
    }
}
