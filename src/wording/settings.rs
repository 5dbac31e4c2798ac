//! The names of the settings, and a short note on each.

use crate::store::settings::{Graphics, RepeatGuard, Settings, Speed, Theme};

pub const ABOUT: &str = "Up and down choose a setting; left and right change it. \
    Changes are saved, unless you play with --seed or --no-save.";

pub const LOOK_AND_SOUND: &str = "Look and sound";
pub const ACCESS: &str = "Access";
pub const TERMINAL: &str = "Terminal";
pub const THEME: &str = "Theme";
pub const SPEED: &str = "Speed";
pub const GRAPHICS: &str = "Graphics";
pub const SOUND: &str = "Sound";
pub const VOLUME: &str = "Volume";
pub const GUARD: &str = "Ignore repeats";
pub const SCAN: &str = "One switch";
pub const SOUND_NOTE: &str = "Each peg, reel and ball has its note.";
pub const GUARD_NOTE: &str = "A key or click that repeats within this time is ignored.";
pub const SCAN_NOTE: &str = "The focus moves by itself. Enter, Space or a click presses it.";
pub const SCREEN_READER_NOTE: &str = "Play line by line, in words. Its menu leads back here.";
pub const NO_SOUND: &str = "No sound server or device answers, so the game goes on in silence.";
pub const ASCII: &str = "ASCII only";
pub const SHORTCUTS: &str = "Letter shortcuts";

pub const ASCII_NOTE: &str = "For a font that lacks blocks.";
pub const SHORTCUTS_NOTE: &str = "Tab reaches everything without them.";

pub fn switch(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

pub fn theme_note(theme: Theme) -> &'static str {
    match theme {
        Theme::Night => "For a screen, or a dark room.",
        Theme::Day => "For a projector in a bright room.",
        Theme::Contrast => "The strongest contrast.",
        Theme::Terminal => "Your terminal's own colours.",
        Theme::Mono => "No colour at all.",
    }
}

pub fn speed_note(speed: Speed) -> &'static str {
    match speed {
        Speed::Slow => "Half the usual pace.",
        Speed::Normal => "The usual pace.",
        Speed::Fast => "Twice the usual pace.",
        Speed::Instant => "Nothing moves or blinks.",
    }
}

pub fn graphics_note(graphics: Graphics) -> &'static str {
    match graphics {
        Graphics::Auto => "Pixels if the terminal says that it has them.",
        Graphics::Blocks => "Pictures made of text, for any terminal.",
        Graphics::Kitty | Graphics::Sixel => {
            "Pixels. If no picture shows, this terminal lacks them."
        }
    }
}

/// Says how long repeated presses are ignored for.
pub fn guard(RepeatGuard(milliseconds): RepeatGuard) -> String {
    if milliseconds == 0 { switch(false).into() } else { format!("{milliseconds} ms") }
}

pub fn sound_is(settings: Settings) -> String {
    if settings.sound {
        format!("Sound is on, at volume {}.", settings.volume.number())
    } else {
        "Sound is off.".into()
    }
}
