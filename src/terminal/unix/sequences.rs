//! What one letter or escape sequence from a terminal means.

use ratatui::layout::Position;

use crate::model::label::is_control;
use crate::scene::pixels::CellSize;
use crate::ui::input::event::{Input, Key, Mouse, TerminalReply};

pub const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// No real sequence is longer.
const LONGEST: usize = 256;

pub enum Token {
    Input(Input),
    PasteBegins,
    Unknown,
}

impl From<Key> for Token {
    fn from(key: Key) -> Self {
        Self::Input(Input::Key(key))
    }
}

impl From<TerminalReply> for Token {
    fn from(reply: TerminalReply) -> Self {
        Self::Input(Input::Reply(reply))
    }
}

/// The first thing in the bytes, and its length. `None` while it is not yet whole.
pub fn first(bytes: &[u8]) -> Option<(usize, Token)> {
    match bytes {
        [] | [ESC] | [ESC, b'O' | b'P'] | [ESC, b'[', b'['] => None,
        [ESC, ESC, ..] => Some((1, Key::Esc.into())),
        // The Linux console's Shift-Tab, and its function keys.
        [ESC, b'\t', ..] => Some((2, Key::BackTab.into())),
        [ESC, b'[', b'[', last @ b'A'..=b'E', ..] => {
            Some((4, if *last == b'A' { Key::F1 } else { Key::Other }.into()))
        }
        [ESC, b'[', b'M', rest @ ..] => {
            let [button, x, y] = rest.first_chunk()?.map(|byte| byte.saturating_sub(32).into());
            Some((6, mouse(button, x, y, false)))
        }
        [ESC, b'[', rest @ ..] => control_sequence(rest).map(|(length, token)| (length + 2, token)),
        [ESC, b'O', last @ b' '..=b'~', ..] => Some((3, keypad(*last).into())),
        [ESC, b'P', b'>' | b'!' | b'0' | b'1', ..]
        | [ESC, b']', b'0'..=b'9', ..]
        | [ESC, b'_', b'G', ..] => string(bytes),
        // Alt and a key.
        [ESC, rest @ ..] => letter(rest).map(|(length, _)| (length + 1, Key::Other.into())),
        _ => letter(bytes),
    }
}

fn letter(bytes: &[u8]) -> Option<(usize, Token)> {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next()?.valid().chars().next() {
        Some(letter) => Some((letter.len_utf8(), typed(letter).into())),
        None => str::from_utf8(start).err()?.error_len().map(|length| (length, Token::Unknown)),
    }
}

fn typed(letter: char) -> Key {
    match letter {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Esc,
        '\x08' | '\x7f' => Key::Backspace,
        '\x01'..='\x1a' => Key::Ctrl((letter as u8 - 1 + b'a').into()),
        _ if is_control(letter) => Key::Other,
        _ => Key::Char(letter),
    }
}

/// A key that is named by the last letter of its sequence.
fn named(last: u8) -> Key {
    match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'P' => Key::F1,
        b'Z' => Key::BackTab,
        _ => Key::Other,
    }
}

/// An earlier program may have left the keypad in its application mode.
fn keypad(last: u8) -> Key {
    match last {
        b'M' => Key::Enter,
        b'X' => Key::Char('='),
        b'j'..=b'y' => Key::Char((last - b'j' + b'*').into()),
        _ => named(last),
    }
}

/// A reply in words. Any control byte ends it, so that a broken one cannot swallow Ctrl-C.
fn string(bytes: &[u8]) -> Option<(usize, Token)> {
    let end = (2..bytes.len()).find(|&index| bytes[index] < b' ' || index == LONGEST)?;
    let length = match bytes[end..] {
        [ESC] => return None,
        [ESC, b'\\', ..] => end + 2,
        [BELL, ..] => end + 1,
        _ => return Some((end, Token::Unknown)),
    };
    let name = bytes[..end].strip_prefix(b"\x1bP>|").map(String::from_utf8_lossy);
    Some((length, name.map_or(Token::Unknown, |name| TerminalReply::Name(name.into()).into())))
}

