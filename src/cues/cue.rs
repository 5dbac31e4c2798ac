//! The moments of a round that are shown or heard.

use super::cheer::Cheer;
use super::time::StageTime;
use crate::model::amount::Amount;

/// One moment of a round. `across` runs from 0 at a board's left wall to 1 at its right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// A disc is let go, a lever pulled or a draw begun.
    Begins,
    /// A disc strikes a peg in this row.
    Peg { row: u8, across: f32 },
    /// A disc lands. `rank` is 0 for a pocket that pays nothing, and rises with the pay to 1.
    Landed { across: f32, rank: f32 },
    /// The reel with this index, counted from the left, comes to rest.
    ReelStopped(usize),
    /// The win with this index among a spin's wins is shown. Its bell, which rises with the index,
    /// also rings for a special peg in the Tour and for a player's turn at a party.
    Win(usize),
    /// A peg of the Tour multiplies a disc. This many pegs have rung before it.
    Multiplied(usize),
    /// A crow takes a disc's points.
    Robbed { across: f32 },
    /// A hole swallows a disc.
    Swallowed { across: f32 },
    /// The last disc of a stop waits to fall, and the stop hangs on it.
    DrumRoll,
    /// The last disc of a stop has not scored enough.
    FellShort,
    /// A stop has earned a token.
    Token,
    /// The pockets or the hazards move.
    BoardMoves,
    /// A Keno number is called. If it is a hit, `hit` counts the hits so far, this one included.
    Number { number: u8, hit: Option<u8> },
    /// The pay is counted into the shown purse, from here to the end.
    Pay(Amount),
    /// The player has seen it all.
    Over(Cheer),
}

impl Cue {
    /// Returns whether a step stops at this cue while the game is paused.
    pub fn is_beat(self) -> bool {
        !matches!(self, Self::Begins | Self::DrumRoll | Self::Pay(_))
    }

    /// Returns whether the cue tells how the round came out, and so is heard even where nothing is
    /// animated.
    pub fn is_result(self) -> bool {
        matches!(
            self,
            Self::Landed { .. }
                | Self::Swallowed { .. }
                | Self::FellShort
                | Self::Token
                | Self::Over(_)
        )
    }
}

/// The cues of a round in order, each with its time from the start. The last is [`Cue::Over`].
pub type Cues = Vec<(StageTime, Cue)>;

/// A paid round that can be turned into cues.
pub trait Cued {
    /// Returns the round's cues. `is_quick` is set for a round that is one of a run.
    fn cues(&self, is_quick: bool, cheer: Cheer) -> Cues;
}
