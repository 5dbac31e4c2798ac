//! Turns the bytes of a rules file into text, in whichever encoding an editor saved them.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::LARGEST_FILE;
use super::fault::{Cause, Fault};

/// Returns the text of a rules file, with every line ending as `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > LARGEST_FILE {
        return Err(Fault::at(bytes, LARGEST_FILE, Cause::TooLarge));
    }
    // A byte-order mark overrides this choice.
    let encoding = match bytes {
        // This is UTF-32, or binary data.
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] => return Err(Fault::at(bytes, 0, Cause::NotText)),
        // This is a zip archive, such as a Word document, or rich text.
        [b'P', b'K', 3, 4, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            return Err(Fault::at(bytes, 0, Cause::WordProcessor));
        }
        // Earlier releases open UTF-16 that has no mark, so this one must too.
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, encoding, is_broken) = encoding.decode(bytes);
    if is_broken {
        let cause = if encoding == UTF_8 { Cause::OlderEncoding } else { Cause::BrokenUtf16 };
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(Fault::at(text.as_bytes(), offset, cause));
    }
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}
