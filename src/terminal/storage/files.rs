//! Finds and keeps rules files, and writes exports, in folders on the disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::disk;
use crate::model::label::Label;
use crate::model::rules::LARGEST_FILE;
use crate::model::stall::StallRules;
use crate::store::rules_files::{RulesFile, RulesOffer, Unusable};
use crate::store::storage::Files;

/// A folder with more than this is no collection of rules.
const MOST_FILES: usize = 200;

/// The folders in which rules files are found and kept, and exports are written.
#[derive(Clone, Debug)]
pub struct DiskFiles {
    /// The workshop keeps its rules here. It is `None` where there is no home folder.
    pub kept: Option<PathBuf>,
    /// Rules files in this folder are offered too.
    pub nearby: Option<PathBuf>,
    pub exports: PathBuf,
}

/// Reads and checks a rules file. Rules that have no name take the file's.
pub fn read_rules(path: &Path) -> Result<RulesFile, Unusable> {
    let file = File::open(path).map_err(Unusable::Unreadable)?;
    let mut bytes = Vec::new();
    // One byte more than is allowed shows that a file is too large.
    file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(Unusable::Unreadable)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    RulesFile::read(&bytes, &stem).map_err(Unusable::Faulty)
}

impl DiskFiles {
    /// Keeps rules beside the save, and uses the current folder for the rest.
    pub fn beside(save: Option<&Path>) -> Self {
        let kept = save.map(|save| disk::folder(save).join("rules"));
        Self { kept, nearby: Some(".".into()), exports: ".".into() }
    }

    fn path_for(&self, name: &Label) -> Option<PathBuf> {
        Some(self.kept.as_ref()?.join(file_name(name)))
    }
}

impl Files for DiskFiles {
    /// Offers a kept file even if it is broken, so that its fault can be told.
    fn list_rules(&self) -> Vec<RulesOffer> {
        let kept = toml_files(self.kept.as_deref());
        let targets: Vec<PathBuf> = kept.iter().map(|path| disk::follow_links(path)).collect();
        let mut offers: Vec<RulesOffer> = kept.into_iter().map(RulesOffer::Kept).collect();
        for path in toml_files(self.nearby.as_deref()) {
            let is_kept = targets.contains(&disk::follow_links(&path));
            if !is_kept && read_rules(&path).is_ok() {
                offers.push(RulesOffer::Nearby(path));
            }
        }
        offers
    }

    fn read_rules(&self, path: &Path) -> Result<RulesFile, Unusable> {
        read_rules(path)
    }

    fn latest_stall(&self) -> Option<RulesFile> {
        let mut paths = toml_files(self.kept.as_deref());
        paths.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        let mut files = paths.iter().rev().filter_map(|path| read_rules(path).ok());
        files.find(|file| file.rules.stall != StallRules::default())
    }

    fn has_rules(&self, name: &Label) -> bool {
        self.path_for(name).is_some_and(|path| path.symlink_metadata().is_ok())
    }

    fn keep_rules(&self, name: &Label, text: &str) -> io::Result<PathBuf> {
        let path = self.path_for(name).ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(disk::folder(&path))?;
        disk::replace(&disk::follow_links(&path), text.as_bytes())?;
        Ok(path)
    }

    /// Numbers the new file if its name is taken, so that an earlier export is never replaced.
    fn export(&self, subject: &str, csv: &[u8]) -> io::Result<PathBuf> {
        let folder = std::path::absolute(&self.exports)?;
        let mut path = folder.join(format!("funfair-{subject}.csv"));
        let mut copy = 1;
        loop {
            match disk::write_new(&path, |file| file.write_all(csv)) {
                Ok(()) => return Ok(path),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
                Err(error) => return Err(error),
            }
            path = folder.join(format!("funfair-{subject}-{copy}.csv"));
        }
    }
}

/// Returns the TOML files in a folder, sorted by name.
fn toml_files(folder: Option<&Path>) -> Vec<PathBuf> {
    let Some(Ok(entries)) = folder.map(fs::read_dir) else { return Vec::new() };
    let paths = entries.flatten().map(|entry| entry.path());
    let is_toml = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) && path.is_file()
    };
    let mut files: Vec<_> = paths.filter(is_toml).take(MOST_FILES).collect();
    files.sort();
    files
}

/// Returns a file name that every platform accepts. Names that differ only in case share one.
fn file_name(name: &Label) -> String {
    let stem: String = name
        .as_str()
        .to_lowercase()
        .chars()
        .map(|letter| if letter.is_alphanumeric() { letter } else { '-' })
        .collect();
    // Windows keeps these names for devices, some of them with a number after.
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let is_device = DEVICES.contains(&stem.trim_end_matches(char::is_numeric));
    if is_device { format!("{stem}-.toml") } else { format!("{stem}.toml") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_makes_a_file_that_stays_in_its_folder() {
        let names =
            ["My game", "../up", "CON", "com1", "Fête"].map(|name| file_name(&Label::lossy(name)));
        assert_eq!(names, ["my-game.toml", "---up.toml", "con-.toml", "com1-.toml", "fête.toml"]);
    }
}
