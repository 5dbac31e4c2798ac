//! What a player can set. A flag beats a saved setting.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::model::number::next_around;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Night,
    Day,
    Contrast,
    Terminal,
    Mono,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

/// How pictures are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Graphics {
    Auto,
    Blocks,
    Kitty,
    Sixel,
}

/// The name of a theme or a speed, as on the command line.
pub fn name(choice: impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// The next theme or speed, going round.
pub fn cycled<T: ValueEnum + PartialEq + Copy>(choice: T, forward: bool) -> T {
    let all = T::value_variants();
    let at = all.iter().position(|&other| other == choice).unwrap_or(0);
    all[next_around(at, all.len(), forward)]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub speed: Speed,
    pub graphics: Graphics,
    pub ascii: bool,
    /// Whether letters and signs act as shortcuts.
    pub shortcuts: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Night,
            speed: Speed::Normal,
            graphics: Graphics::Auto,
            ascii: false,
            shortcuts: true,
        }
    }
}

impl Settings {
    /// `terminal`, `mono` and ASCII use text alone.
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
    /// It gives way to a theme that the player has chosen, as no-color.org asks.
    pub no_colour: bool,
    pub ascii: bool,
}

impl Overrides {
    pub fn over(self, saved: Settings, is_theme_chosen: bool) -> Settings {
        let theme = if self.no_colour && !is_theme_chosen { Theme::Mono } else { saved.theme };
        Settings {
            theme: self.theme.unwrap_or(theme),
            speed: self.speed.unwrap_or(saved.speed),
            graphics: self.graphics.unwrap_or(saved.graphics),
            ascii: self.ascii || saved.ascii,
            ..saved
        }
    }
}

/// How a stall is run.
#[derive(Clone, Debug)]
pub struct StallSettings {
    pub discs: u8,
    pub pin: Option<String>,
    /// Seconds until an abandoned turn ends.
    pub idle: Option<u32>,
    pub one_button: bool,
}
