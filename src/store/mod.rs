//! The save. Whatever goes wrong with it, play goes on, and the player is told.

mod backlog;

pub mod disk;
mod document;
mod file;
mod migrate;
mod notice;
pub mod rules_files;
mod salvage;
pub mod settings;
mod writer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use backlog::{PendingWrite, PendingWrites};
use document::{Change, ChosenSettings, Document};
use etcetera::BaseStrategy;
use file::SaveFile;
use serde_json::json;
use settings::{Overrides, Settings};
use writer::Writer;

use crate::model::progress::Progress;
use crate::model::tour::TourRecord;

pub use document::RulesSource;
pub use notice::Notice;

/// By default it writes nothing.
#[derive(Default)]
pub struct Store {
    /// As it was when it was opened.
    document: Document,
    saving: Option<(SaveFile, Writer)>,
    /// Under each set of rules that this window has played, as last handed over.
    kept: BTreeMap<RulesSource, Progress>,
    /// The latest case of another window's play being found beside ours.
    joined: Option<Change>,
    notices: Vec<Notice>,
    /// Progress should be kept, and is not.
    failing: bool,
    /// The last move of a tour did not get to the disk, so what is there must not be gone back to.
    is_tour_behind: bool,
    /// There was a place for a save, and none in it.
    is_new: bool,
    /// Not even its folder was there, so no other window has played.
    is_first_ever: bool,
}

/// In the platform's data folder.
pub fn usual_path() -> Option<PathBuf> {
    let data = etcetera::base_strategy::choose_native_strategy().ok()?.data_dir();
    data.is_absolute().then(|| data.join("funfair").join("save.json"))
}

impl Store {
    pub fn open(path: Option<&Path>) -> Self {
        let mut store = Self::default();
        if let Err(notice) =
            path.ok_or(Notice::NoHome).and_then(|path| store.load(SaveFile::at(path)))
        {
            store.notices.push(notice);
            store.failing = true;
        }
        store.note_losses([store.document.settings().lost, store.document.tour().lost].concat());
        store
    }

    /// Borrows the saved settings, so that a seeded game is as readable as any other.
    pub fn settings_only(path: Option<&Path>) -> Self {
        let document = path.and_then(|path| SaveFile::at(path).read().ok().flatten());
        Self {
            is_new: document.is_none(),
            document: document.unwrap_or_default(),
            ..Self::default()
        }
    }

    fn load(&mut self, file: SaveFile) -> Result<(), Notice> {
        let (found, news) = match file.read() {
            Err(Notice::Damaged) => file.lock_for_writing()?.read()?,
            read => (read?, None),
        };
        self.is_new = found.is_none();
        self.is_first_ever = self.is_new && !file.has_folder();
        self.document = found.unwrap_or_default();
        self.notices.extend(news);
        self.saving =
            Some((file.clone(), Writer::start(PendingWrites::new(file, self.document.clone()))));
        Ok(())
    }

    fn note_losses(&mut self, lost: Vec<String>) {
        self.notices.extend((!lost.is_empty()).then_some(Notice::LostFields(lost)));
    }

    fn send(&self, entry: PendingWrite) {
        if let Some((_, writer)) = &self.saving {
            writer.add(entry);
        }
    }

    /// The settings to start with.
    pub fn settings(&self, overrides: Overrides) -> Settings {
        let saved = self.document.settings();
        overrides.over(saved.value, saved.json.get("theme").is_some())
    }

    /// Saves only what differs, so that a flag never slips into the save.
    pub fn change_settings(&mut self, before: Settings, after: Settings) {
        let (before, after) = (json!(before), json!(after));
        let changed =
            after.as_object().into_iter().flatten().filter(|(name, value)| before[name] != **value);
        self.send(PendingWrite::Choose(
            changed.map(|(name, value)| (name.clone(), value.clone())).collect::<ChosenSettings>(),
        ));
    }

    /// Claims a name for this window, and returns the progress under it.
    pub fn load_progress(&mut self, source: &RulesSource, fresh: Progress) -> Progress {
        self.send(PendingWrite::PlayUnder(source.clone()));
        // The claim comes first, or another window could write between the reading and the claiming.
        // At the very first start there is nothing to read, and the menu need not wait for new folders.
        if std::mem::take(&mut self.is_first_ever) {
            self.saving.iter().for_each(|(_, writer)| drop(writer.begin_flush()));
        } else {
            self.flush();
        }
        self.hear_reports();
        let may_read = !self.failing || !self.kept.contains_key(source);
        let found = self
            .saving
            .as_ref()
            .filter(|_| may_read)
            .and_then(|(file, _)| file.read().ok().flatten());
        if let Some(saved) = found.map(|document| document.progress(source, &fresh)) {
            self.note_losses(saved.lost);
            if let Some(start) = fresh
                .purse
                .started_with()
                .filter(|&start| saved.value.purse.started_with().is_some_and(|old| old != start))
            {
                self.notices
                    .push(Notice::PurseStands { holds: saved.value.purse.credits(), start });
            }
            self.kept.insert(source.clone(), saved.value);
        }
        self.kept.entry(source.clone()).or_insert(fresh).clone()
    }

    pub fn keep(&mut self, source: &RulesSource, before: Progress, after: &Progress) {
        if before != *after {
            self.kept.insert(source.clone(), after.clone());
            self.send(PendingWrite::Keep(Box::new(Change {
                source: source.clone(),
                before,
                after: after.clone(),
            })));
        }
    }

    /// This progress together with another window's, if the save has turned out to hold some.
    pub fn catch_up(&mut self, source: &RulesSource, progress: &Progress) -> Option<Progress> {
        self.hear_reports();
        let joined = self
            .joined
            .take()
            .filter(|joined| joined.source == *source && joined.before == *progress)?;
        self.kept.insert(joined.source, joined.after.clone());
        Some(joined.after)
    }

    /// Returns once everything is on disk, or has failed to get there.
    pub fn flush(&self) {
        self.saving.iter().for_each(|(_, writer)| writer.flush());
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// As it is on disk just now. `None` where the save has nothing to tell.
    pub fn tour(&self) -> Option<TourRecord> {
        self.read_tour().filter(|_| !self.is_tour_behind)
    }

    fn read_tour(&self) -> Option<TourRecord> {
        Some(self.saving.as_ref()?.0.read().ok()??.tour().value)
    }

    /// Returns once it is on disk, or has failed to get there.
    pub fn keep_tour(&mut self, record: &TourRecord) {
        self.send(PendingWrite::Tour(record.clone()));
        self.flush();
        self.is_tour_behind = self.read_tour().as_ref() != Some(record);
    }

    pub fn is_new(&self) -> bool {
        self.is_new
    }

    pub fn is_failing(&self) -> bool {
        self.failing
    }

    /// What the player has yet to be told. A run of failed writes is told once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.hear_reports();
        std::mem::take(&mut self.notices)
    }

    fn hear_reports(&mut self) {
        for mut report in self.saving.iter().flat_map(|(_, writer)| writer.reports.try_iter()) {
            let was_failing = std::mem::replace(&mut self.failing, report.failure.is_some());
            self.notices
                .extend(report.news.into_iter().chain(report.failure.filter(|_| !was_failing)));
            self.joined = report.joined.pop().or(self.joined.take());
        }
    }
}
