//! The error for a mistake that is the user's to mend.

use std::fmt;

/// A wrong argument or rules file.
#[derive(Debug)]
pub struct Usage(pub(super) String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Usage {}
