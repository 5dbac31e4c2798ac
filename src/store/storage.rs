//! The traits that a host implements so that things can be kept: one for the save, and one for
//! other files.

use std::io;
use std::path::{Path, PathBuf};

use super::document::{Change, ChosenSettings, Document, RulesSource, TourChange};
use super::notice::Notice;
use super::place::RulesPlace;
use super::rules_files::{RulesFile, RulesOffer, Unusable};
use crate::model::label::Label;

/// A place that holds the save, and that other windows may be using too.
pub trait Storage {
    /// Returns the save as it is now, or `None` if there is none that can be read.
    fn read(&self) -> Option<Document>;

    /// Asks for the right to save progress under these rules, which one window has at a time.
    fn claim(&mut self, source: &RulesSource);

    /// Adds something to the save. It may be written a moment later.
    fn write(&mut self, write: PendingWrite);

    /// Returns once all that was added has been written, or has failed to be.
    fn flush(&self);

    /// Returns the news of the writes since the last call.
    fn take_reports(&mut self) -> Vec<WriteReport>;
}

/// Something that is to be added to the save.
pub enum PendingWrite {
    Progress(Box<Change>),
    Settings(ChosenSettings),
    Tour(TourChange),
    LastStall(RulesPlace),
}

impl PendingWrite {
    /// Adds this to a save that has just been read, and notes in the report what it met there.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn add_to(&self, document: &mut Document, report: &mut WriteReport) {
        match self {
            Self::Progress(change) => {
                let merged = document.apply(change);
                let Change { source, after, .. } = change.as_ref();
                report.joined.push(Change {
                    source: source.clone(),
                    before: after.clone(),
                    after: merged,
                });
            }
            Self::Settings(settings) => document.choose(settings),
            Self::LastStall(place) => document.keep_last_stall(place),
            Self::Tour(change) => report.is_tour_overtaken = !document.keep_tour(change),
        }
    }
}

/// Says how one attempt to write the save went.
#[derive(Default)]
pub struct WriteReport {
    /// The reason that the write failed, if it did.
    pub failure: Option<Notice>,
    /// Whether another window has the right to save progress under the rules that were claimed.
    pub is_claim_refused: bool,
    /// Whether a move in the Tour was left out, because another window had moved first.
    pub is_tour_overtaken: bool,
    /// Anything else that the player should be told.
    pub news: Option<Notice>,
    /// Play from another window that was found in the save. Each change leads from our progress to
    /// the sum of both.
    pub joined: Vec<Change>,
}

/// Says whether the name of an export has a date. Only a host knows what day it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dating {
    Undated,
    /// The local date follows the subject, as in `funfair-stall-2026-06-20.csv`.
    Today,
}

/// The files that a player reads and makes, apart from the save.
pub trait Files {
    /// Returns the rules files that the workshop can offer.
    fn list_rules(&self) -> Vec<RulesOffer>;

    fn read_rules(&self, path: &Path) -> Result<RulesFile, Unusable>;

    /// Returns the kept rules that set up a stall and were written last.
    fn latest_stall(&self) -> Option<RulesFile>;

    /// Returns whether keeping rules under this name would replace a file.
    fn has_rules(&self, name: &Label) -> bool;

    /// Keeps the text of some rules under a name, and returns where it went.
    fn keep_rules(&self, name: &Label, text: &str) -> io::Result<PathBuf>;

    /// Writes a new CSV file whose name tells its subject, and returns where it went.
    fn export(&self, subject: &str, dating: Dating, csv: &[u8]) -> io::Result<PathBuf>;
}
