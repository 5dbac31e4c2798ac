//! The workshop: a draft of the rules, which can be changed, tried and saved.

use std::path::PathBuf;

use super::Engine;
use super::notice::{EngineNotice, LoadFailure, SaveFailure};
use crate::model::label::Label;
use crate::model::rules::draft::Draft;
use crate::model::rules::fault::Cause;
use crate::model::rules::field::{FieldValue, RuleField};
use crate::model::rules::{PRESETS, Rules};
use crate::store::RulesSource;
use crate::store::rules_files::{RulesFile, RulesOffer};

/// A stall with no name and no title is saved under this name.
const UNTITLED_STALL: &str = "My stall";

/// The rules that the workshop holds, and where they came from.
pub(super) struct WorkshopState {
    pub draft: Draft,
    source: RulesSource,
}

impl From<RulesFile> for WorkshopState {
    fn from(file: RulesFile) -> Self {
        Self { draft: Draft::new(file.rules, file.text), source: file.source }
    }
}

/// Reads the workshop's draft.
#[derive(Clone, Copy)]
pub struct WorkshopRef<'a> {
    engine: &'a Engine,
}

/// Changes the workshop's draft.
pub struct WorkshopMut<'a> {
    engine: &'a mut Engine,
}

impl Engine {
    pub fn workshop(&self) -> WorkshopRef<'_> {
        WorkshopRef { engine: self }
    }

    pub fn workshop_mut(&mut self) -> WorkshopMut<'_> {
        WorkshopMut { engine: self }
    }
}

impl<'a> WorkshopRef<'a> {
    pub fn draft(self) -> &'a Draft {
        &self.engine.workshop.draft
    }

    pub fn is_from_preset(self) -> bool {
        matches!(self.engine.workshop.source, RulesSource::Preset(_))
    }

    /// Returns the presets, followed by the rules files that the host has.
    pub fn offers(self) -> Vec<RulesOffer> {
        let mut offers = Vec::from(PRESETS.map(|(name, _)| RulesOffer::Preset(name)));
        offers.extend(self.engine.files.list_rules());
        offers
    }

    /// Returns the name under which changed rules are saved when their stall opens.
    pub fn stall_name(self) -> Label {
        let rules = self.draft().rules();
        let names = [&rules.name, rules.stall_title()];
        let own = names.into_iter().find(|name| !Rules::is_preset_name(name.as_str()));
        own.cloned().unwrap_or_else(|| Label::lossy(UNTITLED_STALL))
    }

    /// Returns whether saving rules under this name would replace a file.
    pub fn would_replace(self, name: &Label) -> bool {
        self.engine.files.has_rules(name)
    }
}

impl WorkshopMut<'_> {
    /// Changes one value of the draft. An impossible value changes nothing.
    pub fn edit(&mut self, field: RuleField, value: &FieldValue) -> Result<(), Cause> {
        self.engine.workshop.draft = self.draft().with(field, value)?;
        Ok(())
    }

    /// Puts the draft in force. Edited rules start with a fresh purse, and nothing that is played
    /// under them is saved.
    pub fn try_draft(&mut self) {
        let mut rules = self.draft().rules().clone();
        rules.name = self.draft().shown_name();
        let source =
            if self.draft().is_edited() { None } else { Some(self.engine.workshop.source.clone()) };
        if rules != *self.engine.rules() || source != self.engine.source {
            self.engine.replace_rules(rules, source);
        }
    }

    /// Puts other rules in force, and gives up any changes.
    pub fn choose(&mut self, offer: &RulesOffer) -> Result<(), LoadFailure> {
        let file = match offer {
            RulesOffer::Preset(name) => {
                RulesFile::of_preset(Rules::preset(name).unwrap_or_default())
            }
            RulesOffer::Kept(path) | RulesOffer::Nearby(path) => {
                let read = self.engine.files.read_rules(path);
                read.map_err(|reason| LoadFailure { path: path.clone(), reason: Box::new(reason) })?
            }
        };
        self.engine.workshop = file.into();
        self.try_draft();
        Ok(())
    }

    /// Keeps the draft as a rules file, puts it in force, and returns where it went.
    pub fn save_draft(&mut self, name: &Label) -> Result<PathBuf, SaveFailure> {
        let draft = self.draft().named(name).map_err(SaveFailure::BadName)?;
        let path =
            self.engine.files.keep_rules(name, draft.text()).map_err(SaveFailure::CannotWrite)?;
        self.engine.workshop = WorkshopState { draft, source: RulesSource::File(name.clone()) };
        self.try_draft();
        Ok(path)
    }

    /// Loads the stall that was last set up into the workshop, if the draft is still the classic
    /// rules.
    pub fn recall_stall(&mut self) {
        if *self.draft().rules() == Rules::default()
            && let Some(file) = self.engine.files.latest_stall()
        {
            self.engine.workshop = file.into();
        }
    }

    /// Tells the organiser where their own stall is, if they have one. They could otherwise take
    /// the classic stall for theirs, and think that its day was lost.
    pub fn mention_own_stall(&mut self) {
        if let Some(file) = self.engine.files.latest_stall() {
            self.engine.notices.push(EngineNotice::OwnStallIsElsewhere(file.rules.name));
        }
    }

    /// Puts the draft in force. If it has been changed it is saved first, so that its day is kept.
    pub fn open_stall(&mut self) {
        let name = self.engine.workshop().stall_name();
        if self.draft().is_edited()
            && let Err(failure) = self.save_draft(&name)
        {
            self.engine.notices.push(EngineNotice::StallIsUnsaved(failure));
        }
        self.try_draft();
    }

    fn draft(&self) -> &Draft {
        &self.engine.workshop.draft
    }
}
