//! Rules files and exports in a browser. Both are downloaded, and rules are also kept on the shelf,
//! so that the workshop can offer them again.

use std::io;
use std::path::{Path, PathBuf};

use super::dom;
use super::shelf::Shelf;
use crate::model::label::Label;
use crate::store::rules_files::{RulesFile, RulesOffer, Unusable};
use crate::store::storage::{Dating, Files};

/// The folders of the shelf for the workshop's designs, and for files that the player has opened.
const DESIGNS: &str = "designs/";
const OPENED: &str = "opened/";

/// The player's files, on the shelf and among the browser's downloads.
pub struct BrowserFiles {
    shelf: Shelf,
}

impl BrowserFiles {
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf }
    }

    /// Reads a file that the player has chosen, and keeps a copy.
    pub fn open(&self, name: &str, bytes: &[u8]) -> Result<RulesFile, Unusable> {
        let path = format!("{OPENED}{name}");
        let file = RulesFile::read(bytes, Path::new(&path)).map_err(Unusable::Faulty)?;
        // The player still has the file, so nothing is lost if the copy cannot be stored.
        let _ = self.shelf.set(&path, &file.text);
        Ok(file)
    }
}

/// Returns the place of a design on the shelf. Names that differ only in case are one design, as
/// they are in the terminal.
fn design_path(name: &Label) -> String {
    let stem = name.as_str().to_lowercase().replace('%', "%25").replace('/', "%2F");
    format!("{DESIGNS}{stem}.toml")
}

/// Returns the local date, as in `2026-06-20`.
fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

fn download(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    dom::download(name, bytes).map_err(|_| io::Error::from(io::ErrorKind::PermissionDenied))?;
    Ok(name.into())
}

impl Files for BrowserFiles {
    fn list_rules(&self) -> Vec<RulesOffer> {
        let names = [DESIGNS, OPENED].into_iter().flat_map(|folder| self.shelf.names(folder));
        names.map(|name| RulesOffer::Kept(name.into())).collect()
    }

    fn read_rules(&self, path: &Path) -> Result<RulesFile, Unusable> {
        let text = self.shelf.get(&path.to_string_lossy());
        let text = text.ok_or_else(|| Unusable::Unreadable(io::ErrorKind::NotFound.into()))?;
        RulesFile::read(text.as_bytes(), path).map_err(Unusable::Faulty)
    }

    /// The shelf does not know when anything was written. The save knows which stall was last open.
    fn latest_stall(&self) -> Option<RulesFile> {
        None
    }

    fn has_rules(&self, name: &Label) -> bool {
        self.shelf.get(&design_path(name)).is_some()
    }

    fn keep_rules(&self, name: &Label, text: &str) -> io::Result<PathBuf> {
        let path = design_path(name);
        download(&path[DESIGNS.len()..], text.as_bytes())?;
        // The download is the file, so it is saved even if the shelf has no room for a copy.
        let _ = self.shelf.set(&path, text);
        Ok(path.into())
    }

    fn export(&self, subject: &str, dating: Dating, csv: &[u8]) -> io::Result<PathBuf> {
        let name = match dating {
            Dating::Undated => format!("funfair-{subject}.csv"),
            Dating::Today => format!("funfair-{subject}-{}.csv", today()),
        };
        download(&name, csv)
    }
}
