//! Holds what has yet to reach the save, and tries to write it there.

use std::collections::BTreeMap;

use super::disk::Lock;
use super::save_file::SaveFile;
use crate::store::Notice;
use crate::store::document::{Change, ChosenSettings, Document, RulesSource, TourChange};
use crate::store::place::RulesPlace;
use crate::store::storage::{PendingWrite, WriteReport};

/// The progress, settings, tour and last stall that are waiting to be written.
pub struct PendingWrites {
    file: SaveFile,
    /// The save as it was last seen, to start from if the file is removed.
    document: Document,
    /// The rules that are in play.
    playing: Option<RulesSource>,
    /// The locks that give this window the right to save progress under some rules.
    claims: BTreeMap<RulesSource, Lock>,
    changes: Vec<Change>,
    choices: ChosenSettings,
    tour: Option<TourChange>,
    last_stall: Option<RulesPlace>,
}

impl PendingWrites {
    pub fn new(file: SaveFile, document: Document) -> Self {
        Self {
            file,
            document,
            playing: None,
            claims: BTreeMap::new(),
            changes: Vec::new(),
            choices: ChosenSettings::new(),
            tour: None,
            last_stall: None,
        }
    }

    /// Notes which rules are in play. Their lock is taken at the next attempt.
    pub fn claim(&mut self, source: RulesSource) {
        self.playing = Some(source);
    }

    pub fn add(&mut self, entry: PendingWrite) {
        match entry {
            PendingWrite::Progress(change) => self.add_change(*change),
            PendingWrite::Tour(change) => self.add_tour_change(change),
            PendingWrite::LastStall(place) => self.last_stall = Some(place),
            PendingWrite::Settings(choices) => self.choices.extend(choices),
        }
    }

    /// Adds a change, joining it to the last one if it carries on from there.
    fn add_change(&mut self, change: Change) {
        match self.changes.last_mut() {
            Some(last) if last.source == change.source && last.after == change.before => {
                last.after = change.after;
            }
            _ => self.changes.push(change),
        }
    }

    /// Joins a move to any that are waiting, if it carries on from them, and else replaces them.
    fn add_tour_change(&mut self, change: TourChange) {
        match &mut self.tour {
            Some(waiting) if waiting.after == change.before => waiting.after = change.after,
            _ => self.tour = Some(change),
        }
    }

    /// Writes all that it has the right to. The rest waits for another attempt.
    pub fn attempt(&mut self) -> WriteReport {
        let failure = self.renew_claims().err();
        let is_claim_refused = matches!(failure, Some(Notice::InUse))
            && self.playing.as_ref().is_some_and(|source| !self.claims.contains_key(source));
        let mut report = WriteReport { failure, is_claim_refused, ..WriteReport::default() };
        if self.has_anything_to_write()
            && let Err(failure) = self.write(&mut report)
        {
            report.failure = Some(failure);
        }
        let is_needed = |source: &RulesSource| {
            self.playing.as_ref() == Some(source)
                || self.changes.iter().any(|change| change.source == *source)
        };
        self.claims.retain(|source, _| is_needed(source));
        report
    }

    fn has_anything_to_write(&self) -> bool {
        !self.choices.is_empty()
            || self.tour.is_some()
            || self.last_stall.is_some()
            || self.changes.iter().any(|change| self.claims.contains_key(&change.source))
    }

    /// Tries to take every lock that is needed and not held, and returns the first failure.
    fn renew_claims(&mut self) -> Result<(), Notice> {
        self.claims.retain(|_, claim| claim.still_holds());
        let mut result = Ok(());
        let changed = self.changes.iter().map(|change| &change.source);
        for source in changed.chain(&self.playing) {
            if self.claims.contains_key(source) {
                continue;
            }
            match self.file.claim(source) {
                Ok(claim) => {
                    self.claims.insert(source.clone(), claim);
                }
                Err(failure) if result.is_ok() => result = Err(failure),
                Err(_) => {}
            }
        }
        result
    }

    /// Reads the save afresh, applies what is waiting, and writes it back, all under one lock.
    fn write(&mut self, report: &mut WriteReport) -> Result<(), Notice> {
        let lock = self.file.lock_for_writing()?;
        let (found, news) = lock.read()?;
        report.news = news;
        let mut document = found.unwrap_or_else(|| self.document.clone());
        document.choose(&self.choices);
        if let Some(change) = &self.tour {
            report.is_tour_overtaken = !document.keep_tour(change);
        }
        if let Some(place) = &self.last_stall {
            document.keep_last_stall(place);
        }
        let is_claimed = |change: &Change| self.claims.contains_key(&change.source);
        let mut joined = Vec::new();
        for change in self.changes.iter().filter(|change| is_claimed(change)) {
            let merged = document.apply(change);
            // The two differ if the save held play from another window.
            if merged != change.after {
                let source = change.source.clone();
                joined.push(Change { source, before: change.after.clone(), after: merged });
            }
        }
        lock.write(&document)?;
        report.joined = joined;
        self.changes.retain(|change| !is_claimed(change));
        self.choices.clear();
        self.tour = None;
        self.last_stall = None;
        self.document = document;
        Ok(())
    }
}
