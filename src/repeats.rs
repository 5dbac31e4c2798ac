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

/// The latest press, and what it was judged to be.
#[derive(Debug)]
struct LastPress<K> {
    key: K,
    time: RealTime,
    judged: Press,
    /// Whether the key is known to have come up since.
    has_come_up: bool,
}

/// Judges each press by the one before it. `K` is whatever can be pressed, such as a key.
#[derive(Debug)]
pub struct Repeats<K> {
    last: Option<LastPress<K>>,
    /// Two presses that are closer than this must come from a held key.
    fastest: RealTime,
}

impl<K> Default for Repeats<K> {
    fn default() -> Self {
        Self { last: None, fastest: FASTEST_FINGER }
    }
}

impl<K: Copy + PartialEq> Repeats<K> {
    /// Returns one for typed lines. They are read only when they are asked for, so they may seem
    /// closer together than they were.
    pub fn of_lines() -> Self {
        Self { last: None, fastest: RealTime::ZERO }
    }

    /// Returns whether the key repeats within the player's repeat guard, and so should be ignored.
    pub fn is_bounce(&self, key: K, time: RealTime, guard: RealTime) -> bool {
        self.last.as_ref().is_some_and(|last| last.key == key && time - last.time < guard)
    }

    /// Returns whether the key repeats so soon that both were parts of one piece of text.
    pub fn is_text(&self, key: K, time: RealTime) -> bool {
        self.is_bounce(key, time, TEXT_GAP)
    }

    /// Notes that a key has come up, which proves that its next press is a new one.
    pub fn release(&mut self, key: K) {
        if let Some(last) = &mut self.last
            && last.key == key
        {
            last.has_come_up = true;
        }
    }

    /// Notes a press, and judges it by the time since the last, unless the key came up between.
    pub fn note(&mut self, key: K, time: RealTime) -> Press {
        let judged = match &self.last {
            Some(last) if last.key == key && !last.has_come_up => {
                self.judge(time - last.time, last.judged)
            }
            _ => Press::Fresh,
        };
        self.last = Some(LastPress { key, time, judged, has_come_up: false });
        judged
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
