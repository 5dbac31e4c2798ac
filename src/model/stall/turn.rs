//! One visitor's discs.

use super::ladder::Ladder;
use crate::model::amount::Amount;
use crate::model::label::Label;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub(super) discs_left: u8,
    /// The number on its receipt, once its first disc has dropped.
    pub(super) number: Option<u64>,
    /// What was in stock as it began.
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

    /// What it wins if it ends now.
    pub fn prizes(&self) -> &[Label] {
        &self.prizes
    }

    /// Its place among the high scores, from 0, once the last disc has earned one.
    pub fn rank(&self) -> Option<usize> {
        self.rank
    }
}
