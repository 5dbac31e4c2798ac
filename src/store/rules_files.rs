//! Rules together with the file that they came from.

use std::io;
use std::path::PathBuf;

use super::document::RulesSource;
use crate::model::rules::Rules;
use crate::model::rules::decode::decode;
use crate::model::rules::fault::Fault;

/// Rules, with the text that they came from.
#[derive(Clone, Debug)]
pub struct RulesFile {
    pub rules: Rules,
    pub source: RulesSource,
    pub text: String,
}

#[derive(Debug)]
pub enum Unusable {
    Unreadable(io::Error),
    Faulty(Fault),
}

impl RulesFile {
    pub fn of_preset(rules: Rules) -> Self {
        Self { source: RulesSource::Preset(rules.name.clone()), text: rules.to_file(), rules }
    }

    /// Reads the bytes of a file. Rules that give no name take the one of their file.
    pub fn read(bytes: &[u8], file_stem: &str) -> Result<Self, Fault> {
        let rules = Rules::read(bytes, file_stem)?;
        Ok(Self { source: RulesSource::File(rules.name.clone()), rules, text: decode(bytes)? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RulesOffer {
    Preset(&'static str),
    /// Made in the workshop.
    Kept(PathBuf),
    /// In the current folder.
    Nearby(PathBuf),
}
