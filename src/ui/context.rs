//! The state that every view shares: the engine, the time, and the latest message.

use ratatui::layout::Position;

use crate::cues::time::{Clock, RealTime, StageTime, rate};
use crate::engine::Engine;
use crate::model::amount::Amount;
use crate::repeats::Press;
use crate::scene::{DisplayAbilities, Palette, Role};
use crate::sound::Sound;
use crate::store::settings::Speed;
use crate::ui::host::HostAbilities;

/// The text of the status line, and its colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub text: String,
    pub role: Role,
    /// Whether it says what the keys do on the board, which is untrue while a control has the
    /// focus.
    pub is_prompt: bool,
    /// Whether it only accompanies an animation, and so is not worth reading aloud.
    #[cfg_attr(
        not(target_family = "wasm"),
        allow(dead_code, reason = "only the page reads a status aloud")
    )]
    pub is_passing: bool,
}

impl Status {
    pub fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), role: Role::Text, is_prompt: false, is_passing: false }
    }

    pub fn prompt(text: impl ToString) -> Self {
        Self { is_prompt: true, ..Self::plain(text) }
    }

    pub fn passing(text: impl ToString) -> Self {
        Self { is_passing: true, ..Self::plain(text) }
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

/// The amount of drawing that is asked of a terminal that shows pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DrawingLoad {
    #[default]
    Full,
    /// Fewer of a shower's discs are drawn.
    Thinned,
    /// The terminal cannot keep up with pixels, so pictures are drawn in block characters.
    Blocks,
}

/// The state that the app hands to every view.
pub struct Context {
    pub load: DrawingLoad,
    pub host: HostAbilities,
    pub engine: Engine,
    pub palette: Palette,
    pub clock: Clock,
    pub time: RealTime,
    /// The time of the last key or click.
    pub last_input: RealTime,
    /// Whether the key that is being handled is a new press, or is being held down.
    pub press: Press,
    /// The sounds that are waiting for the event loop to play them.
    pub sounds: Vec<Sound>,
    pub pointer: Option<Position>,
    /// Whether strangers are at the keys. If so, no view has the shortcuts that leave it or change
    /// it.
    pub unattended: bool,
    /// This is shown in place of the view's own status, until the next action or the next news.
    pub message: Option<Status>,
}

impl Context {
    pub fn new(engine: Engine, display: DisplayAbilities) -> Self {
        Self {
            palette: Palette::new(engine.settings(), display),
            host: HostAbilities::TERMINAL,
            engine,
            clock: Clock::default(),
            load: DrawingLoad::Full,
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

    /// Returns how long a stretch of stage time takes at the present speed.
    pub fn real_time(&self, length: StageTime) -> RealTime {
        RealTime(length.0 / rate(self.speed()))
    }

    /// Returns whether motion is reduced, so that nothing is drawn between one state and the next.
    pub fn is_still(&self) -> bool {
        self.speed() == Speed::Instant
    }

    /// Returns whether to leave out sparks and confetti, which would hang in a still picture.
    pub fn is_calm(&self) -> bool {
        self.is_still() || self.clock.is_paused()
    }

    /// Returns whether rounds should show their result at once. While play is paused, they can
    /// still be stepped through.
    pub fn skips_rounds(&self) -> bool {
        self.is_still() && !self.clock.is_paused()
    }

    /// Puts a message on the status line.
    pub fn say(&mut self, text: impl ToString) {
        self.message = Some(Status::plain(text));
    }

    /// Puts a warning on the status line.
    pub fn refuse(&mut self, reason: impl ToString) {
        self.message = Some(Status::warning(reason));
    }
}
