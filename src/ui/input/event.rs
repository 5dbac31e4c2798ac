//! Input, as the app understands it.

use ratatui::layout::Position;
use std::fmt;

use crate::scene::pixels::CellSize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Space included.
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Left,
    Right,
    Up,
    Down,
    F1,
    /// It does nothing, but it counts as "any key".
    Other,
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');

    /// The character that it types.
    pub fn typed(self) -> Option<char> {
        if let Self::Char(typed) = self { Some(typed) } else { None }
    }

    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Up | Self::Down)
    }

    /// A letter or a sign, which speech input can send by accident.
    pub fn is_shortcut(self) -> bool {
        matches!(self, Self::Char(typed) if typed != ' ' && !typed.is_ascii_digit())
    }

    /// Caps Lock and Shift make no difference to a shortcut.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Move,
    Press,
    Release,
    WheelUp,
    WheelDown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// The terminal says that this key is being held down.
    Repeat(Key),
    Mouse(Mouse, Position),
    Paste(String),
    Reply(TerminalReply),
    Resize(u16, u16),
}

/// What a terminal says when it is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(windows, expect(dead_code, reason = "a console is asked only for its attributes"))]
pub enum TerminalReply {
    Name(String),
    CellSize(CellSize),
    SixelColours(u32),
    /// The longest side of an image.
    LargestSixel(u32),
    /// How many columns it gave one of our drawing characters.
    GlyphWidth(u32),
    /// It has kitty's keyboard protocol.
    TellsRepeats,
    /// It has dealt with all that was sent before the question.
    CaughtUp,
    Attributes {
        sixel: bool,
    },
}
