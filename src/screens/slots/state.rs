//! The state of the slot machine, and its messages.

use crate::model::games::slots::Grid;
use crate::model::round::SlotsBet;
use crate::screens::parts::rounds::RoundPlayer;
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;
use crate::wording::controls::{self, Caption};

/// What the reels show before the first spin. It wins nothing under the classic rules.
pub const FIRST_GRID: Grid = Grid([1, 2, 3, 3, 1, 2, 3, 1, 2]);

/// The slot machine's screen.
pub struct SlotsScreen {
    /// The number of spins that one pull of the lever plays.
    pub(super) count: u64,
    pub(super) rounds: RoundPlayer<SlotsBet>,
    /// The grid that the reels roll away from: the last one seen at rest.
    pub(super) before: Grid,
}

/// What the player can do on the slot machine's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Spin,
    /// Raises or lowers the number of spins.
    Count(DialTurn),
    AskCount,
    SetCount(u64),
    Refill,
    /// Swaps the classic machine for the casino's, or the other way round.
    OtherMachine,
    Back,
}

impl Default for SlotsScreen {
    fn default() -> Self {
        Self { count: 1, rounds: RoundPlayer::default(), before: FIRST_GRID }
    }
}

/// Returns the button's caption and the preset's name for the machine that can be swapped in. Only
/// the classic and casino presets have one.
pub(super) fn other_machine(cx: &Context) -> Option<(Caption, &'static str)> {
    match cx.engine.preset()? {
        "classic" => Some((controls::CASINO, "casino")),
        "casino" => Some((controls::CLASSIC, "classic")),
        _ => None,
    }
}
