//! The record of one drop, strike by strike.

use super::{Place, ROWS};
use crate::model::tour::peg::Peg;

/// What a disc has picked up: its points, and the number of times that its pocket will count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth {
    pub points: u32,
    pub factor: u32,
}

impl Worth {
    /// The worth of a disc that has picked nothing up.
    pub const BARE: Self = Self { points: 0, factor: 1 };
}

/// The arrival of one disc at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub at: Place,
    /// The number of hops since the drop.
    pub hop: u8,
    /// The place that the disc hopped from, unless it has just been dropped.
    pub from: Option<Place>,
    /// The special peg that acted on the disc.
    pub peg: Option<Peg>,
    /// What the disc was worth as it arrived.
    pub before: Worth,
    /// What the disc was worth once the peg had acted.
    pub after: Worth,
    /// What the disc scored, if it ended here.
    pub score: Option<u32>,
}

impl Strike {
    /// Returns the points that a crow took from the disc here.
    pub fn stolen(&self) -> u32 {
        self.before.points.saturating_sub(self.after.points)
    }

    /// Returns what the pocket pays before it is multiplied, if the disc landed in one here.
    pub fn pocket_pay(&self) -> Option<u32> {
        let from_pocket = self.score? - self.after.points;
        (self.at.row == ROWS).then_some(from_pocket / self.after.factor)
    }
}

/// Every strike that came of one drop, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall(pub Vec<Strike>);

impl Fall {
    pub fn score(&self) -> u32 {
        self.0.iter().filter_map(|strike| strike.score).sum()
    }
}
