//! Tells a key that is held down from one that is pressed again. Terminals send both alike.

use super::event::Key;
use crate::tui::time::RealTime;

/// No finger presses twice within this many seconds.
const HELD_WITHIN: f64 = 0.08;
/// Some keyboards repeat more slowly. No finger keeps that up for this many presses in a row.
const SLOW_REPEAT: f64 = 0.1;
const SLOW_STREAK: u32 = 4;

#[derive(Default)]
pub struct Repeats {
    last: Option<(Key, RealTime)>,
    streak: u32,
}

impl Repeats {
    pub fn is_held(&mut self, key: Key, time: RealTime) -> bool {
        // They do the same thing, so taking turns with them is no new press.
        let key = if key == Key::SPACE { Key::Enter } else { key };
        let previous = self.last.replace((key, time)).filter(|last| last.0 == key);
        let gap = previous.map_or(f64::INFINITY, |last| (time - last.1).0);
        self.streak = if gap < SLOW_REPEAT { self.streak.saturating_add(1) } else { 0 };
        gap < HELD_WITHIN || self.streak >= SLOW_STREAK
    }
}
