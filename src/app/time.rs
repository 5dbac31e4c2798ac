//! How the app moves on with the time.

use super::state::App;
use crate::cues::time::RealTime;
use crate::repeats::Press;
use crate::ui::view::Event;

impl App {
    /// Moves on to this time since the start. A game stands still while it is hidden.
    pub fn advance(&mut self, time: RealTime) {
        let elapsed = (time - self.cx.time).max(RealTime::ZERO);
        self.stale |= self.wake().is_some_and(|delay| delay <= elapsed);
        self.cx.time = self.cx.time + elapsed;
        if self.overlays.is_empty() && !self.is_too_small() {
            self.cx.clock.advance(elapsed, self.cx.speed());
        }
        if self.patience_left().is_some_and(|left| left <= RealTime::ZERO) {
            self.overlays.clear();
            (self.cx.message, self.cx.last_input) = (None, self.cx.time);
        }
        if let Some((key, _)) = self.unsure_key.take_if(|(_, due)| *due <= self.cx.time) {
            self.cx.press = Press::Fresh;
            self.deliver(Event::Key(key, self.areas()));
        }
        self.tick();
        self.scan();
        self.uncover_news();
    }

    /// How long until something changes by itself. `None` lets the loop sleep for ever.
    pub fn wake(&self) -> Option<RealTime> {
        let own = self.top().wake(&self.cx).filter(|_| !self.is_too_small());
        let unsure = self.unsure_key.map(|(_, due)| due - self.cx.time);
        let soonest =
            [own, unsure, self.patience_left(), self.wait_for_capabilities(), self.scan_delay()]
                .into_iter()
                .flatten()
                .reduce(RealTime::min);
        soonest.map(|delay| delay.max(RealTime::ZERO))
    }
}
