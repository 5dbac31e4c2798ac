//! The save. Whatever goes wrong with it, play goes on, and the player is told.

mod document;
mod file;
mod notice;
pub mod settings;
mod writer;

use std::path::{Path, PathBuf};

pub use document::RulesSource;
use document::{Document, Unreadable};
use etcetera::BaseStrategy;
use file::SaveFile;
pub use notice::Notice;
use writer::Writer;

use crate::model::arcade::Progress;
use crate::store::settings::Settings;

/// By default it writes nothing.
#[derive(Default)]
pub struct Store {
    document: Document,
    writer: Option<Writer>,
    notice: Option<Notice>,
    /// Progress should be kept, and is not.
    failing: bool,
}

/// In the platform's data folder.
pub fn usual_path() -> Option<PathBuf> {
    let data = etcetera::base_strategy::choose_native_strategy().ok()?.data_dir();
    data.is_absolute().then(|| data.join("funfair").join("save.json"))
}

impl Store {
    pub fn open(path: Option<&Path>) -> Self {
        let mut store = Self::default();
        if let Err(notice) = path.ok_or(Notice::NoHome).and_then(|path| store.load(path)) {
            store.notice = Some(notice);
            store.failing = true;
        }
        store
    }

    /// Borrows the saved settings, so that a seeded game is as readable as any other.
    pub fn settings_only(path: Option<&Path>) -> Self {
        let mut store = Self::default();
        if let Some(Ok(Ok(saved))) = path.map(file::read) {
            store.document.settings = saved.settings;
        }
        store
    }

    fn load(&mut self, path: &Path) -> Result<(), Notice> {
        let cannot_open = |error| Notice::CannotOpen(path.to_owned(), error);
        file::check_kind(path).map_err(cannot_open)?;
        // The lock comes first, or another window could write between the reading and the locking.
        let claim = SaveFile::claim(path);
        match (file::read(path).map_err(cannot_open)?, &claim) {
            (Ok(document), _) => self.document = document,
            (Err(Unreadable::Newer), _) => return Err(Notice::Newer),
            (Err(Unreadable::Damaged), Ok(file)) => {
                self.notice = Some(Notice::MovedAside(file.move_aside()?))
            }
            (Err(Unreadable::Damaged), Err(_)) => {}
        }
        self.writer = Some(Writer::start(claim?));
        Ok(())
    }

    pub fn settings(&self) -> Settings {
        self.document.settings
    }

    pub fn progress(&self, source: &RulesSource) -> Option<&Progress> {
        self.document.progress(source)
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.document.settings);
        self.write_soon();
    }

    pub fn keep(&mut self, source: &RulesSource, progress: &Progress) {
        if self.progress(source) != Some(progress) {
            self.document.put(source, progress.clone());
            self.write_soon();
        }
    }

    fn write_soon(&self) {
        if let Some(writer) = &self.writer {
            writer.write_soon(self.document.clone());
        }
    }

    /// Returns once everything is on disk, or has failed to get there.
    pub fn flush(&self) {
        // The fault may have passed.
        if self.failing {
            self.write_soon();
        }
        if let Some(writer) = &self.writer {
            writer.flush();
        }
    }

    pub fn is_failing(&self) -> bool {
        self.failing
    }

    /// What the player has yet to be told. A run of failed writes is told once.
    pub fn take_notice(&mut self) -> Option<Notice> {
        for result in self.writer.iter().flat_map(|writer| writer.results.try_iter()) {
            let was_failing = std::mem::replace(&mut self.failing, result.is_err());
            if let (Err(notice), false) = (result, was_failing) {
                self.notice = Some(notice);
            }
        }
        self.notice.take()
    }
}
