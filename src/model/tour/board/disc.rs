//! The state of a disc on its way down, and the ways in which it can change.

use super::fall::Worth;
use super::{Place, RIGHT_WALL};
use crate::model::tour::peg::Peg;

/// This limit keeps the odds quick to work out, however many doublers and stars are on the board.
const MULTIPLYING_STOPS_AT: u32 = 64;

/// A disc on its way down. In a pocket it scores its points, plus the pocket's pay times its
/// factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FallingDisc {
    pub at: Place,
    pub points: u32,
    pub factor: u32,
    pub splits: u8,
    pub has_sprung: bool,
    pub is_magnetic: bool,
    pub is_echoing: bool,
}

impl FallingDisc {
    pub fn dropped_from(slot: u8) -> Self {
        let at = Place { row: 0, position: 2 * slot };
        Self {
            at,
            points: 0,
            factor: 1,
            splits: 0,
            has_sprung: false,
            is_magnetic: false,
            is_echoing: false,
        }
    }

    pub fn worth(self) -> Worth {
        Worth { points: self.points, factor: self.factor }
    }

    /// Returns the disc one row further down. At a wall, it hops inward whichever side is asked
    /// for.
    pub fn hop(self, right: bool) -> Self {
        let Place { row, position } = self.at;
        let right = position == 0 || (right && position < RIGHT_WALL);
        let position = if right { position + 1 } else { position - 1 };
        Self { at: Place { row: row + 1, position }, ..self }
    }

    /// Returns the disc as it would be after a hop to the left, and after a hop to the right.
    pub fn both_hops(self) -> [Self; 2] {
        [self.hop(false), self.hop(true)]
    }

    /// Returns the disc after a spring has thrown it back up, at most to the top of the board.
    pub fn sprung(self) -> Self {
        let Place { row, position } = self.at;
        let row = row.checked_sub(Peg::SPRING_ROWS).unwrap_or(row % 2);
        Self { at: Place { row, position }, has_sprung: true, ..self }
    }

    /// Changes the disc's points and factor as a peg does.
    pub fn apply_scoring(&mut self, peg: Peg) {
        let can_multiply = self.factor < MULTIPLYING_STOPS_AT;
        match peg {
            Peg::Bumper => self.points += Peg::BUMPER_POINTS,
            Peg::Ramp { .. } => self.points += Peg::RAMP_POINTS,
            Peg::Piggy { points } => self.points += points,
            Peg::Doubler if can_multiply => {
                self.points *= 2;
                self.factor *= 2;
            }
            Peg::Star if can_multiply => self.factor *= Peg::STAR_FACTOR,
            Peg::Crow => self.points = 0,
            _ => {}
        }
    }
}
