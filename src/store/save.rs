//! One window's view of the save: what it has read, and what it has asked to be kept.

use std::collections::BTreeMap;

use serde_json::json;

use super::document::{Change, ChosenSettings, Document, RulesSource, TourChange};
use super::notice::Notice;
use super::place::RulesPlace;
use super::settings::{Overrides, Settings};
use super::storage::{PendingWrite, Storage};
use crate::model::progress::Progress;
use crate::model::tour::TourRecord;

/// Says whether progress is being kept.
#[derive(Default)]
enum Saving {
    /// The player asked for nothing to be kept.
    #[default]
    Off,
    /// Progress should be kept, but the save could not be opened.
    Unavailable,
    On(Connection),
}

/// An open save, and how the latest writes to it went.
struct Connection {
    storage: Box<dyn Storage>,
    progress: LastWrite,
    tour: LastWrite,
    /// Whether another window is the one that saves under the rules in play.
    is_claim_refused: bool,
}

/// Says whether the latest write of something reached the save.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LastWrite {
    Worked,
    /// The save is behind this window, so it must not be read back over this window's state.
    Failed,
    /// Another window wrote first, so the save is ahead of this window.
    Overtaken,
}

/// Another window has moved in the Tour first, so this window's move does not count.
pub struct Overtaken;

/// Says what was found at the start.
#[derive(Default)]
enum Found {
    #[default]
    DidNotLook,
    NoSave,
    Save(Document),
}

/// Reads and keeps progress and settings. The default one keeps nothing.
#[derive(Default)]
pub struct Store {
    saving: Saving,
    found: Found,
    /// The latest progress under each set of rules that this window has played.
    progress: BTreeMap<RulesSource, Progress>,
    /// The latest case in which another window's play was found beside ours.
    joined: Option<Change>,
    notices: Vec<Notice>,
}

impl Store {
    /// Returns a store that saves to `storage`. `document` is what the storage held, and `news` is
    /// anything to tell the player about opening it.
    pub fn open(
        storage: Box<dyn Storage>,
        document: Option<Document>,
        news: Option<Notice>,
    ) -> Self {
        let mut lost = Vec::new();
        let mut impossible_move = None;
        if let Some(document) = &document {
            lost.extend(document.settings().lost);
            let tour = document.tour();
            lost.extend(tour.lost);
            impossible_move = tour.value.impossible_move();
        }
        let mut store = Self::with_settings_of(document);
        let connection = Connection {
            storage,
            progress: LastWrite::Worked,
            tour: LastWrite::Worked,
            is_claim_refused: false,
        };
        store.saving = Saving::On(connection);
        store.notices.extend(news);
        store.note_losses(lost);
        store.notices.extend(impossible_move.map(Notice::TourCutShort));
        store
    }

    /// Returns a store that keeps nothing, and tells the player why.
    pub fn unavailable(reason: Notice) -> Self {
        Self { saving: Saving::Unavailable, notices: vec![reason], ..Self::default() }
    }

    /// Returns a store that keeps nothing, and takes its settings from a save.
    pub fn with_settings_of(document: Option<Document>) -> Self {
        Self { found: document.map_or(Found::NoSave, Found::Save), ..Self::default() }
    }

    /// Returns the settings to start with.
    pub fn settings(&self, overrides: Overrides) -> Settings {
        let Found::Save(document) = &self.found else {
            return overrides.apply_to(Settings::default(), false);
        };
        let saved = document.settings();
        let is_theme_chosen = saved.json.get("theme").is_some();
        overrides.apply_to(saved.value, is_theme_chosen)
    }

    /// Saves only the settings that differ, so that a flag never slips into the save.
    pub fn change_settings(&mut self, before: Settings, after: Settings) {
        let before = json!(before);
        let mut changed: ChosenSettings = json!(after).as_object().cloned().unwrap_or_default();
        changed.retain(|name, value| before[name] != *value);
        self.write(PendingWrite::Settings(changed));
    }

    /// Claims some rules for this window, and returns the progress under them.
    pub fn load_progress(&mut self, source: &RulesSource, fresh: Progress) -> Progress {
        // The claim comes first, or another window could write just after we had read.
        if let Saving::On(connection) = &mut self.saving {
            connection.storage.claim(source);
        }
        self.read_reports();
        let is_ahead_of_save = self.is_failing() && self.progress.contains_key(source);
        if !is_ahead_of_save && let Some(document) = self.read() {
            let saved = document.progress(source, &fresh);
            self.note_losses(saved.lost);
            self.note_other_start(&saved.value, &fresh);
            self.progress.insert(source.clone(), saved.value);
        }
        self.progress.entry(source.clone()).or_insert(fresh).clone()
    }

    /// Adds some play to the save. It is written a moment later, or at the next flush.
    pub fn keep(&mut self, source: &RulesSource, before: Progress, after: &Progress) {
        if before != *after {
            self.progress.insert(source.clone(), after.clone());
            let change = Change { source: source.clone(), before, after: after.clone() };
            self.write(PendingWrite::Progress(Box::new(change)));
        }
    }

