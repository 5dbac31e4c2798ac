//! Reads one answer at a time, in bounded memory.

use std::io::{self, BufRead, Read};

use crate::export::rows::BYTE_ORDER_MARK;
use crate::model::number::narrow;
use crate::wording::prompts;

/// The most bytes in a line. This is far more than the longest sensible answer, a list of twenty
/// picks.
const LONGEST_LINE: u64 = 1024;

/// The result of reading one line of input.
pub enum InputLine {
    Text(String),
    /// The line cannot be an answer, for the reason given.
    Unreadable(&'static str),
    End,
}

/// Reads a line, trims it, and turns any full-width characters into plain ones.
pub fn read(input: &mut dyn BufRead) -> io::Result<InputLine> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64;
    if length == 0 {
        return Ok(InputLine::End);
    }
    if length == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(InputLine::Unreadable(prompts::LINE_TOO_LONG));
    }
    let Ok(text) = String::from_utf8(bytes) else {
        return Ok(InputLine::Unreadable(prompts::LINE_NOT_TEXT));
    };
    let trimmed = text.trim_start_matches(BYTE_ORDER_MARK).trim();
    Ok(InputLine::Text(trimmed.chars().map(narrow).collect()))
}
