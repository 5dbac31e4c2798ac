//! Finds and keeps rules files, and writes exports, in folders on the disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::disk;
use crate::model::label::Label;
use crate::model::rules::LARGEST_FILE;
use crate::model::stall::StallRules;
use crate::store::rules_files::{RulesFile, RulesOffer, Unusable};
use crate::store::storage::{Dating, Files};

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
    // The whole path still leads to the file when Funfair is next started in another folder.
    let whole_path = std::path::absolute(path).map_err(Unusable::Unreadable)?;
    RulesFile::read(&bytes, &whole_path).map_err(Unusable::Faulty)
}

impl DiskFiles {
    /// Keeps rules beside the save, and uses the current folder for the rest.
    pub fn beside(save: Option<&Path>) -> Self {
        let kept = save.map(|save| disk::folder(save).join("rules"));
        Self { kept, nearby: Some(".".into()), exports: ".".into() }
    }

    /// Returns the kept file that holds rules of this name, in any case. Two names can make one
    /// file name, so it is the name inside a file that counts.
    fn find_kept(&self, name: &Label) -> Option<PathBuf> {
        let folder = self.kept.as_deref()?;
        let stem = file_stem(name);
        let mut paths = toml_files(Some(folder));
        paths.retain(|path| is_numbered_copy(path, &stem));
        paths.insert(0, numbered_path(folder, &stem, 1, "toml"));
        let wanted = name.as_str().to_lowercase();
        let has_name = |file: RulesFile| file.rules.name.as_str().to_lowercase() == wanted;
        paths.into_iter().find(|path| self.read_rules(path).is_ok_and(has_name))
    }

    /// Returns a path for rules of this name at which there is nothing yet.
    fn free_path(&self, name: &Label) -> Option<PathBuf> {
        let folder = self.kept.as_deref()?;
        let stem = file_stem(name);
        let mut paths = (1..=u32::MAX).map(|copy| numbered_path(folder, &stem, copy, "toml"));
        paths.find(|path| path.symlink_metadata().is_err())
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
        // A pipe would keep the screen waiting for ever.
        disk::check_is_file(path).map_err(Unusable::Unreadable)?;
        read_rules(path)
    }

    fn latest_stall(&self) -> Option<RulesFile> {
        let mut paths = toml_files(self.kept.as_deref());
        paths.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        let mut files = paths.iter().rev().filter_map(|path| read_rules(path).ok());
        files.find(|file| file.rules.stall != StallRules::default())
    }

    fn has_rules(&self, name: &Label) -> bool {
        self.find_kept(name).is_some()
    }

    fn keep_rules(&self, name: &Label, text: &str) -> io::Result<PathBuf> {
        let path = self.find_kept(name).or_else(|| self.free_path(name));
        let path = path.ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(disk::folder(&path))?;
        disk::replace(&disk::follow_links(&path), text.as_bytes())?;
        std::path::absolute(path)
    }

    /// Numbers the new file if its name is taken, so that an earlier export is never replaced.
    fn export(&self, subject: &str, dating: Dating, csv: &[u8]) -> io::Result<PathBuf> {
        let stem = match dating {
            Dating::Undated => format!("funfair-{subject}"),
            Dating::Today => format!("funfair-{subject}-{}", chrono::Local::now().date_naive()),
        };
        let folder = std::path::absolute(&self.exports)?;
        let mut copy = 1;
        loop {
            let path = numbered_path(&folder, &stem, copy, "csv");
            match disk::write_new(&path, |file| file.write_all(csv)) {
                Ok(()) => return Ok(path),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
                Err(error) => return Err(error),
            }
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

/// Returns the path of one of the files that share a stem. The first of them has no number.
fn numbered_path(folder: &Path, stem: &str, copy: u32, extension: &str) -> PathBuf {
    match copy {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}-{copy}.{extension}")),
    }
}

fn is_numbered_copy(path: &Path, stem: &str) -> bool {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    name.rsplit_once('-').is_some_and(|(start, copy)| start == stem && copy.parse::<u32>().is_ok())
}

/// Returns the start of a file name that every platform accepts.
fn file_stem(name: &Label) -> String {
    let stem: String = name
        .as_str()
        .to_lowercase()
        .chars()
        .map(|letter| if letter.is_alphanumeric() { letter } else { '-' })
        .collect();
    // Windows keeps these names for devices, some of them with a number after.
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let is_device = DEVICES.contains(&stem.trim_end_matches(char::is_numeric));
    if is_device { format!("{stem}-") } else { stem }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_name(name: &Label) -> String {
        numbered_path(Path::new(""), &file_stem(name), 1, "toml").display().to_string()
    }

    #[test]
    fn names_that_make_one_file_name_are_kept_apart() {
        let folder = tempfile::tempdir().unwrap();
        let files = DiskFiles::beside(Some(&folder.path().join("save.json")));
        let has = |name| files.has_rules(&Label::lossy(name));
        let keep =
            |name| files.keep_rules(&Label::lossy(name), &format!("name = '{name}'")).unwrap();
        let first = keep("Tom & Jo");
        assert!(first.ends_with("tom---jo.toml"));
        assert!(!has("Tom + Jo"));
        let second = keep("Tom + Jo");
        assert!(second.ends_with("tom---jo-2.toml"));
        assert!(!has("Tom & Jo 2"));
        assert_eq!(keep("TOM & JO"), first);

        fs::remove_file(first).unwrap();
        assert!(has("Tom + Jo"));
        assert_eq!(keep("Tom + Jo"), second);
    }

    #[test]
    fn any_name_makes_a_file_that_stays_in_its_folder() {
        let names =
            ["My game", "../up", "CON", "com1", "Fête"].map(|name| file_name(&Label::lossy(name)));
        assert_eq!(names, ["my-game.toml", "---up.toml", "con-.toml", "com1-.toml", "fête.toml"]);
    }
}
