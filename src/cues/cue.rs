//! The moments of a round.

use super::cheer::Cheer;
use super::time::StageTime;
use crate::model::amount::Amount;

/// `across` runs from 0 at a board's left wall to 1 at its right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// A disc is let go, a lever pulled or a draw begun.
    Begins,
    /// A disc strikes a peg in this row.
    Peg {
        row: u8,
        across: f32,
    },
    /// `rank` is 0 for a pocket that pays nothing, and rises with the pay to 1.
    Landed {
        across: f32,
        rank: f32,
    },
    ReelStopped(usize),
    /// One of a spin's wins has its turn, by its place in their list.
    Win(usize),
    /// A Keno number is called. If it is a hit, which one of this draw, from 1.
    Number {
        number: u8,
        hit: Option<u8>,
    },
    /// The pay is counted into the shown purse, from here to the end.
    Pay(Amount),
    /// The player has seen it all.
    Over(Cheer),
}

impl Cue {
    /// Whether a step stops at it.
    pub fn is_beat(self) -> bool {
        !matches!(self, Self::Begins | Self::Pay(_))
    }

    /// Whether it tells how the round came out, and so is heard even where nothing is animated.
    pub fn is_result(self) -> bool {
        matches!(self, Self::Landed { .. } | Self::Over(_))
    }
}

/// In order, each with its time from the start. The last is [`Cue::Over`].
pub type Cues = Vec<(StageTime, Cue)>;

/// A paid round.
pub trait Cued {
    /// `is_quick` is for one of several.
    fn cues(&self, is_quick: bool, cheer: Cheer) -> Cues;
}
