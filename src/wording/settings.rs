//! The settings, and a few words on each.

use super::controls::{Caption, caption};
use crate::store::settings::{Graphics, Speed, Theme};

pub const ABOUT: &str = "Up and down choose a setting; left and right change it. \
    Changes are saved, unless you play with --seed or --no-save.";

pub const THEME: Caption = caption("Theme", "");
pub const SPEED: Caption = caption("Speed", "");
pub const GRAPHICS: Caption = caption("Graphics", "");
pub const ASCII: Caption = caption("ASCII only", "");
pub const SHORTCUTS: Caption = caption("Letter shortcuts", "");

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
