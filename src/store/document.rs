//! What the save file holds, and how its bytes are read.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::model::arcade::Progress;
use crate::model::label::Label;
use crate::store::settings::Settings;

const FORMAT: u64 = 1;

/// Whose progress it is. A file that shares a preset's name still has progress of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RulesSource {
    Preset(Label),
    File(Label),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    format: u64,
    pub settings: Settings,
    presets: BTreeMap<Label, Progress>,
    files: BTreeMap<Label, Progress>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl Default for Document {
    fn default() -> Self {
        Self {
            format: FORMAT,
            settings: Settings::default(),
            presets: BTreeMap::new(),
            files: BTreeMap::new(),
        }
    }
}

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        /// The one field that every format has.
        #[derive(Deserialize)]
        struct Header {
            format: u64,
        }
        // Notepad adds a byte-order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match serde_json::from_slice(bytes) {
            Ok(Header { format: FORMAT }) => {
                serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)
            }
            Ok(Header { format }) if format > FORMAT => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn progress(&self, source: &RulesSource) -> Option<&Progress> {
        match source {
            RulesSource::Preset(name) => self.presets.get(name),
            RulesSource::File(name) => self.files.get(name),
        }
    }

    pub fn put(&mut self, source: &RulesSource, progress: Progress) {
        match source {
            RulesSource::Preset(name) => self.presets.insert(name.clone(), progress),
            RulesSource::File(name) => self.files.insert(name.clone(), progress),
        };
    }
}