    /// Returns this progress together with another window's, if the save turned out to hold some.
    pub fn catch_up(&mut self, source: &RulesSource, progress: &Progress) -> Option<Progress> {
        self.read_reports();
        let joined = self.joined.take()?;
        if joined.source != *source || joined.before != *progress {
            return None;
        }
        self.progress.insert(joined.source, joined.after.clone());
        Some(joined.after)
    }

    /// Returns the progress that the save holds, unless it lacks some of this window's.
    pub fn saved_progress(&mut self, source: &RulesSource, known: &Progress) -> Option<Progress> {
        self.flush();
        self.read_reports();
        if self.is_failing() {
            return None;
        }
        let saved = self.read()?.progress(source, known).value;
        self.joined = None;
        self.progress.insert(source.clone(), saved.clone());
        Some(saved)
    }

    /// Returns once everything has been written, or has failed to be.
    pub fn flush(&self) {
        if let Saving::On(connection) = &self.saving {
            connection.storage.flush();
        }
    }

    /// Returns the tour that the save holds just now, unless that is behind this window's.
    pub fn tour(&self) -> Option<TourRecord> {
        match &self.saving {
            Saving::On(connection) if connection.tour != LastWrite::Failed => self.read_tour(),
            _ => None,
        }
    }

    /// Returns once a move in the Tour has been written, or has failed to be.
    pub fn keep_tour(&mut self, change: TourChange) -> Result<(), Overtaken> {
        let record = change.after.clone();
        self.write(PendingWrite::Tour(change));
        self.flush();
        self.read_reports();
        let is_written = self.read_tour() == Some(record);
        let Saving::On(connection) = &mut self.saving else { return Ok(()) };
        if connection.tour == LastWrite::Overtaken {
            connection.tour = LastWrite::Worked;
            return Err(Overtaken);
        }
        connection.tour = if is_written { LastWrite::Worked } else { LastWrite::Failed };
        Ok(())
    }

    /// Returns the place of the rules of the stall that was last open, in any window.
    pub fn last_stall(&self) -> Option<RulesPlace> {
        match (self.read(), &self.found) {
            (Some(document), _) => document.last_stall(),
            (None, Found::Save(document)) => document.last_stall(),
            (None, Found::NoSave | Found::DidNotLook) => None,
        }
    }

    /// Returns once the place of an open stall's rules has been written, or has failed to be.
    pub fn keep_last_stall(&mut self, place: RulesPlace) {
        self.write(PendingWrite::LastStall(place));
        self.flush();
    }

    /// Returns whether the player asked for nothing to be kept.
    pub fn is_off(&self) -> bool {
        matches!(self.saving, Saving::Off)
    }

    pub fn is_saving(&self) -> bool {
        matches!(self.saving, Saving::On(_))
    }

    /// Returns whether another window is saving under the rules in play. It tries once more to take
    /// over first, since that window may just have closed.
    pub fn is_in_use_elsewhere(&mut self) -> bool {
        self.flush();
        self.read_reports();
        matches!(&self.saving, Saving::On(connection) if connection.is_claim_refused)
    }

    /// Returns whether there was a place for a save at the start, and none in it.
    pub fn is_new(&self) -> bool {
        matches!(self.found, Found::NoSave)
    }

    /// Returns whether progress should be kept, and is not.
    pub fn is_failing(&self) -> bool {
        match &self.saving {
            Saving::Off => false,
            Saving::Unavailable => true,
            Saving::On(connection) => connection.progress == LastWrite::Failed,
        }
    }

    /// Returns what the player has yet to be told. A run of failed writes is told once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.read_reports();
        std::mem::take(&mut self.notices)
    }

    fn read(&self) -> Option<Document> {
        match &self.saving {
            Saving::On(connection) => connection.storage.read(),
            Saving::Off | Saving::Unavailable => None,
        }
    }

    fn read_tour(&self) -> Option<TourRecord> {
        self.read().map(|document| document.tour().value)
    }

    fn write(&mut self, write: PendingWrite) {
        if let Saving::On(connection) = &mut self.saving {
            connection.storage.write(write);
        }
    }

    /// Takes in the storage's reports on its latest writes.
    fn read_reports(&mut self) {
        let Saving::On(connection) = &mut self.saving else { return };
        for mut report in connection.storage.take_reports() {
            self.notices.extend(report.news);
            connection.is_claim_refused = report.is_claim_refused;
            if report.is_tour_overtaken {
                connection.tour = LastWrite::Overtaken;
            }
            match report.failure {
                Some(failure) if connection.progress == LastWrite::Worked => {
                    connection.progress = LastWrite::Failed;
                    self.notices.push(failure);
                }
                Some(_) => {}
                None => connection.progress = LastWrite::Worked,
            }
            if let Some(joined) = report.joined.pop() {
                self.joined = Some(joined);
            }
        }
    }

    fn note_losses(&mut self, lost: Vec<String>) {
        if !lost.is_empty() {
            self.notices.push(Notice::LostFields(lost));
        }
    }

    /// Tells the player if the rules now start with other credits than the saved purse did.
    fn note_other_start(&mut self, saved: &Progress, fresh: &Progress) {
        if let Some(start) = fresh.purse.started_with()
            && let Some(old_start) = saved.purse.started_with()
            && old_start != start
        {
            self.notices.push(Notice::PurseStands { holds: saved.purse.credits(), start });
        }
    }
}
