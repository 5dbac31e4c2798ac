//! What the stall holds, and the phases of a turn.

use super::signing::InitialsEntry;
use crate::cues::time::RealTime;
use crate::engine::stall::StallSettings;
use crate::model::games::plinko::DropSlot;
use crate::model::random::{Purpose, Stream};
use crate::screens::parts::board::{DiscDrop, DiscDrops};
use crate::ui::context::Context;
use crate::wording::stall as words;

/// Where the stall is in a visitor's turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StallPhase {
    /// Demo discs fall until someone comes.
    Idle,
    Aiming,
    Falling,
    /// The last disc has landed. Keys do nothing until they have stopped coming.
    Result,
    /// The visitor has a high score, and is entering initials.
    Signing(InitialsEntry),
    /// The receipt or the high scores are on show. Here too, keys do nothing.
    Thanks,
}

/// The screen at which visitors take turns at Plinko.
#[derive(Debug)]
pub struct StallScreen {
    pub settings: StallSettings,
    pub phase: StallPhase,
    pub(super) phase_began: RealTime,
    /// When the sweep or the demo last moved.
    pub(super) last_moved: RealTime,
    pub aim: DropSlot,
    pub(super) sweeping_right: bool,
    /// Whether the demo and the sweep run. The operator can stop them.
    pub(super) is_moving: bool,
    pub(super) drops: DiscDrops,
    /// The random numbers for the demo discs, which are separate from those of real play.
    pub(super) demo: Stream,
}

impl StallScreen {
    pub fn new(settings: StallSettings, cx: &Context) -> Self {
        let one_button = settings.one_button || cx.engine.settings().scan;
        Self {
            settings: StallSettings { one_button, ..settings },
            phase: StallPhase::Idle,
            phase_began: cx.time,
            last_moved: RealTime::LONG_AGO,
            aim: cx.engine.rules().plinko.middle(),
            sweeping_right: true,
            is_moving: true,
            drops: DiscDrops::default(),
            demo: Stream::part(cx.engine.seed(), Purpose::Decoration, 1),
        }
    }

    /// Returns whether the aim and the initials move by themselves, so that one button can play.
    pub(super) fn is_sweeping(&self) -> bool {
        self.settings.one_button && self.is_moving
    }

    /// Begins a phase. The board is cleared when the demo starts or stops.
    pub(super) fn enter(&mut self, phase: StallPhase, cx: &Context) {
        if phase == StallPhase::Idle || self.phase == StallPhase::Idle {
            self.drops = DiscDrops::default();
        }
        self.phase = phase;
        self.phase_began = cx.time;
        self.last_moved = cx.time;
    }

    /// Returns the visitor's last disc, from when it lands until the next drop or the turn's end.
    pub(super) fn landed(&self) -> Option<&DiscDrop> {
        match self.phase {
            StallPhase::Aiming | StallPhase::Result => self.drops.latest(),
            _ => None,
        }
    }

    /// Returns the words that tell a passer-by how to get a turn.
    pub(super) fn call_to_play(&self) -> &'static str {
        if self.settings.attended {
            words::ASK_FOR_A_TURN
        } else {
            words::call_to_play(self.settings.one_button)
        }
    }
}
