//! What every view shares: the visit, the time, and the line of news.

use super::clock::Clock;
use super::paint::Role;
use crate::store::settings::Speed;
use crate::visit::Visit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub text: String,
    pub role: Role,
    /// It says what the keys do on the board, so it is untrue while a control has the focus.
    pub is_prompt: bool,
}

impl Status {
    pub fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), role: Role::Text, is_prompt: false }
    }

    pub fn prompt(text: impl ToString) -> Self {
        Self { is_prompt: true, ..Self::plain(text) }
    }

    pub fn result(text: String, won: bool) -> Self {
        Self { role: if won { Role::Gold } else { Role::Text }, ..Self::plain(text) }
    }

    pub fn warning(text: impl ToString) -> Self {
        Self { role: Role::Pink, ..Self::plain(text) }
    }
}

pub struct World {
    pub visit: Visit,
    pub clock: Clock,
    /// Real seconds since the start.
    pub time: f64,
    /// When the last key or click came.
    pub last_input: f64,
    /// Whether the key being handled repeats the one before too fast to be a new press.
    pub key_held: bool,
    /// Shown in place of the view's own status until the next action, or the next news.
    pub message: Option<Status>,
}

impl World {
    pub fn new(visit: Visit) -> Self {
        Self {
            visit,
            clock: Clock::default(),
            time: 0.0,
            last_input: 0.0,
            key_held: false,
            message: None,
        }
    }

    pub fn now(&self) -> f64 {
        self.clock.now()
    }

    pub fn speed(&self) -> Speed {
        self.visit.settings().speed
    }

    /// Reduced motion: no decoration, and nothing between one state and the next.
    pub fn is_still(&self) -> bool {
        self.speed() == Speed::Instant
    }

    /// Whether to leave out sparks and confetti, which would hang in a still picture.
    pub fn is_calm(&self) -> bool {
        self.is_still() || self.clock.is_paused()
    }

    /// Whether rounds should show their result at once. Paused, they can still be stepped through.
    pub fn skips_rounds(&self) -> bool {
        self.is_still() && !self.clock.is_paused()
    }

    pub fn say(&mut self, text: impl ToString) {
        self.message = Some(Status::plain(text));
    }

    pub fn refuse(&mut self, reason: impl ToString) {
        self.message = Some(Status::warning(reason));
    }
}
