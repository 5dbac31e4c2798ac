//! Says what a control sequence means. These start with `ESC [`, and carry most special keys,
//! mouse reports and replies.

use super::sequences::Token;
use super::{keys, mouse};
use crate::scene::pixels::CellSize;
use crate::ui::input::event::{Input, Key, TerminalReply};

/// The number by which a terminal lists sixel among its attributes.
const SIXEL_FEATURE: u32 = 4;

// These numbers stand before a `~`.
const DELETE: u32 = 3;
const F1: u32 = 11;
const PASTE_START: u32 = 200;
const PASTE_END: u32 = 201;

// kitty's keyboard protocol says with these what happened to a key.
const REPEATED: u32 = 2;
const RELEASED: u32 = 3;

/// A whole control sequence, in its parts. `ESC [ ? 62;4 c` has the mark `?`, the fields `62;4`
/// and the last byte `c`.
pub struct ControlSequence<'a> {
    mark: &'a str,
    /// Semicolons separate the fields, and colons separate the parts of a field.
    fields: &'a str,
    last: u8,
}

impl<'a> ControlSequence<'a> {
    pub fn new(parameters: &'a str, last: u8) -> Self {
        let mark_length = usize::from(parameters.starts_with(['?', '<', '>', '=']));
        let (mark, fields) = parameters.split_at(mark_length);
        Self { mark, fields, last }
    }

    /// Returns what the sequence means.
    pub fn token(&self) -> Token {
        let numbers = self.numbers();
        match (self.mark, &numbers[..], self.last) {
            ("<", &[button, x, y], b'M' | b'm') => mouse::report(button, x, y, self.last == b'm'),
            ("", &[button @ (mouse::OFFSET..), x, y], b'M') => {
                mouse::report(button - mouse::OFFSET, x, y, false)
            }
            ("?", [_, features @ ..], b'c') => {
                TerminalReply::Attributes { sixel: features.contains(&SIXEL_FEATURE) }.into()
            }
            ("?", &[1, 0, colours], b'S') => TerminalReply::SixelColours(colours).into(),
            ("?", &[2, 0, width, height], b'S') => {
                TerminalReply::LargestSixel(width.min(height)).into()
            }
            ("", &[6, height, width], b't') => match CellSize::new(width, height) {
                Some(size) => TerminalReply::CellSize(size).into(),
                None => Token::Unknown,
            },
            // This is the cursor's place after one drawing character at the start of row 2.
            ("", &[2, column @ (1..), ..], b'R') => TerminalReply::GlyphWidth(column - 1).into(),
            ("", [0], b'n') => TerminalReply::CaughtUp.into(),
            ("", [PASTE_START], b'~') => Token::PasteBegins,
            ("", [PASTE_END], b'~') => Token::Unknown,
            _ if self.key_event() == Some(RELEASED) => Token::Unknown,
            ("", [DELETE, ..], b'~') => self.pressed(Key::Backspace),
            ("", [F1, ..], b'~') => self.pressed(Key::F1),
            ("?", _, b'u') => TerminalReply::TellsRepeats.into(),
            ("", &[code, ..], b'u') if keys::is_kitty_modifier(code) => Token::Unknown,
            ("", &[code, ..], b'u') => self.pressed(self.kitty_key(code)),
            ("", _, b'A'..=b'H' | b'P' | b'Q' | b'S' | b'Z' | b'~') => {
                self.pressed(keys::from_last_byte(self.last))
            }
            _ => Token::Unknown,
        }
    }

    /// Returns the first part of each field, with 0 for any that is not a number.
    fn numbers(&self) -> Vec<u32> {
        let number = |field: &str| field.split(':').next()?.parse().ok();
        self.fields.split(';').map(|field| number(field).unwrap_or(0)).collect()
    }

    fn part(&self, field: usize, part: usize) -> Option<u32> {
        let field = self.fields.split(';').nth(field)?;
        field.split(':').nth(part)?.parse().ok()
    }

    /// Returns what happened to the key, which only kitty's keyboard protocol tells.
    fn key_event(&self) -> Option<u32> {
        self.part(1, 1)
    }

    /// Returns the token for a key that has gone down, or is being held.
    fn pressed(&self, key: Key) -> Token {
        if self.key_event() == Some(REPEATED) {
            Token::Input(Input::Repeat(key))
        } else {
            key.into()
        }
    }

    /// Reads a key of kitty's protocol, whose fields are `code:shifted:base;modifiers:event;text`.
    fn kitty_key(&self, code: u32) -> Key {
        let modifiers = self.part(1, 0).unwrap_or(1).saturating_sub(1);
        let base = self.part(0, 2);
        let text = self.part(2, 0);
        let is_ascii = code <= 127;
        let meant = if modifiers & keys::CONTROL == 0 {
            text.unwrap_or(code)
        } else if is_ascii {
            code
        } else {
            // With Ctrl, the key's place on the keyboard counts, whatever alphabet is on it.
            base.unwrap_or(code)
        };
        keys::from_kitty_code(meant, modifiers)
    }
}
