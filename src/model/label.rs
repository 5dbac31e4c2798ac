//! Text that a user wrote, made safe to show.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

/// The most characters that a label may have.
pub const LONGEST_LABEL: usize = 40;
/// A word must be more similar than this, on a scale from 0 to 1, to count as a misspelling.
const LEAST_SIMILARITY: f64 = 0.8;

/// A short name in any script, such as that of a prize. It has no characters that a terminal would
/// take for commands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Label(String);

/// The reason why some text cannot be a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelFault {
    Control(char),
    TooLong,
}

impl Label {
    /// Makes a label from any text, by replacing control characters and cutting it to length.
    pub fn lossy(text: &str) -> Self {
        Self(printable(text).chars().take(LONGEST_LABEL).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Label {
    type Error = LabelFault;

    fn try_from(text: String) -> Result<Self, LabelFault> {
        if let Some(control) = text.chars().find(|&c| is_control(c)) {
            Err(LabelFault::Control(control))
        } else if text.chars().count() > LONGEST_LABEL {
            Err(LabelFault::TooLong)
        } else {
            Ok(Self(text))
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Returns whether this is a control code, a line separator or a mark that reorders text.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns the text with `?` in place of each control character.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_control(c) { '?' } else { c }).collect()
}

/// Returns the known word of which `word` is probably a misspelling.
pub fn likely_meant<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    known
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(&word, candidate), candidate))
        .filter(|&(similarity, _)| similarity > LEAST_SIMILARITY)
        .max_by(|(one, _), (other, _)| one.total_cmp(other))
        .map(|(_, candidate)| candidate)
}

/// Returns the width of the text in a terminal's columns.
pub fn columns(text: &str) -> usize {
    // A terminal gives each sound mark of half-width Japanese a column of its own.
    let sound_marks = text.matches(['\u{ff9e}', '\u{ff9f}']).count();
    text.width() + sound_marks
}
