//! What the stall holds, and the phases of a turn.

use super::signing::InitialsEntry;
use crate::cues::time::RealTime;
use crate::engine::stall::StallSettings;
use crate::model::games::plinko::DropSlot;
use crate::model::random::{Purpose, Stream};
use crate::screens::parts::board::{DiscDrop, DiscDrops};
use crate::ui::context::Context;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StallPhase {
    /// Demo discs fall until someone comes.
    Idle,
    Aiming,
    Falling,
    /// The last disc has landed. Keys do nothing until they have stopped coming.
    Result,
    Signing(InitialsEntry),
    /// The receipt, with the same wait.
    Thanks,
}

#[derive(Debug)]
pub struct StallScreen {
    pub(super) settings: StallSettings,
    pub phase: StallPhase,
    /// When the phase began, and when its sweep or demo last moved.
    pub(super) since: RealTime,
    pub(super) moved: RealTime,
    pub aim: DropSlot,
    pub(super) sweeping_right: bool,
    /// The operator can stop the demo and the sweep.
    pub(super) is_moving: bool,
    pub(super) drops: DiscDrops,
    pub(super) demo: Stream,
}

impl StallScreen {
    pub fn new(settings: StallSettings, cx: &Context) -> Self {
        Self {
            settings: StallSettings {
                one_button: settings.one_button || cx.engine.settings().scan,
                ..settings
            },
            phase: StallPhase::Idle,
            since: cx.time,
            moved: RealTime::LONG_AGO,
            aim: cx.engine.rules().plinko.middle(),
            sweeping_right: true,
            is_moving: true,
            drops: DiscDrops::default(),
            demo: Stream::part(cx.engine.seed(), Purpose::Decoration, 1),
        }
    }

    pub(super) fn sweeps(&self) -> bool {
        self.settings.one_button && self.is_moving
    }

    pub(super) fn enter(&mut self, phase: StallPhase, cx: &Context) {
        if phase == StallPhase::Idle || self.phase == StallPhase::Idle {
            self.drops = DiscDrops::default();
        }
        (self.phase, self.since, self.moved) = (phase, cx.time, cx.time);
    }

    /// The visitor's last disc, while its landing is the news.
    pub(super) fn landed(&self) -> Option<&DiscDrop> {
        self.drops
            .latest()
            .filter(|_| matches!(self.phase, StallPhase::Aiming | StallPhase::Result))
    }
}
