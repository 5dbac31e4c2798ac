//! Keeps the save and the player's files on the computer's disk.

pub mod disk;
mod files;
mod pending;
mod save_file;
mod writer;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use self::pending::PendingWrites;
use self::save_file::SaveFile;
use self::writer::Writer;
use crate::store::document::Document;
use crate::store::storage::{PendingWrite, Storage, WriteReport};
use crate::store::{Notice, RulesSource, Store};

pub use self::files::{DiskFiles, read_rules};

/// Returns the place of the save in the platform's data folder.
pub fn usual_path() -> Option<PathBuf> {
    let data = etcetera::base_strategy::choose_native_strategy().ok()?.data_dir();
    data.is_absolute().then(|| data.join("funfair").join("save.json"))
}

/// Opens the save at a path. If that fails, the store keeps nothing, and has a notice that says so.
pub fn open(path: Option<&Path>) -> Store {
    let Some(path) = path else {
        return Store::unavailable(Notice::NoHome);
    };
    open_file(SaveFile::at(path)).unwrap_or_else(Store::unavailable)
}

/// Reads only the settings of a save, so that a seeded game is as readable as any other.
pub fn open_for_settings(path: Option<&Path>) -> Store {
    let document = path.and_then(|path| SaveFile::at(path).read().ok().flatten());
    Store::with_settings_of(document)
}

fn open_file(file: SaveFile) -> Result<Store, Notice> {
    let (document, news) = match file.read() {
        Err(Notice::Damaged) => file.lock_for_writing()?.read()?,
        read => (read?, None),
    };
    let pending = PendingWrites::new(file.clone(), document.clone().unwrap_or_default());
    let is_first_ever = document.is_none() && !file.has_folder();
    let storage = DiskStorage { file, writer: Writer::start(pending), is_first_ever };
    Ok(Store::open(Box::new(storage), document, news))
}

/// The save as a file, which a thread of its own writes.
struct DiskStorage {
    file: SaveFile,
    writer: Writer,
    /// Whether even the save's folder was missing, so that no other window can have played.
    is_first_ever: bool,
}

impl Storage for DiskStorage {
    fn read(&self) -> Option<Document> {
        self.file.read().ok().flatten()
    }

    fn claim(&mut self, source: &RulesSource) {
        self.writer.claim(source.clone());
        if self.is_first_ever {
            // There is nothing to read yet, so the menu need not wait for new folders.
            self.is_first_ever = false;
            self.writer.begin_flush();
        } else {
            self.writer.flush();
        }
    }

    fn write(&mut self, write: PendingWrite) {
        self.writer.add(write);
    }

    fn flush(&self) {
        self.writer.flush();
    }

    fn take_reports(&mut self) -> Vec<WriteReport> {
        self.writer.reports.try_iter().collect()
    }
}
