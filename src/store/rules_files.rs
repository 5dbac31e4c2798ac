//! Rules together with the file that they came from.

use std::io;
use std::path::{Path, PathBuf};

use super::document::RulesSource;
use super::place::RulesPlace;
use crate::model::rules::Rules;
use crate::model::rules::decode::decode;
use crate::model::rules::fault::Fault;

/// Rules, with the text that they came from.
#[derive(Clone, Debug)]
pub struct RulesFile {
    pub rules: Rules,
    pub source: RulesSource,
    pub text: String,
    /// Rules that came in a link have no place.
    pub place: Option<RulesPlace>,
}

/// The reason that a rules file cannot be used.
#[derive(Debug)]
pub enum Unusable {
    Unreadable(io::Error),
    Faulty(Fault),
}

impl RulesFile {
    pub fn of_preset(rules: Rules) -> Self {
        let source = RulesSource::Preset(rules.name.clone());
        let place = Some(RulesPlace::Preset(rules.name.to_string()));
        Self { source, place, text: rules.to_file(), rules }
    }

    /// Reads the bytes of a file. Rules that have no name are named after the file.
    pub fn read(bytes: &[u8], path: &Path) -> Result<Self, Fault> {
        let file_stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let rules = Rules::read(bytes, &file_stem)?;
        let source = RulesSource::File(rules.name.clone());
        let text = decode(bytes)?;
        Ok(Self { rules, source, text, place: Some(RulesPlace::of_file(path)) })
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
