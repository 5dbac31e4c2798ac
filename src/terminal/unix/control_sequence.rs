//! Says what a control sequence means. These start with `ESC [`, and carry most special keys,
//! mouse reports and replies.

use super::token::Token;
use super::{keys, mouse};
use crate::scene::pixels::{CellSize, ImageSize};
use crate::terminal::questions::SIXEL_FEATURE;
use crate::ui::input::event::{Input, Key, TerminalReply};

// These numbers stand before a `~`.
const HOME: u32 = 1;
const DELETE: u32 = 3;
const END: u32 = 4;
const RXVT_HOME: u32 = 7;
const RXVT_END: u32 = 8;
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
                TerminalReply::LargestSixel(ImageSize { width, height }).into()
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
            ("", [DELETE, ..], b'~') => self.pressed(Key::Delete),
            ("", [HOME | RXVT_HOME, ..], b'~') => self.pressed(Key::Home),
            ("", [END | RXVT_END, ..], b'~') => self.pressed(Key::End),
            ("", [F1, ..], b'~') => self.pressed(Key::F1),
            ("?", _, b'u') => TerminalReply::TellsRepeats.into(),
            ("", &[code, ..], b'u') if keys::is_kitty_modifier(code) => Token::Unknown,
            ("", &[code, ..], b'u') => self.kitty_token(code),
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

    /// Returns the token for a key that has gone down, is being held or has come up.
    fn pressed(&self, key: Key) -> Token {
        match self.key_event() {
            Some(REPEATED) => Token::Input(Input::Repeat(key)),
            Some(RELEASED) => Token::Input(Input::Release(key)),
            _ => key.into(),
        }
    }

    /// Reads a key of kitty's protocol, whose fields are `code:shifted:base;modifiers:event;text`.
    fn kitty_token(&self, code: u32) -> Token {
        let modifiers = self.part(1, 0).unwrap_or(1).saturating_sub(1);
        let typed = |code| keys::from_kitty_code(code, modifiers & keys::SHIFT);
        let key = match &self.text(code, modifiers)[..] {
            [] => keys::from_kitty_code(code, modifiers),
            [only] => typed(*only),
            several => return Token::Keys(several.iter().copied().map(typed).collect()),
        };
        let place = self.part(0, 2).and_then(char::from_u32).filter(char::is_ascii_graphic);
        let is_press = !matches!(self.key_event(), Some(REPEATED | RELEASED));
        match (key, place) {
            (Key::Ctrl(letter), Some(place)) if !letter.is_ascii() => {
                self.pressed(Key::Ctrl(place))
            }
            (Key::Char(typed), Some(place)) if is_press && !typed.is_ascii() => {
                Token::Input(Input::Letter { typed, place })
            }
            _ => self.pressed(key),
        }
    }

    /// Returns the codes of the text that a key types. With Ctrl alone it types nothing. With Alt,
    /// which may be a Mac's Option or AltGr, it types only something other than its own character.
    fn text(&self, code: u32, modifiers: u32) -> Vec<u32> {
        let text: Vec<u32> = (0..).map_while(|part| self.part(2, part)).collect();
        let is_own = text == [code] || self.part(0, 1).is_some_and(|shifted| text == [shifted]);
        let is_typed =
            if modifiers & keys::ALT == 0 { modifiers & keys::CONTROL == 0 } else { !is_own };
        if is_typed { text } else { Vec::new() }
    }
}
