//! The state of the slot machine, and its messages.

use crate::model::games::slots::Grid;
use crate::model::round::SlotsBet;
use crate::screens::parts::rounds::RoundPlayer;
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::BySize;
use crate::wording::controls::{self, Caption};

pub(super) const LEVER_WIDTH: BySize<u16> = [4, 4, 5, 6, 9];

/// What the reels show before the first spin. It wins nothing under the classic rules.
const AT_REST: Grid = Grid([1, 2, 3, 3, 1, 2, 3, 1, 2]);

pub struct SlotsScreen {
    pub(super) count: u64,
    pub(super) rounds: RoundPlayer<SlotsBet>,
    /// The grid that the reels roll away from: the last one seen at rest.
    pub(super) before: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Spin,
    Count(DialTurn),
    AskCount,
    SetCount(u64),
    Refill,
    /// Between the classic machine and the casino's.
    OtherMachine,
    Back,
}

impl Default for SlotsScreen {
    fn default() -> Self {
        Self { count: 1, rounds: RoundPlayer::default(), before: AT_REST }
    }
}

pub(super) fn other_machine(cx: &Context) -> Option<(Caption, &'static str)> {
    match cx.engine.preset()? {
        "classic" => Some((controls::CASINO, "casino")),
        "casino" => Some((controls::CLASSIC, "classic")),
        _ => None,
    }
}
