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

/// The reason that a rules file cannot be used.
#[derive(Debug)]
pub enum Unusable {
    Unreadable(io::Error),
    Faulty(Fault),
}

impl RulesFile {
    pub fn of_preset(rules: Rules) -> Self {
        Self { source: RulesSource::Preset(rules.name.clone()), text: rules.to_file(), rules }
    }

    /// Reads the bytes of a file. Rules that have no name are named after the file.
    pub fn read(bytes: &[u8], file_stem: &str) -> Result<Self, Fault> {
        let rules = Rules::read(bytes, file_stem)?;
        let source = RulesSource::File(rules.name.clone());
        let text = decode(bytes)?;
        Ok(Self { rules, source, text })
    }
}

/// A set of rules that the workshop offers to load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RulesOffer {
    Preset(&'static str),
    /// A file that was made in the workshop.
    Kept(PathBuf),
    /// A file in the current folder.
    Nearby(PathBuf),
}
