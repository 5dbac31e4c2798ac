//! Text that a user wrote, made safe to show.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const LONGEST_LABEL: usize = 40;

/// A name or a prize: short, in any script, with nothing that a terminal would obey.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Label(String);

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
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if let Some(control) = text.chars().find(|&c| is_control(c)) {
            Err(format!("holds the control character U+{:04X}", u32::from(control)))
        } else if text.chars().count() > LONGEST_LABEL {
            Err(format!("is longer than {LONGEST_LABEL} characters"))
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
