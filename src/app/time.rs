//! How the app moves on with the time.

use super::state::App;
use crate::cues::time::RealTime;
use crate::repeats::Press;
use crate::ui::view::Event;

impl App {
    /// Moves on to this time since the start. A game stands still while it is hidden.
    pub fn advance(&mut self, time: RealTime) {
        let elapsed = (time - self.cx.time).max(RealTime::ZERO);
        if self.wake().is_some_and(|delay| delay <= elapsed) {
            self.stale = true;
        }
        self.cx.time = self.cx.time + elapsed;
        if self.overlays.is_empty() && !self.is_too_small() {
            self.cx.clock.advance(elapsed, self.cx.speed());
        }
        if self.time_to_close_dialogs().is_some_and(|left| left <= RealTime::ZERO) {
            self.overlays.clear();
            self.cx.message = None;
            self.cx.last_input = self.cx.time;
        }
        if let Some(unsure) = self.unsure_key.take_if(|unsure| unsure.due <= self.cx.time) {
            self.cx.press = Press::Fresh;
            self.deliver(Event::Key(unsure.key, self.areas()));
        }
        // The scan goes first, so that a control which the tick brings in is lit for its full time.
        self.scan();
        self.tick();
        self.deliver(Event::Due);
        self.clear_outdated_message();
    }

    /// Returns the time until something changes by itself, or `None` if only input can change it.
    pub fn wake(&self) -> Option<RealTime> {
        let view_delay = if self.is_too_small() { None } else { self.top().wake(&self.cx) };
        let delays = [
            view_delay,
            self.unsure_key.map(|unsure| unsure.due - self.cx.time),
            self.time_to_close_dialogs(),
            self.wait_for_capabilities(),
            self.scan_delay(),
        ];
        let soonest = delays.into_iter().flatten().reduce(RealTime::min)?;
        Some(soonest.max(RealTime::ZERO))
    }
}
