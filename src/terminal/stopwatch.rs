//! The clock that the app is handed.

use std::time::{Duration, Instant};

use crate::cues::time::RealTime;

/// Measures the time for which the game has been running.
pub struct Stopwatch {
    start: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { start: Instant::now() }
    }

    pub fn now(&self) -> RealTime {
        self.time_of(Instant::now())
    }

    pub fn time_of(&self, instant: Instant) -> RealTime {
        RealTime(instant.saturating_duration_since(self.start).as_secs_f64())
    }

    /// Takes off a stretch in which the game was suspended.
    pub fn leave_out(&mut self, pause: Duration) {
        self.start += pause;
    }
}
