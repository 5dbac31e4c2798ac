//! Text that a user wrote, made safe to show.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const LONGEST_LABEL: usize = 40;

/// A name or a prize: short, in any script, with nothing that a terminal would obey.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Label(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelFault {
    Control(char),
    TooLong,
}

impl Label {
    /// The nearest label to any text.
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

/// Control codes, line separators, and the marks that reorder the text after them.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with `?` in place of each control character.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_control(c) { '?' } else { c }).collect()
}

/// The one of `known` that `word` is probably a misspelling of.
pub fn likely_meant<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let scored = known.into_iter().map(|known| (strsim::jaro_winkler(&word, known), known));
    scored.filter(|scored| scored.0 > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// In a terminal's columns. The sound marks of half-width Japanese each take one of their own.
pub fn columns(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text) + text.matches(['\u{ff9e}', '\u{ff9f}']).count()
}
