//! Where some rules can be found again.

use std::path::Path;

use serde::{Deserialize, Serialize};

/// A place from which some rules can be loaded again, on another day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RulesPlace {
    Preset(String),
    /// The file's path, as text so that the save can hold it.
    File(String),
}

impl RulesPlace {
    pub fn of_file(path: &Path) -> Self {
        Self::File(path.to_string_lossy().into())
    }
}
