//! Tells a key that is held down, or that bounces, from one that is pressed again.

use crate::cues::time::RealTime;

/// No finger presses twice this quickly.
const FASTEST_FINGER: RealTime = RealTime(0.08);
/// The slowest keyboards repeat five times a second. This leaves some slack.
pub const SLOWEST_REPEAT: RealTime = RealTime(0.26);
/// Once a key is known to be held, a hitch this long does not make it a new press.
const LONGEST_HITCH: RealTime = RealTime(0.4);
/// From a press to its first repeat.
const LONGEST_DELAY: RealTime = RealTime(1.1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Press {
    #[default]
    Fresh,
    /// A second press, or else the first repeat of a held key. Only what follows can tell.
    Unsure,
    Held,
}

/// `K` is whatever can be pressed.
#[derive(Debug)]
pub struct Repeats<K> {
    last: Option<(K, RealTime, Press)>,
    fastest: RealTime,
}

impl<K> Default for Repeats<K> {
    fn default() -> Self {
        Self { last: None, fastest: FASTEST_FINGER }
    }
}

impl<K: Copy + PartialEq> Repeats<K> {
    /// For lines, which are read only when they are asked for, and so may seem closer than they were.
    pub fn of_lines() -> Self {
        Self { last: None, fastest: RealTime::ZERO }
    }

    /// Whether it comes within the player's own guard, in which case it is to be ignored.
    pub fn is_bounce(&self, key: K, time: RealTime, guard: RealTime) -> bool {
        self.last.is_some_and(|(last, then, _)| last == key && time - then < guard)
    }

    /// Notes a press, and judges it by the time since the last.
    pub fn note(&mut self, key: K, time: RealTime) -> Press {
        let press = match self
            .last
            .filter(|last| last.0 == key)
            .map(|(_, then, press)| (time - then, press))
        {
            Some((gap, _)) if gap < self.fastest => Press::Held,
            Some((gap, Press::Unsure)) if gap < SLOWEST_REPEAT => Press::Held,
            Some((gap, Press::Held)) if gap < LONGEST_HITCH => Press::Held,
            Some((gap, _)) if gap < LONGEST_DELAY => Press::Unsure,
            _ => Press::Fresh,
        };
        self.last = Some((key, time, press));
        press
    }
}
