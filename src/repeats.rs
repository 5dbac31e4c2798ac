//! Tells a key that is held down, or that bounces, from one that is pressed again.

use crate::cues::time::RealTime;

/// Characters that come closer together than this were sent at once, as by an input method.
const TEXT_GAP: RealTime = RealTime(0.004);
/// No finger presses twice this quickly.
const FASTEST_FINGER: RealTime = RealTime(0.08);
/// The slowest keyboards repeat five times a second. This leaves some slack.
pub const SLOWEST_REPEAT: RealTime = RealTime(0.26);
/// Once a key is known to be held, a hitch this long does not make it a new press.
const LONGEST_HITCH: RealTime = RealTime(0.4);
/// The longest time from a press to its first repeat.
const LONGEST_DELAY: RealTime = RealTime(1.1);

/// Two presses that are closer than this may be one that was doubled by accident.
pub const DOUBLE_PRESS: RealTime = RealTime(0.5);

/// Says whether a key event is a new press, or comes from a key that is held down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Press {
    #[default]
    Fresh,
    /// It is a second press, or else the first repeat of a held key. Only what follows can tell.
    Unsure,
    Held,
}

/// Judges each press by the one before it. `K` is whatever can be pressed, such as a key.
#[derive(Debug)]
pub struct Repeats<K> {
    /// The last key, with the time at which it came and what it was judged to be.
    last: Option<(K, RealTime, Press)>,
    /// Whether the last key is known to have come up.
    has_come_up: bool,
    /// Two presses that are closer than this must come from a held key.
    fastest: RealTime,
}

impl<K> Default for Repeats<K> {
    fn default() -> Self {
        Self { last: None, has_come_up: false, fastest: FASTEST_FINGER }
    }
}

impl<K: Copy + PartialEq> Repeats<K> {
    /// Returns one for typed lines. They are read only when they are asked for, so they may seem
    /// closer together than they were.
    pub fn of_lines() -> Self {
        Self { last: None, has_come_up: false, fastest: RealTime::ZERO }
    }

    /// Returns whether the key repeats within the player's repeat guard, and so should be ignored.
    pub fn is_bounce(&self, key: K, time: RealTime, guard: RealTime) -> bool {
        self.last.is_some_and(|(last, then, _)| last == key && time - then < guard)
    }

    /// Returns whether the key repeats so soon that both were parts of one piece of text.
    pub fn is_text(&self, key: K, time: RealTime) -> bool {
        self.is_bounce(key, time, TEXT_GAP)
    }

    /// Notes that a key has come up, which proves that its next press is a new one.
    pub fn release(&mut self, key: K) {
        self.has_come_up |= self.last.is_some_and(|(last, ..)| last == key);
    }

    /// Notes a press, and judges it by the time since the last, unless the key came up between.
    pub fn note(&mut self, key: K, time: RealTime) -> Press {
        let has_come_up = std::mem::take(&mut self.has_come_up);
        let press = match self.last {
            _ if has_come_up => Press::Fresh,
            Some((last, then, previous)) if last == key => self.judge(time - then, previous),
            _ => Press::Fresh,
        };
        self.last = Some((key, time, press));
        press
    }

    /// Judges a press that comes `gap` after the previous press of the same key.
    fn judge(&self, gap: RealTime, previous: Press) -> Press {
        match previous {
            _ if gap < self.fastest => Press::Held,
            Press::Unsure if gap < SLOWEST_REPEAT => Press::Held,
            Press::Held if gap < LONGEST_HITCH => Press::Held,
            _ if gap < LONGEST_DELAY => Press::Unsure,
            _ => Press::Fresh,
        }
    }
}
