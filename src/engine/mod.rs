//! The engine, through which every front end plays. It owns the rules in force, the purse, the
//! save and the record of what has been seen. A front end asks it for a round, shows that round,
//! and then says that it has done so.
//!
//! This file has what all of its parts share. The parts are [`arcade`], [`stall`], [`tour`],
//! [`party`], [`workshop`] and [`lab`], and each has two handles: `engine.lab()` reads, and
//! `engine.lab_mut()` changes.

pub mod arcade;
pub mod dropped;
mod entrance;
pub mod lab;
pub mod notice;
pub mod observations;
pub mod party;
pub mod run;
mod saving;
pub mod stall;
pub mod tour;
mod unsaved;
pub mod unseen;
pub mod workshop;

#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub use self::entrance::{Entrance, Exit};
use self::lab::LabState;
use self::notice::EngineNotice;
use self::party::PartyState;
use self::stall::{StallChoices, StallState};
use self::tour::TourState;
pub use self::unsaved::Unsaved;
use self::unseen::{RoundId, UnseenRounds};
use self::workshop::WorkshopState;
use crate::model::amount::Amount;
use crate::model::arcade::Arcade;
use crate::model::attractions::Attractions;
use crate::model::games::Setup;
use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;
use crate::model::progress::Progress;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::store::rules_files::RulesFile;
use crate::store::settings::{Overrides, Settings};
use crate::store::storage::Files;
use crate::store::{Notice, RulesSource, Store};

/// A number that changes whenever the rules are replaced or the records are reset. Anything that a
/// front end has kept from an earlier generation is stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Generation(u64);

impl Generation {
    fn advance(&mut self) {
        self.0 += 1;
    }
}

/// The state of one running game of Funfair, whichever front end shows it.
pub struct Engine {
    arcade: Arcade,
    /// The origin of the rules. Rules that are only being tried have none, and nothing is saved
    /// under them.
    source: Option<RulesSource>,
    generation: Generation,
    /// The odds are worked out once for each setup.
    odds: RefCell<HashMap<Setup, Rc<Odds>>>,
    theory: Theory,
    attractions: Attractions,
    unseen: UnseenRounds,
    lab: LabState,
    party: PartyState,
    stall: StallState,
    stall_choices: StallChoices,
    tour: TourState,
    workshop: WorkshopState,
    store: Store,
    files: Box<dyn Files>,
    settings: Settings,
    notices: Vec<EngineNotice>,
    seed: Seed,
}

impl Engine {
    /// Starts afresh with the classic rules. No saved progress is read until [`Self::load_rules`].
    pub fn new(store: Store, seed: Seed, overrides: Overrides, files: Box<dyn Files>) -> Self {
        let classic = RulesFile::of_preset(Rules::default());
        let progress = Progress::fresh(&classic.rules);
        Self {
            arcade: Arcade::new(classic.rules.clone(), progress, seed),
            source: Some(classic.source.clone()),
            generation: Generation::default(),
            odds: RefCell::default(),
            theory: Theory::Shown,
            attractions: Attractions::default(),
            unseen: UnseenRounds::default(),
            lab: LabState::new(seed),
            party: PartyState::default(),
            stall: StallState::default(),
            stall_choices: StallChoices::default(),
            tour: TourState::new(seed),
            workshop: classic.into(),
            settings: store.settings(overrides),
            store,
            files,
            notices: Vec::new(),
            seed,
        }
    }

    /// Puts rules in force. They become the workshop's draft too, unless that holds changes.
    pub fn load_rules(&mut self, file: RulesFile) {
        self.replace_rules(file.rules.clone(), Some(file.source.clone()));
        if !self.workshop.draft.is_edited() {
            self.workshop = file.into();
        }
    }

    /// Returns the name of the preset that is in force, if one is.
    pub fn preset(&self) -> Option<&str> {
        match &self.source {
            Some(RulesSource::Preset(name)) => Some(name.as_str()),
            Some(RulesSource::File(_)) | None => None,
        }
    }