/// `bytes` follow `ESC [`.
fn control_sequence(bytes: &[u8]) -> Option<(usize, Token)> {
    let end =
        (0..bytes.len()).find(|&index| !matches!(bytes[index], b' '..=b'?') || index == LONGEST)?;
    let last @ b'@'..=b'~' = bytes[end] else { return Some((end, Token::Unknown)) };
    let text = String::from_utf8_lossy(&bytes[..end]);
    let (mark, fields) = text.split_at(text.starts_with(['?', '<', '>', '=']).into());
    let number =
        |field: &str| field.split(':').next().and_then(|part| part.parse().ok()).unwrap_or(0);
    let numbers: Vec<u32> = fields.split(';').map(number).collect();
    let small = |number: u32| u16::try_from(number).unwrap_or(u16::MAX);
    // kitty's keyboard protocol adds what happened to the key, other names for it, and its text.
    let part = |field: usize, part: usize| {
        fields.split(';').nth(field)?.split(':').nth(part)?.parse::<u32>().ok()
    };
    let (is_repeat, is_release) = (part(1, 1) == Some(2), part(1, 1) == Some(3));
    let token = match (mark, &numbers[..], last) {
        ("<", &[button, x, y], b'M' | b'm') => {
            mouse(button, small(x).into(), small(y).into(), last == b'm')
        }
        ("", &[button @ (32..), x, y], b'M') => {
            mouse(button - 32, small(x).into(), small(y).into(), false)
        }
        ("?", [_, features @ ..], b'c') => {
            TerminalReply::Attributes { sixel: features.contains(&4) }.into()
        }
        ("?", &[1, 0, colours], b'S') => TerminalReply::SixelColours(colours).into(),
        ("?", &[2, 0, width, height], b'S') => {
            TerminalReply::LargestSixel(width.min(height)).into()
        }
        ("", &[6, height, width], b't') => CellSize::new(width, height)
            .map_or(Token::Unknown, |size| TerminalReply::CellSize(size).into()),
        ("", &[2, column @ (1..), ..], b'R') => TerminalReply::GlyphWidth(column - 1).into(),
        ("", [0], b'n') => TerminalReply::CaughtUp.into(),
        ("", [200], b'~') => Token::PasteBegins,
        ("", [201], b'~') => Token::Unknown,
        _ if is_release => Token::Unknown,
        ("", [3, ..], b'~') => Key::Backspace.into(),
        ("", [11, ..], b'~') => Key::F1.into(),
        ("?", _, b'u') => TerminalReply::TellsRepeats.into(),
        // Shift and its like, by themselves.
        ("", &[57358..=57360 | 57441..=57454, ..], b'u') => Token::Unknown,
        ("", &[code, ..], b'u') => {
            let modifiers = part(1, 0).unwrap_or(1).saturating_sub(1);
            // With Ctrl, the key's place counts, whatever alphabet is on it.
            let name =
                if modifiers & 4 != 0 { part(0, 2).filter(|_| code > 127) } else { part(2, 0) };
            coded(name.unwrap_or(code), modifiers).into()
        }
        ("", _, b'A'..=b'H' | b'P' | b'Q' | b'S' | b'Z' | b'~') => named(last).into(),
        _ => Token::Unknown,
    };
    Some((
        end + 1,
        match token {
            Token::Input(Input::Key(key)) if is_repeat => Token::Input(Input::Repeat(key)),
            other => other,
        },
    ))
}

/// A key of kitty's keyboard protocol, with the bits of the modifiers that are held.
fn coded(code: u32, modifiers: u32) -> Key {
    const KEYPAD: &[u8] = b"0123456789./*-+\r=";
    let on_keypad = code.checked_sub(57399).and_then(|index| KEYPAD.get(index as usize));
    let letter = on_keypad.map(|&byte| byte.into()).or(char::from_u32(code));
    let [shift, alt, control] = [1, 2, 4].map(|bit| modifiers & bit != 0);
    match letter.map(typed) {
        Some(Key::Tab) if shift => Key::BackTab,
        Some(Key::Char(letter)) if control && !alt => Key::Ctrl(letter),
        Some(Key::Char(arrow @ '\u{e049}'..='\u{e04c}')) => {
            [Key::Left, Key::Right, Key::Up, Key::Down][arrow as usize - 0xe049]
        }
        // These stand for keys that type nothing.
        Some(Key::Char('\u{e000}'..='\u{f8ff}')) | None => Key::Other,
        Some(key) => {
            if alt {
                Key::Other
            } else {
                key
            }
        }
    }
}

/// `x` and `y` count from 1.
fn mouse(button: u32, x: u32, y: u32, is_release: bool) -> Token {
    const MODIFIERS: u32 = 4 | 8 | 16;
    let mouse = match button & !MODIFIERS {
        0 if is_release => Mouse::Release,
        0 => Mouse::Press,
        3 => Mouse::Release,
        32..=35 => Mouse::Move,
        64 => Mouse::WheelUp,
        65 => Mouse::WheelDown,
        _ => return Token::Unknown,
    };
    let [x, y] = [x, y].map(|place| (place as u16).wrapping_sub(1));
    Token::Input(Input::Mouse(mouse, Position::new(x, y)))
}
