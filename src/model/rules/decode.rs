//! Bytes to text, however an editor saved them.

use super::LARGEST_FILE;
use super::fault::{Cause, Fault};

pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > LARGEST_FILE {
        return Err(Fault::at(bytes, LARGEST_FILE, Cause::TooLarge));
    }
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] => {
            return Err(Fault::at(bytes, 0, Cause::NotText));
        }
        [b'P', b'K', 3, 4, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            return Err(Fault::at(bytes, 0, Cause::WordProcessor));
        }
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            Fault::at(bytes, error.utf8_error().valid_up_to(), Cause::OlderEncoding)
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Fault> {
    let broken = |read: &str| Fault::at(read.as_bytes(), read.len(), Cause::BrokenUtf16);
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| broken(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(broken(&text)) }
}
