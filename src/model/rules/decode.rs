//! Bytes to text, however an editor saved them.

use super::{Fault, LARGEST_FILE};

const MEND: &str = "Save it again with the encoding UTF-8.";

pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > LARGEST_FILE {
        let cause =
            format!("The file is larger than {} KiB. Is it a rules file?", LARGEST_FILE / 1024);
        return Err(Fault::at(bytes, LARGEST_FILE, cause));
    }
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] => {
            return Err(Fault::at(
                bytes,
                0,
                format!("The file is not UTF-8 or UTF-16 text. {MEND}"),
            ));
        }
        [b'P', b'K', 3, 4, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            return Err(Fault::at(
                bytes,
                0,
                "This is a word processor's document. Save it as plain text.",
            ));
        }
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let cause = format!("The file is in an older encoding, such as ANSI. {MEND}");
            Fault::at(bytes, error.utf8_error().valid_up_to(), cause)
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Fault> {
    let broken = |read: &str| {
        Fault::at(read.as_bytes(), read.len(), format!("The UTF-16 text is broken here. {MEND}"))
    };
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| broken(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(broken(&text)) }
}
