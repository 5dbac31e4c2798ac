//! The workshop: a draft of the rules, which can be changed, tried and saved.
//!
//! Rules are "in force" when the games are played by them. A stall is Plinko run for visitors by an
//! organiser, and its "day" is its accounts, which are saved apart for each set of rules. The
//! "classic" rules are the default preset.

use std::path::{Path, PathBuf};

use super::Engine;
use super::notice::{EngineNotice, LoadFailure, SaveFailure};
use crate::model::label::Label;
use crate::model::rules::doubts::doubts;
use crate::model::rules::draft::Draft;
use crate::model::rules::fault::Cause;
use crate::model::rules::field::{FieldValue, PrizePart, RuleField};
use crate::model::rules::{PRESETS, Rules};
use crate::model::stall::StallRules;
use crate::model::stall::fit::Fit;
use crate::store::RulesSource;
use crate::store::place::RulesPlace;
use crate::store::rules_files::{RulesFile, RulesOffer};

/// A stall with no name and no title is saved under this name.
const UNTITLED_STALL: &str = "My stall";

/// The rules that the workshop holds, and where they came from.
pub(super) struct WorkshopState {
    pub draft: Draft,
    /// The name under which the save keeps what is played by these rules.
    source: RulesSource,
    /// Where the rules can be loaded from again. It is `None` if they are not written anywhere.
    place: Option<RulesPlace>,
}

