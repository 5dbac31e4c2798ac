//! The only way to play. It owns the rules in force, the purse, the save and the record of what
//! has been seen. A front end asks it for a round, shows that round, and then says that it has.
//!
//! This file has what all of its parts share. The parts are [`arcade`], [`stall`], [`tour`],
//! [`workshop`] and [`lab`], and each has two handles: `engine.lab()` reads, and
//! `engine.lab_mut()` changes.

pub mod arcade;
pub mod dropped;
pub mod lab;
pub mod notice;
pub mod observations;
pub mod run;
pub mod stall;
pub mod tour;
pub mod unseen;
pub mod workshop;

#[cfg(test)]
mod tests;

use self::lab::LabState;
use self::notice::EngineNotice;
use self::stall::StallState;
use self::workshop::WorkshopState;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use self::tour::TourState;
use unseen::{RoundId, UnseenRounds};

use crate::engine::stall::StallSettings;
use crate::model::amount::Amount;
use crate::model::arcade::Arcade;
use crate::model::games::Setup;
use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;
use crate::model::progress::Progress;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::store::rules_files::RulesFile;
use crate::store::settings::{Overrides, Settings};
use crate::store::storage::Files;
use crate::store::{RulesSource, Store};

/// Where play begins.
#[derive(Clone, Debug)]
pub enum Entrance {
    Menu,
    Game(Setup),
    Stall(StallSettings),
    /// The workshop, at the stall's form.
    StallSetUp,
    Workshop,
    Tour,
}

/// Why a front end has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// Play goes on in the other one.
    Switch,
}

/// Changes whenever the rules are replaced or the records are reset. What a front end has kept
/// from an earlier one is stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Generation(u64);

/// The state of one running game of Funfair, whichever front end shows it.
pub struct Engine {
    arcade: Arcade,
    /// It is `None` for rules that are only being tried, under which nothing is saved.
    source: Option<RulesSource>,
    generation: Generation,
    /// The odds are worked out once for each setup.
    odds: RefCell<HashMap<Setup, Rc<Odds>>>,
    theory: Theory,
    unseen: UnseenRounds,
    lab: LabState,
    stall: StallState,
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
            unseen: UnseenRounds::default(),
            lab: LabState::new(seed),
            stall: StallState::default(),
            tour: TourState::new(seed),
            workshop: classic.into(),
            settings: store.settings(overrides),
            store,
            files,
            notices: Vec::new(),
            seed,
        }
    }

    /// Puts rules in force. The workshop turns to them too, unless it holds changes.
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

    pub fn files(&self) -> &dyn Files {
        self.files.as_ref()
    }

    /// Says whether exact odds are shown, or are hidden while a class predicts them.
    pub fn theory(&self) -> Theory {
        self.theory
    }

    pub fn switch_theory(&mut self) {
        self.theory = if self.theory.is_hidden() { Theory::Shown } else { Theory::Hidden };
    }

    pub fn rules(&self) -> &Rules {
        self.arcade.rules()
    }

    /// Takes up other rules, with the progress that was saved under them.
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
        self.generation.0 += 1;
    }

    pub fn generation(&self) -> Generation {
        self.generation
    }

    pub fn odds(&self, setup: Setup) -> Rc<Odds> {
        let mut known = self.odds.borrow_mut();
        known.entry(setup).or_insert_with(|| Rc::new(setup.odds(self.rules()))).clone()
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// All that is settled, shown or not.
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

    /// It is saved even if a flag has already made it so for this run.
    pub fn remember_screen_reader(&mut self, is_on: bool) {
        self.settings.screen_reader = !is_on;
        self.change_settings(|settings| settings.screen_reader = is_on);
    }

    /// Returns once everything is on disk, or has failed to get there.
    pub fn save_now(&self) {
        self.store.flush();
    }

    /// Whether nothing had ever been saved when the program started.
    pub fn is_first_start(&self) -> bool {
        self.store.is_new()
    }

    /// Whether progress should be kept, and is not.
    pub fn is_unsaved(&self) -> bool {
        self.store.is_failing()
    }

    /// Has the player told this at the next chance.
    pub fn warn(&mut self, warning: String) {
        self.notices.push(EngineNotice::Warning(warning));
    }

    /// Returns all that the player has yet to be told about the rules and the save.
    pub fn take_notices(&mut self) -> Vec<EngineNotice> {
        self.notices.extend(self.store.take_notices().into_iter().map(EngineNotice::Save));
        std::mem::take(&mut self.notices)
    }

    /// Takes in what another window played while this one could not save. It is never done in the
    /// middle of a stall's turn, whose rank it would move.
    fn catch_up(&mut self) {
        if let Some(progress) = self
            .source
            .as_ref()
            .and_then(|source| self.store.catch_up(source, self.arcade.progress()))
        {
            self.arcade.replace_progress(progress);
        }
    }

    /// Plays, and returns once the result is on disk: quitting can then undo nothing.
    fn settle<T>(&mut self, play: impl FnOnce(&mut Arcade) -> T) -> T {
        let result = self.settle_lazily(play);
        self.save_now();
        result
    }

    /// For free play, which is saved a moment later.
    fn settle_lazily<T>(&mut self, play: impl FnOnce(&mut Arcade) -> T) -> T {
        let before = self.progress().clone();
        let result = play(&mut self.arcade);
        if let Some(source) = &self.source {
            self.store.keep(source, before, self.arcade.progress());
        }
        result
    }
}
