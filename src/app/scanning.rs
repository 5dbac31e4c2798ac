//! Scanning is for a player with one switch. The focus moves on by itself, as if Tab were pressed.

use super::state::App;
use crate::cues::time::{RealTime, rate};
use crate::ui::input::event::Key;
use crate::ui::view::{Event, ViewKind};

/// How long the focus rests on each control, at the usual speed.
const DWELL: RealTime = RealTime(1.4);
/// After a press, scanning waits for the round to end. It waits no longer than this, so that a run
/// can still be stopped.
const LONGEST_ROUND: RealTime = RealTime(9.0);

impl App {
    /// Returns whether the focus is moving by itself. In a turn, the stall sweeps its aim instead.
    pub(super) fn is_scanning(&self) -> bool {
        let profile = self.top().profile();
        let is_in_a_turn = profile.kind == ViewKind::Kiosk && profile.is_picking;
        self.cx.engine.settings().scan && !is_in_a_turn && !self.is_too_small()
    }

    /// Returns how long the focus rests on each control at the present speed.
    fn dwell(&self) -> RealTime {
        DWELL * rate(self.cx.speed()).recip()
    }

    /// Returns the time until the focus moves on. The first control after a press gets longer.
    pub(super) fn scan_delay(&self) -> Option<RealTime> {
        if !self.is_scanning() {
            return None;
        }
        let since = self.scanned.max(self.cx.last_input + self.dwell() * 0.5);
        Some(since + self.dwell() - self.cx.time)
    }

    /// Moves the focus on if that is due, unless the player is watching a round.
    pub(super) fn scan(&mut self) {
        let Some(delay) = self.scan_delay() else {
            self.scanned = self.cx.time;
            return;
        };
        let profile = self.top().profile();
        let is_watching =
            profile.has_rounds && !profile.is_picking && self.top().wake(&self.cx).is_some();
        if is_watching && self.cx.time - self.cx.last_input < LONGEST_ROUND {
            self.scanned = self.cx.time;
        } else if delay <= RealTime::ZERO {
            self.deliver(Event::Key(Key::Tab, self.areas()));
            self.scanned = self.cx.time;
            self.stale = true;
        }
    }
}
