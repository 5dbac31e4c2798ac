//! The settings that a player can choose. A flag on the command line overrides a saved setting.

use serde::{Deserialize, Serialize};

use crate::model::limit::Limit;
use crate::model::number::next_around;
use crate::model::refusal::Refusal;

/// A set of colours for the full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Night,
    Day,
    Contrast,
    Terminal,
    Mono,
}

impl Named for Theme {
    const ALL: &[Self] = &[Self::Night, Self::Day, Self::Contrast, Self::Terminal, Self::Mono];

    fn name(self) -> &'static str {
        match self {
            Self::Night => "night",
            Self::Day => "day",
            Self::Contrast => "contrast",
            Self::Terminal => "terminal",
            Self::Mono => "mono",
        }
    }
}

/// The speed at which rounds are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Named for Speed {
    const ALL: &[Self] = &[Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }
}

/// The way in which pictures are sent to the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Graphics {
    Auto,
    Blocks,
    Kitty,
    Sixel,
}

impl Named for Graphics {
    const ALL: &[Self] = &[Self::Auto, Self::Blocks, Self::Kitty, Self::Sixel];

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Blocks => "blocks",
            Self::Kitty => "kitty",
            Self::Sixel => "sixel",
        }
    }
}

/// The loudness of the sound, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Volume(u64);

impl Volume {
    pub const LIMIT: Limit = Limit::between(1, 10);

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        Self::LIMIT.parse(text).map(Self)
    }

    pub fn number(self) -> u64 {
        self.0
    }

    /// Returns the factor by which samples are multiplied. It is squared, so that the steps sound
    /// evenly spaced.
    pub fn gain(self) -> f32 {
        let share = self.0 as f32 / Self::LIMIT.max as f32;
        share.powi(2)
    }

    /// Returns the next volume up or down. It goes round, so that Enter alone can reach every one.
    pub fn cycled(self, louder: bool) -> Self {
        let index = self.number() as usize - 1;
        let next = next_around(index, Self::LIMIT.max as usize, louder);
        Self(next as u64 + 1)
    }
}

impl TryFrom<u64> for Volume {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        Self::LIMIT.check(number).map(Self).map_err(|_| "not a volume")
    }
}

/// The milliseconds within which a repeated key or click is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RepeatGuard(pub u16);

impl RepeatGuard {
    pub const LONGEST: u16 = 5000;
    const STEPS: [u16; 8] = [0, 100, 200, 300, 500, 750, 1000, 2000];

    pub fn seconds(self) -> f64 {
        f64::from(self.0.min(Self::LONGEST)) / 1000.0
    }

    /// Returns the next longer or shorter of the usual guards, going round at the ends.
    pub fn cycled(self, longer: bool) -> Self {
        let at = Self::STEPS.iter().rposition(|&step| step <= self.0).unwrap_or(0);
        Self(Self::STEPS[next_around(at, Self::STEPS.len(), longer)])
    }
}

/// One of a few choices, each with the name that it has on the command line.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    /// Returns the choice that has this name, in upper or lower case.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    /// Returns the choice after this one or before it, going round at the ends.
    fn cycled(self, forward: bool) -> Self {
        let index = Self::ALL.iter().position(|&other| other == self).unwrap_or(0);
        Self::ALL[next_around(index, Self::ALL.len(), forward)]
    }
}

/// All the settings, as they are in force or as they are saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub speed: Speed,
    pub graphics: Graphics,
    /// Whether only ASCII characters are drawn.
    pub ascii: bool,
    /// Whether letters and signs act as shortcuts.
    pub shortcuts: bool,
    pub sound: bool,
    pub volume: Volume,
    /// Whether play is line by line, in words.
    pub screen_reader: bool,
    pub repeat_guard: RepeatGuard,
    /// Whether the focus moves by itself, so that one switch is enough to play.
    pub scan: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Night,
            speed: Speed::Normal,
            graphics: Graphics::Auto,
            ascii: false,
            shortcuts: true,
            sound: false,
            volume: Volume(7),
            screen_reader: false,
            repeat_guard: RepeatGuard(0),
            scan: false,
        }
    }
}

impl Settings {
    /// Returns whether pictures may be drawn in pixels. ASCII and the `terminal` and `mono` themes
    /// use text alone.
    pub fn allows_pixels(self) -> bool {
        self.graphics != Graphics::Blocks
            && !self.ascii
            && !matches!(self.theme, Theme::Terminal | Theme::Mono)
    }
}

/// Settings that hold for one run and are not saved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub theme: Option<Theme>,
    pub speed: Option<Speed>,
    pub graphics: Option<Graphics>,
    /// Whether `NO_COLOR` is set. It gives way to a theme that the player has chosen, as
    /// no-color.org asks.
    pub no_colour: bool,
    pub sound: Option<bool>,
    pub screen_reader: Option<bool>,
    pub repeat_guard: Option<RepeatGuard>,
    pub scan: Option<bool>,
    pub ascii: bool,
}

impl Overrides {
    /// Returns the saved settings with these overrides applied.
    pub fn apply_to(self, saved: Settings, is_theme_chosen: bool) -> Settings {
        let theme = if self.no_colour && !is_theme_chosen { Theme::Mono } else { saved.theme };
        Settings {
            theme: self.theme.unwrap_or(theme),
            speed: self.speed.unwrap_or(saved.speed),
            graphics: self.graphics.unwrap_or(saved.graphics),
            ascii: self.ascii || saved.ascii,
            sound: self.sound.unwrap_or(saved.sound),
            screen_reader: self.screen_reader.unwrap_or(saved.screen_reader),
            repeat_guard: self.repeat_guard.unwrap_or(saved.repeat_guard),
            scan: self.scan.unwrap_or(saved.scan),
            ..saved
        }
    }
}
