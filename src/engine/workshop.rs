//! Which rules are in force, and the draft that the workshop is changing.

use super::Engine;
use crate::model::label::Label;
use crate::model::rules::PRESETS;
use crate::model::rules::Rules;
use crate::model::rules::draft::Draft;
use crate::model::rules::fault::Cause;
use crate::model::rules::field::{FieldValue, RuleField};
use crate::store::RulesSource;
use crate::store::rules_files::{RulesFile, RulesOffer};
use crate::wording::{day, stall_setup};
use crate::wording::{usage, workshop as words};

impl Engine {
    /// Puts rules in force. The workshop turns to them too, unless it holds changes.
    pub fn load_rules(&mut self, RulesFile { rules, source, text }: RulesFile) {
        if !self.draft.0.is_edited() {
            self.draft = (Draft::new(rules.clone(), text), source.clone());
        }
        self.replace_rules(rules, Some(source));
    }

    /// The name of the preset in force, if one is.
    pub fn preset(&self) -> Option<&str> {
        if let Some(RulesSource::Preset(name)) = &self.source { Some(name.as_str()) } else { None }
    }

    /// The name of the rules in force, which is never just a preset's unless they are that preset.
    pub fn rules_title(&self) -> String {
        title(&self.rules().name, self.preset().is_some())
    }

    pub fn draft(&self) -> &Draft {
        &self.draft.0
    }

    pub fn draft_title(&self) -> String {
        let name = &self.draft().rules().name;
        if self.draft().is_edited() {
            words::edited(name).to_string()
        } else {
            title(name, matches!(self.draft.1, RulesSource::Preset(_)))
        }
    }

    /// An impossible value changes nothing.
    pub fn edit(&mut self, field: RuleField, value: &FieldValue) -> Result<(), Cause> {
        self.draft.0 = self.draft().with(field, value)?;
        Ok(())
    }

    /// Edited rules start with a fresh purse, and nothing that is played under them is saved.
    pub fn try_draft(&mut self) {
        let (mut rules, is_edited) = (self.draft().rules().clone(), self.draft().is_edited());
        if is_edited {
            rules.name = words::edited(&rules.name);
        }
        let source = (!is_edited).then(|| self.draft.1.clone());
        if (&rules, &source) != (self.rules(), &self.source) {
            self.replace_rules(rules, source);
        }
    }

    pub fn offers(&self) -> Vec<RulesOffer> {
        let mut offers = Vec::from(PRESETS.map(|(name, _)| RulesOffer::Preset(name)));
        offers.extend(self.files.list_rules());
        offers
    }

    /// Gives up any changes. The error is for the player.
    pub fn choose(&mut self, offer: &RulesOffer) -> Result<(), String> {
        let RulesFile { rules, source, text } = match offer {
            RulesOffer::Preset(name) => {
                RulesFile::of_preset(Rules::preset(name).unwrap_or_default())
            }
            RulesOffer::Kept(path) | RulesOffer::Nearby(path) => {
                self.files.read_rules(path).map_err(|why| usage::unusable_rules(path, &why))?
            }
        };
        self.draft = (Draft::new(rules, text), source);
        self.try_draft();
        Ok(())
    }

    /// Under the classic rules, turns the workshop to the stall that was last set up.
    pub fn recall_stall(&mut self) {
        if *self.draft().rules() == Rules::default()
            && let Some(RulesFile { rules, source, text }) = self.files.latest_stall()
        {
            self.draft = (Draft::new(rules, text), source);
        }
    }

    /// For the classic stall, which could be taken for one that was set up and has lost its day.
    pub fn mention_own_stall(&mut self) {
        if let Some(file) = self.files.latest_stall() {
            self.warn(stall_setup::is_elsewhere(&file.rules.name));
        }
    }

    /// What changed rules are saved as when their stall opens, so that its day is kept.
    pub fn stall_name(&self) -> Label {
        let rules = self.draft().rules();
        let own = [&rules.name, rules.stall_title()]
            .into_iter()
            .find(|name| !Rules::is_preset_name(name.as_str()));
        own.cloned().unwrap_or_else(|| Label::lossy(stall_setup::USUAL_NAME))
    }

    /// Puts the draft in force, and saves it first if it has been changed.
    pub fn open_stall(&mut self) {
        if self.draft().is_edited()
            && let Err(failure) = self.save_draft(&self.stall_name())
        {
            self.warn(format!("{failure} {}", day::UNSAVED));
        }
        self.try_draft();
    }

    pub fn would_replace(&self, name: &Label) -> bool {
        self.files.has_rules(name)
    }

    /// Keeps the draft as a rules file, and puts it in force. Either way, the words are for the player.
    pub fn save_draft(&mut self, name: &Label) -> Result<String, String> {
        let named = self.draft().named(name).map_err(|cause| cause.to_string())?;
        let path = self
            .files
            .keep_rules(name, named.text())
            .map_err(|error| words::cannot_save(&error))?;
        self.draft = (named, RulesSource::File(name.clone()));
        self.try_draft();
        Ok(words::saved(&path))
    }
}

fn title(name: &Label, is_preset: bool) -> String {
    if !is_preset && Rules::is_preset_name(name.as_str()) {
        words::not_the_preset(name)
    } else {
        name.to_string()
    }
}
