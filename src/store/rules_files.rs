//! Rules files: reading one, finding those on offer, and keeping one that was made in the workshop.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::disk;
use super::document::RulesSource;
use crate::model::label::Label;
use crate::model::rules::decode::decode;
use crate::model::rules::fault::Fault;
use crate::model::rules::{LARGEST_FILE, PRESETS, Rules};
use crate::model::stall::StallRules;

/// A folder with more than this is no collection of rules.
const MOST_FILES: usize = 200;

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

    pub fn load(path: &Path) -> Result<Self, Unusable> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
            .map_err(Unusable::Unreadable)?;
        let rules = Rules::read(&bytes, &path.file_stem().unwrap_or_default().to_string_lossy())
            .map_err(Unusable::Faulty)?;
        Ok(Self {
            source: RulesSource::File(rules.name.clone()),
            rules,
            text: decode(&bytes).map_err(Unusable::Faulty)?,
        })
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

/// Where the workshop finds rules files, and keeps its own.
#[derive(Clone, Debug, Default)]
pub struct RulesFolders {
    /// `None` where there is no home folder.
    pub kept: Option<PathBuf>,
    pub nearby: Option<PathBuf>,
}

impl RulesFolders {
    pub fn beside(save: Option<&Path>) -> Self {
        Self { kept: save.map(|save| disk::folder(save).join("rules")), nearby: Some(".".into()) }
    }

    /// A kept file is offered even if it is broken, so that its fault can be told.
    pub fn offers(&self) -> Vec<RulesOffer> {
        let kept = toml_files(self.kept.as_deref());
        let is_kept = |path: &PathBuf| {
            kept.iter().any(|kept| disk::follow_links(kept) == disk::follow_links(path))
        };
        let nearby: Vec<_> = toml_files(self.nearby.as_deref())
            .into_iter()
            .filter(|path| !is_kept(path) && RulesFile::load(path).is_ok())
            .collect();
        let presets = PRESETS.map(|preset| RulesOffer::Preset(preset.0));
        presets
            .into_iter()
            .chain(kept.into_iter().map(RulesOffer::Kept))
            .chain(nearby.into_iter().map(RulesOffer::Nearby))
            .collect()
    }

    /// Of the kept files that set up a stall, the one that was written last.
    pub fn latest_stall(&self) -> Option<RulesFile> {
        let mut files = toml_files(self.kept.as_deref());
        files.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        let mut designs = files.iter().rev().filter_map(|path| RulesFile::load(path).ok());
        designs.find(|design| design.rules.stall != StallRules::default())
    }

    pub fn path_for(&self, name: &Label) -> Option<PathBuf> {
        Some(self.kept.as_ref()?.join(file_name(name)))
    }

    pub fn keep(&self, name: &Label, text: &str) -> io::Result<PathBuf> {
        let path = self.path_for(name).ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(disk::folder(&path))?;
        disk::replace(&disk::follow_links(&path), text.as_bytes()).map(|()| path)
    }
}

fn toml_files(folder: Option<&Path>) -> Vec<PathBuf> {
    let paths = folder
        .and_then(|folder| fs::read_dir(folder).ok())
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let is_toml = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) && path.is_file()
    };
    let mut files: Vec<_> = paths.filter(is_toml).take(MOST_FILES).collect();
    files.sort();
    files
}

/// One that every platform takes, and that names which differ only in case share.
fn file_name(name: &Label) -> String {
    let stem: String = name
        .as_str()
        .to_lowercase()
        .chars()
        .map(|letter| if letter.is_alphanumeric() { letter } else { '-' })
        .collect();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(char::is_numeric));
    format!("{stem}{}.toml", if is_device { "-" } else { "" })
}

#[test]
fn any_name_makes_a_file_that_stays_in_its_folder() {
    let names =
        ["My game", "../up", "CON", "com1", "Fête"].map(|name| file_name(&Label::lossy(name)));
    assert_eq!(names, ["my-game.toml", "---up.toml", "con-.toml", "com1-.toml", "fête.toml"]);
}
