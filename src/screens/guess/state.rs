//! The state of the page for a guess, and its messages.

use crate::ui::layout::BySize;

use crate::model::games::Setup;
use crate::model::odds::prediction::Guess;
use crate::ui::input::steps::DialTurn;

pub(super) const HEADING_ROWS: BySize<u16> = [1, 1, 2, 3, 3];

pub(super) struct GuessScreen {
    pub(super) setup: Setup,
    pub(super) guess: Guess,
    /// The outcome that the keys are on.
    pub(super) bar: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Message {
    Bar(DialTurn),
    Height(DialTurn),
    /// As the next, but going round, for a dial.
    CycleBar(DialTurn),
    CycleHeight(DialTurn),
    /// Sets the height, and moves on.
    Type(u8),
    Mark {
        bar: usize,
        height: u8,
    },
    Clear,
    Done,
}
