//! The engine, through which every front end plays. It owns the rules in force, the purse, the
//! save and the record of what has been seen. A front end asks it for a round, shows that round,
//! and then says that it has done so.
//!
//! This file has what all of its parts share. The parts are [`arcade`], [`stall`], [`tour`],
//! [`party`], [`workshop`] and [`lab`], and each has two handles: `engine.lab()` reads, and
//! `engine.lab_mut()` changes.

pub mod arcade;
pub mod dropped;
pub mod lab;
pub mod notice;
pub mod observations;
pub mod party;
pub mod run;
pub mod stall;
pub mod tour;
pub mod unseen;
pub mod workshop;

#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use self::lab::LabState;
use self::notice::{EngineNotice, InUseElsewhere};
use self::party::PartyState;
use self::stall::{StallChoices, StallSettings, StallState};
use self::tour::TourState;
use self::unseen::{RoundId, UnseenRounds};
use self::workshop::WorkshopState;
use crate::model::amount::Amount;
use crate::model::arcade::Arcade;
use crate::model::attractions::{Attraction, Attractions};
use crate::model::games::Setup;
use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;
use crate::model::party::PartySize;
use crate::model::progress::Progress;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::model::tour::Route;
use crate::store::rules_files::RulesFile;
use crate::store::settings::{Overrides, Settings};
use crate::store::storage::Files;
use crate::store::{Notice, RulesSource, Store};

/// A place at which play can begin.
#[derive(Clone, Debug)]
pub enum Entrance {
    Menu,
    Game(Setup),
    Stall(StallSettings),
    /// The workshop, opened at the stall's form.
    StallSetUp,
    Workshop,
    /// Party, with the size that the command line asked for, if it did.
    Party(Option<PartySize>),
    /// The Tour on this route. With no route, it is the tour that was left, or else the first route.
    Tour(Option<Route>),
}

impl Entrance {
    /// Returns the attraction that it leads to. The menu is none, and is always open.
    pub fn attraction(&self) -> Option<Attraction> {
        match self {
            Self::Menu => None,
            Self::Party(_) => Some(Attraction::Party),
            Self::Game(setup) => Some(Attraction::Game(setup.game())),
            Self::Stall(_) | Self::StallSetUp => Some(Attraction::Stall),
            Self::Workshop => Some(Attraction::Workshop),
            Self::Tour(_) => Some(Attraction::Tour),
        }
    }
}

/// The reason that a front end has stopped.
#[derive(Clone, Debug)]
pub enum Exit {
    Quit,
    /// Play goes on in the other front end.
    Switch,
    /// Play goes on line by line from this place, as if `--plain` had been given.
    Plain(Entrance),
}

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

    /// Returns once everything is on disk, or has failed to get there.
    pub fn save_now(&self) {
        self.store.flush();
    }

    /// Returns whether nothing had ever been saved when the program started.
    pub fn is_first_start(&self) -> bool {
        self.store.is_new()
    }

    /// Returns whether progress should be kept, and is not.
    pub fn is_unsaved(&self) -> bool {
        self.store.is_failing()
    }

    /// Checks that this window may correct or reset the books. One that waits for another window
    /// may only add play, because what it shows is out of date.
    pub fn check_may_correct(&mut self) -> Result<(), InUseElsewhere> {
        let is_waiting = self.source.is_some() && self.store.is_in_use_elsewhere();
        if is_waiting { Err(InUseElsewhere) } else { Ok(()) }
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

    /// Takes in what another window played while this one could not save. It is never done in the
    /// middle of a stall's turn, whose rank it would move.
    fn catch_up(&mut self) {
        if let Some(source) = &self.source
            && let Some(progress) = self.store.catch_up(source, self.arcade.progress())
        {
            self.arcade.replace_progress(progress);
        }
    }

    /// Takes in what another window has saved. While a round or a stall's turn is on show, that is
    /// left for the next round to do.
    pub fn take_in_other_play(&mut self) {
        let is_at_rest = self.unseen.oldest().is_none() && self.stall().turn().discs_left() == 0;
        if let Some(source) = &self.source
            && is_at_rest
            && let Some(progress) = self.store.saved_progress(source, self.arcade.progress())
        {
            self.arcade.replace_progress(progress);
        }
    }

    /// Settles a correction to the books, if this window may make one.
    fn correct(&mut self, correction: impl FnOnce(&mut Arcade)) -> Result<(), InUseElsewhere> {
        self.check_may_correct()?;
        self.settle(correction);
        Ok(())
    }

    /// Settles a reset, and tells the player if another window's play has outlasted it. `part`
    /// picks out what the reset clears.
    fn reset<T: PartialEq>(
        &mut self,
        reset: impl FnOnce(&mut Arcade),
        part: impl Fn(&Progress) -> T,
    ) -> Result<(), InUseElsewhere> {
        self.correct(reset)?;
        let cleared = part(self.progress());
        self.catch_up();
        if part(self.progress()) != cleared {
            self.notices.push(EngineNotice::OtherPlayIsKept);
        }
        Ok(())
    }

    /// Changes the arcade, and returns once the result is on disk, so that quitting cannot undo it.
    fn settle<T>(&mut self, play: impl FnOnce(&mut Arcade) -> T) -> T {
        let result = self.settle_lazily(play);
        self.save_now();
        result
    }

    /// Changes the arcade, and lets the result be saved a moment later. That is enough for free
    /// play.
    fn settle_lazily<T>(&mut self, play: impl FnOnce(&mut Arcade) -> T) -> T {
        let before = self.progress().clone();
        let result = play(&mut self.arcade);
        if let Some(source) = &self.source {
            self.store.keep(source, before, self.arcade.progress());
        }
        result
    }
}