impl From<RulesFile> for WorkshopState {
    fn from(file: RulesFile) -> Self {
        let draft = Draft::new(file.rules, file.text);
        Self { draft, source: file.source, place: file.place }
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

    /// Returns whether the draft holds any work of the player's that has not been saved.
    pub fn has_changes(self) -> bool {
        self.draft().is_edited() && !self.draft().is_example_stall()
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

    /// Returns whether an offer is for something that is open. A file is the player's own, so it
    /// always is.
    pub fn is_on_offer(self, offer: &RulesOffer) -> bool {
        match offer {
            RulesOffer::Preset(name) => {
                Rules::preset(name).is_some_and(|preset| self.engine.attractions.suits(&preset))
            }
            RulesOffer::Kept(_) | RulesOffer::Nearby(_) => true,
        }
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

    /// Returns whether opening the stall would write its rules to a file.
    pub fn saves_on_opening(self) -> bool {
        self.draft().is_edited() && !self.engine.store.is_off()
    }
}

impl WorkshopMut<'_> {
    /// Changes one value of the draft. An impossible value changes nothing.
    pub fn edit(&mut self, field: RuleField, value: &FieldValue) -> Result<(), Cause> {
        self.engine.workshop.draft = self.draft().with(field, value)?;
        Ok(())
    }

    /// Gives the stall the discs and the totals that were found to make its stock last.
    pub fn apply_fit(&mut self, fit: &Fit) -> Result<(), Cause> {
        let discs = FieldValue::Whole(fit.discs.into(), StallRules::DISCS);
        let mut draft = self.draft().with(RuleField::TurnDiscs, &discs)?;
        for (place, &level) in fit.levels.iter().enumerate() {
            let field = RuleField::Prize(place, PrizePart::From);
            draft = draft.with(field, &FieldValue::Amount(level))?;
        }
        self.engine.workshop.draft = draft;
        Ok(())
    }

    /// Makes the example stall the draft, and gives up any changes.
    pub fn take_example_stall(&mut self) {
        self.engine.workshop = RulesFile::of_preset(Rules::default()).into();
        self.engine.workshop.draft = Draft::of_example_stall();
    }

    /// Makes the example stall the draft, if that is still the classic rules.
    pub fn offer_example_stall(&mut self) {
        if *self.draft().rules() == Rules::default() {
            self.take_example_stall();
        }
    }

    /// Goes back to the classic rules, if the example stall was only looked at.
    pub fn put_example_stall_away(&mut self) {
        if self.draft().is_example_stall() {
            self.engine.workshop = RulesFile::of_preset(Rules::default()).into();
        }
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
            RulesOffer::Kept(path) | RulesOffer::Nearby(path) => self.read(path)?,
        };
        self.load_file(file);
        Ok(())
    }

    /// Puts the rules of a file in force, gives up any changes, and tells of any doubts about it.
    /// A doubt is something that is valid, and yet may not be what the file's writer meant.
    pub fn load_file(&mut self, file: RulesFile) {
        if let Some(RulesPlace::File(path)) = &file.place {
            for doubt in doubts(file.text.as_bytes()) {
                self.engine.notices.push(EngineNotice::DoubtfulRules(path.into(), doubt));
            }
        }
        self.engine.workshop = file.into();
        self.try_draft();
    }

    /// Keeps the draft as a rules file, puts it in force, and returns where it went.
    pub fn save_draft(&mut self, name: &Label) -> Result<PathBuf, SaveFailure> {
        let draft = self.draft().named(name).map_err(SaveFailure::BadName)?;
        let path =
            self.engine.files.keep_rules(name, draft.text()).map_err(SaveFailure::CannotWrite)?;
        self.adopt(draft, Some(RulesPlace::of_file(&path)));
        self.try_draft();
        Ok(path)
    }

    /// Loads the stall that was last open into the workshop, if the draft is still the classic
    /// rules.
    pub fn recall_stall(&mut self) {
        if *self.draft().rules() != Rules::default() {
            return;
        }
        let stall = self.last_stall().unwrap_or_else(|failure| {
            self.engine.notices.push(EngineNotice::LastStallIsGone(failure));
            self.engine.files.latest_stall()
        });
        if let Some(file) = stall {
            self.engine.workshop = file.into();
        }
    }

    /// Tells the organiser where their own stall is, if they have one. They could otherwise take
    /// the classic stall for theirs, and think that its day was lost.
    pub fn mention_own_stall(&mut self) {
        if let Ok(Some(file)) = self.last_stall()
            && let RulesSource::File(name) = file.source
        {
            self.engine.notices.push(EngineNotice::OwnStallIsElsewhere(name));
        }
    }

    /// Puts the draft in force. If it has been changed it is given a name, so that it has a day of
    /// its own, and is saved unless the player asked for nothing to be kept.
    pub fn open_stall(&mut self) {
        let name = self.engine.workshop().stall_name();
        if self.engine.workshop().saves_on_opening() {
            if let Err(failure) = self.save_draft(&name) {
                self.engine.notices.push(EngineNotice::StallIsUnsaved(failure));
            }
        } else if self.draft().is_edited()
            && let Ok(draft) = self.draft().named(&name)
        {
            self.adopt(draft, None);
        }
        self.try_draft();
        self.remember_stall();
    }

    /// Notes in the save that a stall is open under the draft's rules. The classic stall is always
    /// at hand, so it never displaces another.
    pub fn remember_stall(&mut self) {
        let is_classic = *self.draft().rules() == Rules::default();
        if !is_classic
            && !self.draft().is_edited()
            && let Some(place) = self.engine.workshop.place.clone()
        {
            self.engine.store.keep_last_stall(place);
        }
    }

    /// Returns the stall that was last open, or else the one that was last saved.
    fn last_stall(&self) -> Result<Option<RulesFile>, LoadFailure> {
        match self.engine.store.last_stall() {
            Some(RulesPlace::Preset(name)) => Ok(Rules::preset(&name).map(RulesFile::of_preset)),
            Some(RulesPlace::File(path)) => self.read(Path::new(&path)).map(Some),
            None => Ok(self.engine.files.latest_stall()),
        }
    }

    fn read(&self, path: &Path) -> Result<RulesFile, LoadFailure> {
        let read = self.engine.files.read_rules(path);
        read.map_err(|reason| LoadFailure { path: path.into(), reason: Box::new(reason) })
    }

    /// Takes up a draft that has just been given a name of its own.
    fn adopt(&mut self, draft: Draft, place: Option<RulesPlace>) {
        let source = RulesSource::File(draft.rules().name.clone());
        self.engine.workshop = WorkshopState { draft, source, place };
    }

    fn draft(&self) -> &Draft {
        &self.engine.workshop.draft
    }
}
