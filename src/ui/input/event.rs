//! Keys, mouse events and the terminal's replies, in the form that the app handles.

use std::fmt;

use ratatui::layout::Position;

use crate::scene::pixels::{CellSize, ImageSize};

/// A key that has been pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key that types a character, which may be a space.
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    Left,
    Right,
    Up,
    Down,
    F1,
    /// Any other key. It does nothing, but it counts as "any key".
    Other,
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');

    /// Returns the character that the key types, if it types one.
    pub fn typed(self) -> Option<char> {
        if let Self::Char(typed) = self { Some(typed) } else { None }
    }

    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Up | Self::Down)
    }

    /// Returns whether this is a letter or a sign, which speech input can send by accident.
    pub fn is_shortcut(self) -> bool {
        matches!(self, Self::Char(typed) if typed != ' ' && !typed.is_ascii_digit())
    }

    /// Returns the key without Shift or Caps Lock, which make no difference to a shortcut.
    pub fn unshifted(self) -> Self {
        match self {
            Self::Char('=') => Self::Char('+'),
            Self::Char(typed) => Self::Char(typed.to_ascii_lowercase()),
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SPACE => f.write_str("Space"),
            Self::Char(typed) => typed.fmt(f),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            named => write!(f, "{named:?}"),
        }
    }
}

/// Something that the mouse has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Move,
    Press,
    Release,
    WheelUp,
    WheelDown,
}

/// One event from the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// The terminal says that this key is being held down.
    Repeat(Key),
    /// This key has come up, so its next press is a new one. A host need not send these.
    #[cfg_attr(all(windows, not(test)), expect(dead_code, reason = "a console may make them up"))]
    Release(Key),
    /// A key has typed a letter beyond ASCII, and the host knows which key it was. `place` is what
    /// that key types on a US keyboard.
    #[cfg_attr(all(windows, not(test)), expect(dead_code, reason = "a console does not say"))]
    Letter {
        typed: char,
        place: char,
    },
    Mouse(Mouse, Position),
    Paste(String),
    Reply(TerminalReply),
    /// The window now has this many columns and rows.
    Resize(u16, u16),
}

/// A terminal's answer to a question about itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(windows, expect(dead_code, reason = "a console is asked only for its attributes"))]
pub enum TerminalReply {
    Name(String),
    CellSize(CellSize),
    SixelColours(u32),
    LargestSixel(ImageSize),
    /// The number of columns that the terminal gave one of our drawing characters.
    GlyphWidth(u32),
    /// The terminal has kitty's keyboard protocol, so it can say when a key is held.
    TellsRepeats,
    /// The terminal has dealt with all that was sent before the question.
    CaughtUp,
    Attributes {
        sixel: bool,
    },
}
