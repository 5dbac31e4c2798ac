//! The eight stops of the first route.

use super::board::POCKETS;
use super::peg::Peg;

/// What is the same about one stop in every tour of the first route.
pub struct Stop {
    /// The score that is needed to pass the stop.
    pub target: u32,
    pub pockets: [u32; POCKETS],
    pub(super) hazards: &'static [Peg],
}

const GUST: Peg = Peg::Gust { right: true };

pub const STOPS: [Stop; 8] = [
    Stop { target: 12, pockets: [2, 3, 2, 6, 2, 3, 2], hazards: &[] },
    Stop { target: 24, pockets: [1, 8, 2, 3, 1, 2, 4], hazards: &[] },
    Stop { target: 36, pockets: [6, 2, 4, 0, 2, 9, 1], hazards: &[GUST; 5] },
    Stop { target: 50, pockets: [3, 5, 1, 10, 1, 5, 3], hazards: &[Peg::Hole; 3] },
    Stop { target: 76, pockets: [14, 0, 5, 3, 5, 2, 8], hazards: &[] },
    Stop { target: 110, pockets: [4, 2, 12, 1, 3, 7, 2], hazards: &[Peg::Crow; 4] },
    Stop {
        target: 155,
        pockets: [8, 6, 0, 6, 0, 6, 15],
        hazards: &[GUST, GUST, GUST, GUST, Peg::Hole],
    },
    Stop {
        target: 250,
        pockets: [10, 2, 6, 20, 0, 8, 4],
        hazards: &[Peg::Hole, Peg::Hole, Peg::Crow, Peg::Crow],
    },
];
