//! The two kinds of time, and the clock that turns one into the other.

use std::ops::{Add, Mul, Sub};

use crate::store::settings::Speed;

/// Defines a type that holds seconds, so that the two kinds of time cannot be mixed up.
macro_rules! seconds {
    ($(#[$about:meta])* $name:ident) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
        pub struct $name(pub f64);

        impl $name {
            pub const ZERO: Self = Self(0.0);

            pub fn min(self, other: Self) -> Self {
                Self(self.0.min(other.0))
            }

            pub fn max(self, other: Self) -> Self {
                Self(self.0.max(other.0))
            }

            /// Returns how far this moment is through a stretch of time, from 0 to 1.
            pub fn share(self, start: Self, length: Self) -> f32 {
                ((self.0 - start.0) / length.0.max(f64::EPSILON)).clamp(0.0, 1.0) as f32
            }
        }

        impl Add for $name {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl Mul<f64> for $name {
            type Output = Self;

            fn mul(self, times: f64) -> Self {
                Self(self.0 * times)
            }
        }
    };
}

seconds! {
    /// Seconds as they pass for the player: since the start, or between two moments.
    RealTime
}

seconds! {
    /// Seconds as they pass in a game, which speed, pause and step all act on.
    StageTime
}

impl RealTime {
    /// A moment so early that any wait that began then is over.
    pub const LONG_AGO: Self = Self(-1e9);
}

/// What a view answers when it wants to be woken for the very next frame.
pub const NEXT_FRAME: RealTime = RealTime::ZERO;

/// At the instant speed, pictures that follow each other by themselves are this far apart.
pub const STILL_GAP: StageTime = StageTime(1.0);

/// A step runs this far past its beat, so that rounding cannot leave the beat's cue still to come.
const NUDGE: StageTime = StageTime(1e-6);

/// Returns the stage seconds in a real second. At the instant speed nothing is animated, and time
/// only paces the still pictures.
pub fn rate(speed: Speed) -> f64 {
    match speed {
        Speed::Slow => 0.5,
        Speed::Normal | Speed::Instant => 1.0,
        Speed::Fast => 2.0,
    }
}

/// The clock that keeps stage time. It can be paused, and then stepped from beat to beat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    now: StageTime,
    /// While the clock is paused, the time that it runs on to and stops at.
    stop: Option<StageTime>,
}

impl Clock {
    pub fn now(self) -> StageTime {
        self.now
    }

    /// Moves the clock on by some real time. At the instant speed, a step is taken all at once.
    pub fn advance(&mut self, elapsed: RealTime, speed: Speed) {
        let running = self.now + StageTime(elapsed.0 * rate(speed));
        self.now = match self.stop {
            Some(stop) if speed == Speed::Instant => stop,
            Some(stop) => running.min(stop),
            None => running,
        };
    }

    pub fn is_paused(self) -> bool {
        self.stop.is_some()
    }

    /// Returns whether time is passing, either freely or during a step.
    pub fn is_moving(self) -> bool {
        self.stop.is_none_or(|stop| self.now < stop)
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.stop = paused.then_some(self.now);
    }

    /// Returns a time just past the end of the steps that have been asked for so far.
    pub fn horizon(self) -> StageTime {
        self.stop.unwrap_or(self.now) + NUDGE * 2.0
    }

    /// Lets the clock run on to a beat, and pause there.
    pub fn step_to(&mut self, beat: StageTime) {
        self.stop = Some(beat + NUDGE);
    }
}

/// Maps steady progress from 0 to 1 onto motion that starts fast and slows to a stop.
pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}
