//! Finds the first letter or escape sequence in a terminal's bytes, and says what it means.

use super::control_sequence::ControlSequence;
use super::token::Token;
use super::{keys, mouse};
use crate::ui::input::event::{Key, TerminalReply};

pub const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// No real sequence is longer.
const LONGEST_SEQUENCE: usize = 256;

/// Returns the length in bytes and the meaning of the first token, or `None` if it is incomplete.
pub fn first_token(bytes: &[u8]) -> Option<(usize, Token)> {
    match bytes {
        [] | [ESC] | [ESC, b'O' | b'P'] | [ESC, b'[', b'['] => None,
        [ESC, ESC, ..] => Some((1, Key::Esc.into())),
        // The Linux console has its own codes for Shift-Tab and for F1 to F5.
        [ESC, b'\t', ..] => Some((2, Key::BackTab.into())),
        [ESC, b'[', b'[', b'A', ..] => Some((4, Key::F1.into())),
        [ESC, b'[', b'[', b'B'..=b'E', ..] => Some((4, Key::Other.into())),
        // The oldest kind of mouse report has one byte for each number.
        [ESC, b'[', b'M', rest @ ..] => {
            let number = |byte: u8| u32::from(byte).saturating_sub(mouse::OFFSET);
            let [button, x, y] = rest.first_chunk()?.map(number);
            Some((6, mouse::report(button, x, y, false)))
        }
        [ESC, b'[', rest @ ..] => control_sequence(rest).map(|(length, token)| (length + 2, token)),
        [ESC, b'O', last @ b' '..=b'~', ..] => Some((3, keys::from_keypad(*last).into())),
        [ESC, b'P', b'>' | b'!' | b'0' | b'1', ..]
        | [ESC, b']', b'0'..=b'9', ..]
        | [ESC, b'_', b'G', ..] => string_reply(bytes),
        // Any other Esc means that Alt was held with the key after it.
        [ESC, rest @ ..] => letter(rest).map(|(length, _)| (length + 1, Key::Other.into())),
        _ => letter(bytes),
    }
}

/// Reads one character of UTF-8, or skips bytes that cannot be one.
fn letter(bytes: &[u8]) -> Option<(usize, Token)> {
    const LONGEST_CHARACTER: usize = 4;
    let start = &bytes[..bytes.len().min(LONGEST_CHARACTER)];
    let valid = start.utf8_chunks().next()?.valid();
    if let Some(letter) = valid.chars().next() {
        return Some((letter.len_utf8(), keys::from_character(letter).into()));
    }
    // The error has no length if the rest of the character may still come.
    let invalid_length = str::from_utf8(start).err()?.error_len()?;
    Some((invalid_length, Token::Unknown))
}

/// Reads a reply in words. Any control byte ends it, so that a broken one cannot swallow Ctrl-C.
fn string_reply(bytes: &[u8]) -> Option<(usize, Token)> {
    let end = (2..bytes.len()).find(|&index| bytes[index] < b' ' || index == LONGEST_SEQUENCE)?;
    let length = match bytes[end..] {
        [ESC] => return None,
        [ESC, b'\\', ..] => end + 2,
        [BELL, ..] => end + 1,
        _ => return Some((end, Token::Unknown)),
    };
    let token = match bytes[..end].strip_prefix(b"\x1bP>|") {
        Some(name) => TerminalReply::Name(String::from_utf8_lossy(name).into()).into(),
        None => Token::Unknown,
    };
    Some((length, token))
}

/// Reads a control sequence from the bytes that follow its `ESC [`.
fn control_sequence(bytes: &[u8]) -> Option<(usize, Token)> {
    let is_parameter = |byte: u8| matches!(byte, b' '..=b'?');
    let end =
        (0..bytes.len()).find(|&index| !is_parameter(bytes[index]) || index == LONGEST_SEQUENCE)?;
    let last @ b'@'..=b'~' = bytes[end] else { return Some((end, Token::Unknown)) };
    let parameters = String::from_utf8_lossy(&bytes[..end]);
    Some((end + 1, ControlSequence::new(&parameters, last).token()))
}
