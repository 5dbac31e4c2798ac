//! The state of the page for a guess, and its messages.

use crate::model::games::Setup;
use crate::model::odds::prediction::Guess;
use crate::ui::input::steps::DialTurn;

/// The screen on which a class draws the histogram that it expects, before the odds are shown.
pub(super) struct GuessScreen {
    pub(super) setup: Setup,
    pub(super) guess: Guess,
    /// The outcome that the keys are on.
    pub(super) bar: usize,
}

/// What a control of the page sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Message {
    /// Chooses the bar to the left or the right.
    Bar(DialTurn),
    /// Raises or lowers the chosen bar.
    Height(DialTurn),
    /// Does the same as `Bar`, from the dial.
    CycleBar(DialTurn),
    /// Steps the height from the dial, which wraps round at either end.
    CycleHeight(DialTurn),
    /// Sets the chosen bar's height, and moves on to the next bar.
    Type(u8),
    /// Chooses a bar and sets its height, from a click.
    Mark {
        bar: usize,
        height: u8,
    },
    Clear,
    Done,
}
