//! The error for a mistake that is the user's to mend.

use std::fmt;

use crate::model::refusal::Refusal;

/// A wrong argument or rules file.
#[derive(Debug)]
pub struct Usage(pub(super) String);

impl From<Refusal> for Usage {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.to_string())
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Usage {}
