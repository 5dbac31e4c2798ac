//! Reads one answer at a time, in bounded memory.

use std::io::{self, BufRead, Read};

use crate::model::number::narrow;
use crate::wording::prompts;

/// Far more than the longest sensible answer, a list of twenty picks.
const LONGEST_LINE: u64 = 1024;

pub enum InputLine {
    Text(String),
    /// Why it is no answer.
    Unreadable(&'static str),
    End,
}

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
    Ok(match String::from_utf8(bytes) {
        Ok(text) => InputLine::Text(
            text.trim_start_matches('\u{feff}').trim().chars().map(narrow).collect(),
        ),
        Err(_) => InputLine::Unreadable(prompts::LINE_NOT_TEXT),
    })
}
