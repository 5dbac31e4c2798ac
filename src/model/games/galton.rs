//! The Galton board: Plinko on a board so wide that the walls never matter.

use crate::model::amount::Amount;
use crate::model::games::chance::Chance;
use crate::model::games::plinko::Board;
use crate::model::limit::Limit;
use crate::model::refusal::Refusal;

/// The settings of a Galton board: its rows of pegs, and the chance of bouncing right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Galton {
    rows: u8,
    pub right: Chance,
}

impl Default for Galton {
    fn default() -> Self {
        Self { rows: 12, right: Chance::EVEN }
    }
}

impl Galton {
    pub fn with_rows(self, rows: u64) -> Result<Self, Refusal> {
        Ok(Self { rows: Limit::ROWS.check(rows)? as u8, ..self })
    }

    pub fn with_right(self, right: Chance) -> Self {
        Self { right, ..self }
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    /// Returns the Plinko board that behaves the same when discs drop from its middle. The value of
    /// each bin is the number of bounces to the right that lead to it.
    pub fn board(self) -> Board {
        let values = (0..=self.rows.into()).map(Amount::whole).collect();
        Board {
            price: Amount::ZERO,
            values,
            prizes: Vec::new(),
            bounces: self.rows,
            right: self.right,
        }
    }
}

/// Returns how many paths of `bounces` go right `rights` times, as in Pascal's triangle.
pub fn paths(bounces: u8, rights: u8) -> u64 {
    (0..u64::from(rights)).fold(1, |paths, step| paths * (u64::from(bounces) - step) / (step + 1))
}