    /// Returns whether the rules in force are only being tried, so that nothing is saved under them.
    pub fn is_trying_rules(&self) -> bool {
        self.source.is_none()
    }

    pub fn files(&self) -> &dyn Files {
        self.files.as_ref()
    }

    /// Returns whether exact odds are shown, or are hidden while a class predicts them.
    pub fn theory(&self) -> Theory {
        self.theory
    }

    pub fn switch_theory(&mut self) {
        self.theory = if self.theory.is_hidden() { Theory::Shown } else { Theory::Hidden };
    }

    /// Returns the parts of the fair that are open.
    pub fn attractions(&self) -> Attractions {
        self.attractions
    }

    /// Leaves the other parts of the fair out. A host calls this before play begins.
    pub fn open_only(&mut self, attractions: Attractions) {
        self.attractions = attractions;
    }

    /// Returns whether the player is shown a purse, which they are if an open game spends from it.
    pub fn shows_purse(&self) -> bool {
        self.attractions.uses_purse(self.rules())
    }

    pub fn rules(&self) -> &Rules {
        self.arcade.rules()
    }

    /// Puts other rules in force, with the progress that was saved under them.
    fn replace_rules(&mut self, rules: Rules, source: Option<RulesSource>) {
        let fresh = Progress::fresh(&rules);
        let progress = match &source {
            Some(source) => self.store.load_progress(source, fresh),
            None => fresh,
        };
        self.arcade.replace_rules(rules, progress);
        self.source = source;
        self.odds.get_mut().clear();
        self.lab.forget_counts_and_guesses();
        self.unseen.forget_all();
        self.stall = StallState::default();
        self.generation.advance();
    }

    pub fn generation(&self) -> Generation {
        self.generation
    }

    /// Returns the exact odds of a setup under the rules in force.
    pub fn odds(&self, setup: Setup) -> Rc<Odds> {
        let mut known = self.odds.borrow_mut();
        known.entry(setup).or_insert_with(|| Rc::new(setup.odds(self.rules()))).clone()
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Returns the progress from every settled round, whether or not it has been shown.
    pub fn progress(&self) -> &Progress {
        self.arcade.progress()
    }

    /// Notes that this much of a round's pay has been counted out.
    pub fn count_out(&mut self, id: RoundId, so_far: Amount) {
        self.unseen.count_out(id, so_far);
    }

    /// Notes that the player has seen how a round ended. Saying so twice does nothing more.
    pub fn reveal(&mut self, id: RoundId) {
        let Some(result) = self.unseen.take(id) else { return };
        if let Some((setup, tally)) = result.outcomes {
            let odds = self.odds(setup);
            self.lab.observations.note(setup, &tally, &odds);
        }
        if let Some(turn) = result.turn {
            self.stall.shown = turn;
        }
    }

    pub fn reveal_all(&mut self) {
        while let Some(id) = self.unseen.oldest() {
            self.reveal(id);
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings;
        change(&mut self.settings);
        self.store.change_settings(before, self.settings);
    }

    /// Saves the choice of front end, even if a flag has already made the same choice for this run.
    pub fn remember_screen_reader(&mut self, is_on: bool) {
        // Only a setting that changes is saved, so this one starts from its opposite.
        self.settings.screen_reader = !is_on;
        self.change_settings(|settings| settings.screen_reader = is_on);
    }

    /// Queues a warning, which the player is told at the next chance.
    pub fn warn(&mut self, warning: String) {
        self.notices.push(EngineNotice::Warning(warning));
    }

    /// Returns all that the player has yet to be told about the rules and the save.
    pub fn take_notices(&mut self) -> Vec<EngineNotice> {
        let mut about_save = self.store.take_notices();
        if !self.shows_purse() {
            about_save.retain(|notice| !matches!(notice, Notice::PurseStands { .. }));
        }
        self.notices.extend(about_save.into_iter().map(EngineNotice::Save));
        std::mem::take(&mut self.notices)
    }
}
