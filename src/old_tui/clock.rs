//! Stage time. Speed, pause and step are all this one clock; a frame is a function of its reading.

use crate::store::settings::Speed;

/// Under `instant`, pictures that follow each other by themselves are this many seconds apart.
pub const STILL_GAP: f64 = 1.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// In seconds at normal speed.
    now: f64,
    /// While paused: the time to run on to, and stop at.
    stop: Option<f64>,
}

/// Stage seconds to a real second. Under `instant` nothing is animated, and time only paces stills.
pub fn rate(speed: Speed) -> f64 {
    match speed {
        Speed::Slow => 0.5,
        Speed::Normal | Speed::Instant => 1.0,
        Speed::Fast => 2.0,
    }
}

impl Clock {
    pub fn now(self) -> f64 {
        self.now
    }

    pub fn advance(&mut self, real_seconds: f64, speed: Speed) {
        self.now = match self.stop {
            Some(stop) if speed == Speed::Instant => stop,
            stop => (self.now + real_seconds * rate(speed)).min(stop.unwrap_or(f64::INFINITY)),
        };
    }

    pub fn is_paused(self) -> bool {
        self.stop.is_some()
    }

    pub fn is_moving(self) -> bool {
        self.stop.is_none_or(|stop| self.now < stop)
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.stop = paused.then_some(self.now);
    }

    /// Just past where the steps asked for so far will end.
    pub fn horizon(self) -> f64 {
        self.stop.unwrap_or(self.now) + 2.0 * NUDGE
    }

    pub fn step_to(&mut self, beat: f64) {
        self.stop = Some(beat + NUDGE);
    }
}

/// Carries a step clear of rounding, so that what is due at its beat has happened.
const NUDGE: f64 = 1e-6;

/// How far through a stretch of time `age` is, from 0 to 1.
pub fn progress(age: f64, start: f64, length: f64) -> f32 {
    ((age - start) / length).clamp(0.0, 1.0) as f32
}

/// Fast, then slowing to a stop.
pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}
