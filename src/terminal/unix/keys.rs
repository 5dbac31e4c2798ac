//! Turns the characters and codes that terminals send for keys into the app's keys.

use crate::model::label::is_control;
use crate::ui::input::event::Key;

// These are the bits of the modifiers in kitty's keyboard protocol.
pub const SHIFT: u32 = 1;
pub const ALT: u32 = 2;
pub const CONTROL: u32 = 4;

/// What the keypad types, in the order of kitty's codes from [`FIRST_KEYPAD_CODE`] on.
const KEYPAD: &[u8] = b"0123456789./*-+\r=";
const FIRST_KEYPAD_CODE: u32 = 57399;

/// Returns the key that sends this character.
pub fn from_character(letter: char) -> Key {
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

/// Returns the key that is named by the last byte of its sequence.
pub fn from_last_byte(last: u8) -> Key {
    match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P' => Key::F1,
        b'Z' => Key::BackTab,
        _ => Key::Other,
    }
}

/// Returns the key that sends `ESC O` and this byte. The keypad does that if an earlier program
/// left it in its application mode.
pub fn from_keypad(last: u8) -> Key {
    match last {
        b'M' => Key::Enter,
        b'X' => Key::Char('='),
        b'j'..=b'y' => Key::Char((last - b'j' + b'*').into()),
        _ => from_last_byte(last),
    }
}

/// Returns whether a code of kitty's keyboard protocol stands for Shift, Caps Lock or the like.
pub fn is_kitty_modifier(code: u32) -> bool {
    matches!(code, 57358..=57360 | 57441..=57454)
}

/// Returns the key for a code of kitty's keyboard protocol, given the bits of the held modifiers.
pub fn from_kitty_code(code: u32, modifiers: u32) -> Key {
    let Some(letter) = kitty_character(code) else { return Key::Other };
    let is_held = |modifier: u32| modifiers & modifier != 0;
    match from_character(letter) {
        Key::Tab if is_held(SHIFT) => Key::BackTab,
        Key::Char(letter) if is_held(CONTROL) && !is_held(ALT) => Key::Ctrl(letter),
        // Keys that type nothing have codes in Unicode's private area. These are the keypad's arrows.
        Key::Char('\u{e049}') => Key::Left,
        Key::Char('\u{e04a}') => Key::Right,
        Key::Char('\u{e04b}') => Key::Up,
        Key::Char('\u{e04c}') => Key::Down,
        Key::Char('\u{e000}'..='\u{f8ff}') => Key::Other,
        _ if is_held(ALT) => Key::Other,
        key => key,
    }
}

fn kitty_character(code: u32) -> Option<char> {
    let on_keypad =
        code.checked_sub(FIRST_KEYPAD_CODE).and_then(|index| KEYPAD.get(index as usize));
    match on_keypad {
        Some(&byte) => Some(byte.into()),
        None => char::from_u32(code),
    }
}
