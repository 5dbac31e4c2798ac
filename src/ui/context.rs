//! What every view shares: the engine, the time, and the latest message.

use ratatui::layout::Position;

use crate::cues::time::{Clock, RealTime, StageTime, rate};
use crate::engine::Engine;
use crate::model::amount::Amount;
use crate::repeats::Press;
use crate::scene::{Display, Palette, Role};
use crate::sound::Sound;
use crate::store::settings::Speed;

/// What the status line says.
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

/// The credits and the points, as far as the player has been shown them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holdings {
    pub credits: Amount,
    pub points: Amount,
}

/// How much is asked of a terminal that shows pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Load {
    #[default]
    Full,
    /// Fewer of a shower's discs are drawn.
    Thinned,
    Blocks,
}

pub struct Context {
    pub load: Load,
    pub engine: Engine,
    pub palette: Palette,
    pub clock: Clock,
    pub time: RealTime,
    /// When the last key or click came.
    pub last_input: RealTime,
    /// Of the key that is being handled.
    pub press: Press,
    /// What is to be heard, until the loop takes it.
    pub sounds: Vec<Sound>,
    pub pointer: Option<Position>,
    /// Strangers are at the keys, so no view has the shortcuts that leave it or change it.
    pub unattended: bool,
    /// Shown in place of the view's own status until the next action, or the next news.
    pub message: Option<Status>,
}

impl Context {
    pub fn new(engine: Engine, display: Display) -> Self {
        Self {
            palette: Palette::new(engine.settings(), display),
            engine,
            clock: Clock::default(),
            load: Load::Full,
            time: RealTime::ZERO,
            last_input: RealTime::ZERO,
            press: Press::Fresh,
            sounds: Vec::new(),
            pointer: None,
            unattended: false,
            message: None,
        }
    }

    pub fn now(&self) -> StageTime {
        self.clock.now()
    }

    pub fn holdings(&self) -> Holdings {
        Holdings {
            credits: self.engine.arcade().shown_credits(),
            points: self.engine.arcade().shown_points(),
        }
    }

    pub fn speed(&self) -> Speed {
        self.engine.settings().speed
    }

    /// How long a stretch of stage time takes at the present speed.
    pub fn real(&self, length: StageTime) -> RealTime {
        RealTime(length.0 / rate(self.speed()))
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
