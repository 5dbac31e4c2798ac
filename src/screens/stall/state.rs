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
    /// The last disc has landed. Keys do nothing while the result is on show.
    Result,
    /// The prize fills the screen. Keys still do nothing.
    Prize,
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
    /// Whether the player has one switch. The operator can change that while the stall is open.
    pub(super) is_scanned: bool,
    /// When the wild presses that began as a turn ended will count as over, if no more come.
    pub(super) mashing_ends: RealTime,
    pub(super) drops: DiscDrops,
    /// The random numbers for the demo discs, which are separate from those of real play.
    pub(super) demo: Stream,
}

impl StallScreen {
    pub fn new(settings: StallSettings, cx: &Context) -> Self {
        Self {
            settings,
            phase: StallPhase::Idle,
            phase_began: cx.time,
            last_moved: RealTime::LONG_AGO,
            aim: cx.engine.rules().plinko.middle(),
            sweeping_right: true,
            is_moving: true,
            is_scanned: cx.engine.settings().scan,
            mashing_ends: RealTime::LONG_AGO,
            drops: DiscDrops::default(),
            demo: Stream::part(cx.engine.seed(), Purpose::Decoration, 1),
        }
    }

    pub(super) fn has_one_button(&self) -> bool {
        self.settings.one_button || self.is_scanned
    }

    /// Returns whether a scan is offering the operator's panel beside the next turn.
    pub(super) fn is_offering_controls(&self) -> bool {
        self.is_scanned && self.phase == StallPhase::Idle
    }

    /// Returns whether Esc opens the operator's panel, as it does between turns if there is no PIN.
    pub(super) fn has_way_out(&self) -> bool {
        self.settings.pin.is_none() && self.phase == StallPhase::Idle
    }

    /// Returns whether the presses that began as the last turn ended are still coming.
    pub(super) fn is_mashed(&self, cx: &Context) -> bool {
        cx.time < self.mashing_ends
    }

    /// Returns whether the aim and the initials move by themselves, so that one button can play.
    pub(super) fn is_sweeping(&self) -> bool {
        self.has_one_button() && self.is_moving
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
            words::call_to_play(self.has_one_button())
        }
    }
}
