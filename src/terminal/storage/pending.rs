//! What has yet to reach the save, and the attempt to get it there.

use std::collections::BTreeMap;

use super::disk::Lock;
use super::save_file::SaveFile;
use crate::model::progress::Progress;
use crate::model::tour::TourRecord;
use crate::store::Notice;
use crate::store::document::{Change, ChosenSettings, Document, RulesSource};
use crate::store::storage::{PendingWrite, WriteReport};

pub struct PendingWrites {
    file: SaveFile,
    /// As last seen, to start from if the file is removed.
    document: Document,
    playing: Option<RulesSource>,
    claims: BTreeMap<RulesSource, Lock>,
    changes: Vec<Change>,
    choices: ChosenSettings,
    tour: Option<TourRecord>,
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
        }
    }

    /// Notes which rules are in play. Their lock is taken at the next attempt.
    pub fn claim(&mut self, source: RulesSource) {
        self.playing = Some(source);
    }

    pub fn add(&mut self, entry: PendingWrite) {
        match entry {
            PendingWrite::Progress(change) => self.keep(*change),
            PendingWrite::Tour(record) => self.tour = Some(record),
            PendingWrite::Settings(choices) => self.choices.extend(choices),
        }
    }

    fn keep(&mut self, change: Change) {
        let leads_to_it =
            |last: &&mut Change| last.source == change.source && last.after == change.before;
        match self.changes.last_mut().filter(leads_to_it) {
            Some(last) => last.after = change.after,
            None => self.changes.push(change),
        }
    }

    /// Writes all that it has the right to. The rest waits for another attempt.
    pub fn attempt(&mut self) -> WriteReport {
        let mut report =
            WriteReport { failure: self.renew_claims().err(), ..WriteReport::default() };
        if !self.choices.is_empty()
            || self.tour.is_some()
            || self.changes.iter().any(|change| self.claims.contains_key(&change.source))
        {
            report.failure = self.write(&mut report).err().or(report.failure);
        }
        let is_needed = |source: &RulesSource| {
            self.playing.as_ref() == Some(source)
                || self.changes.iter().any(|change| change.source == *source)
        };
        self.claims.retain(|source, _| is_needed(source));
        report
    }

    fn renew_claims(&mut self) -> Result<(), Notice> {
        self.claims.retain(|_, claim| claim.still_holds());
        let mut result = Ok(());
        for source in self.changes.iter().map(|change| &change.source).chain(&self.playing) {
            if !self.claims.contains_key(source) {
                let claimed = self
                    .file
                    .claim(source)
                    .map(|claim| drop(self.claims.insert(source.clone(), claim)));
                result = result.and(claimed);
            }
        }
        result
    }

    fn write(&mut self, report: &mut WriteReport) -> Result<(), Notice> {
        let turn = self.file.lock_for_writing()?;
        let found;
        (found, report.news) = turn.read()?;
        let mut document = found.unwrap_or_else(|| self.document.clone());
        document.choose(&self.choices);
        self.tour.iter().for_each(|record| document.keep_tour(record));
        let is_claimed = |change: &Change| self.claims.contains_key(&change.source);
        let results: Vec<(&Change, Progress)> = self
            .changes
            .iter()
            .filter(|change| is_claimed(change))
            .map(|change| (change, document.apply(change)))
            .collect();
        turn.write(&document)?;
        let joined = results.into_iter().filter(|(change, result)| change.after != *result);
        report.joined = joined
            .map(|(change, after)| Change {
                source: change.source.clone(),
                before: change.after.clone(),
                after,
            })
            .collect();
        self.changes.retain(|change| !is_claimed(change));
        self.choices.clear();
        self.tour = None;
        self.document = document;
        Ok(())
    }
}
