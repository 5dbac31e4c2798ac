//! What changes on a board between one disc and the next. None of it is random, so the chance to
//! pass can take it all into account.

use super::board::{Place, ROWS, TourBoard};
use super::peg::Peg;

/// The change that a stop makes to its board after each disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Each pocket moves one place along, and the last comes round to the other end.
    PocketsSlide { right: bool },
    /// Each pocket changes places with the one opposite.
    PocketsSwap,
    /// Each hazard moves one place along its row. It hops over the player's own pegs, and comes
    /// round to the other end.
    HazardsMove { right: bool },
    /// Each gust turns to blow the other way.
    WindTurns,
}

impl Motion {
    /// Returns the motion turned to one side, if it is a kind that has a side.
    pub(super) fn facing(self, right: bool) -> Self {
        match self {
            Self::PocketsSlide { .. } => Self::PocketsSlide { right },
            Self::HazardsMove { .. } => Self::HazardsMove { right },
            other => other,
        }
    }

    /// Returns the board as the next disc finds it.
    pub fn applied_to(self, board: &TourBoard) -> TourBoard {
        let mut next = board.clone();
        match self {
            Self::PocketsSlide { right } => shift(&mut next.pockets, right),
            Self::PocketsSwap => next.pockets.reverse(),
            Self::HazardsMove { right } => {
                for row in 0..ROWS {
                    move_hazards(&mut next, row, right);
                }
            }
            Self::WindTurns => {
                for (place, peg) in board.pegs() {
                    if let Peg::Gust { right } = peg {
                        next.set(place, Some(Peg::Gust { right: !right }));
                    }
                }
            }
        }
        next
    }
}

fn move_hazards(board: &mut TourBoard, row: u8, right: bool) {
    let is_open = |place: Place| board.peg(place).is_none_or(Peg::is_hazard);
    let places: Vec<Place> =
        Place::all().filter(|&place| place.row == row && is_open(place)).collect();
    let mut hazards: Vec<Option<Peg>> = places.iter().map(|&place| board.peg(place)).collect();
    shift(&mut hazards, right);
    for (place, hazard) in places.into_iter().zip(hazards) {
        board.set(place, hazard);
    }
}

/// Moves each item one place along, and brings the last round to the other end.
fn shift<T>(items: &mut [T], right: bool) {
    let step = items.len().min(1);
    if right { items.rotate_right(step) } else { items.rotate_left(step) }
}
