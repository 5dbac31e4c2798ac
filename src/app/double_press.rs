//! Keeps the second half of a double press from confirming a choice that the first half opened.
//! A choice is a dialog, a new screen, or anything else that newly waits for the player's answer.

use ratatui::layout::Position;

use crate::cues::time::RealTime;
use crate::repeats::DOUBLE_PRESS;
use crate::ui::input::event::Key;

/// What has been pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pressed {
    /// Enter, Space or the switch of a player who has only one (see [`super::scanning`]). They all
    /// press the control that has the focus.
    Enter,
    Mouse(Position),
    OtherKey,
}

impl From<Key> for Pressed {
    fn from(key: Key) -> Self {
        if matches!(key, Key::Enter | Key::SPACE) { Self::Enter } else { Self::OtherKey }
    }
}

impl Pressed {
    /// Returns whether this is the same press again. A mouse may slip by a column between clicks.
    fn repeats(self, first: Self) -> bool {
        match (first, self) {
            (Self::Enter, Self::Enter) => true,
            (Self::Mouse(first), Self::Mouse(second)) => {
                first.y == second.y && first.x.abs_diff(second.x) <= 1
            }
            _ => false,
        }
    }
}

/// The latest press that counted, and whether it opened a choice.
pub(super) struct LatestPress {
    pressed: Pressed,
    time: RealTime,
    has_opened_a_choice: bool,
}

impl Default for LatestPress {
    fn default() -> Self {
        Self { pressed: Pressed::OtherKey, time: RealTime::LONG_AGO, has_opened_a_choice: false }
    }
}

impl LatestPress {
    /// Returns whether a press counts, and if so makes it the latest. One that does not count is
    /// forgotten, so that steady tapping still gets through.
    pub fn admit(&mut self, pressed: Pressed, time: RealTime) -> bool {
        let is_double = pressed.repeats(self.pressed) && time - self.time < DOUBLE_PRESS;
        if is_double && self.has_opened_a_choice {
            return false;
        }
        *self = Self { pressed, time, has_opened_a_choice: false };
        true
    }

    pub fn is_enter(&self) -> bool {
        self.pressed == Pressed::Enter
    }

    pub fn note_opened_choice(&mut self) {
        self.has_opened_a_choice = true;
    }
}
