//! The only way to play. It owns the rules in force, the purse, the save and the record of what
//! has been seen. A front end asks it for a round, shows that round, and then says that it has.

pub mod boards;
mod classroom;
pub mod export;
pub mod observations;
pub mod paid;
pub mod rows;
pub mod stall;
pub mod tour;
pub mod unseen;
mod workshop;

#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use self::tour::TourState;
use observations::{Observations, Trials};
use unseen::{RoundId, UnseenRounds};

use crate::engine::stall::StallSettings;
use crate::model::amount::Amount;
use crate::model::arcade::Arcade;
use crate::model::games::Setup;
use crate::model::games::ticket::Picks;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::sample::Sample;
use crate::model::odds::{Odds, Tally};
use crate::model::progress::Progress;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::model::rules::draft::Draft;
use crate::model::stall::Turn;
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

pub struct Engine {
    arcade: Arcade,
    /// `None` for rules that are only being tried, under which nothing is saved.
    source: Option<RulesSource>,
    /// What the workshop holds, and where that came from.
    draft: (Draft, RulesSource),
    files: Box<dyn Files>,
    generation: Generation,
    /// Worked out once for each setup.
    odds: RefCell<HashMap<Setup, Rc<Odds>>>,
    observations: Observations,
    theory: Theory,
    guesses: HashMap<Setup, Guess>,
    /// How many have been gathered.
    crowds: u32,
    unseen: UnseenRounds,
    /// The stall's latest turn, as settled and as far as it has been shown.
    turn: Turn,
    shown_turn: Turn,
    touring: TourState,
    store: Store,
    settings: Settings,
    warnings: Vec<String>,
    seed: Seed,
}

impl Engine {
    /// It starts afresh with the classic rules, and claims no saved progress until it is given some.
    pub fn new(store: Store, seed: Seed, overrides: Overrides, files: Box<dyn Files>) -> Self {
        let RulesFile { rules, source, text } = RulesFile::of_preset(Rules::default());
        let progress = Progress::fresh(&rules);
        Self {
            arcade: Arcade::new(rules.clone(), progress, seed),
            source: Some(source.clone()),
            draft: (Draft::new(rules, text), source),
            files,
            generation: Generation::default(),
            odds: RefCell::default(),
            observations: Observations::new(seed),
            theory: Theory::Shown,
            guesses: HashMap::new(),
            crowds: 0,
            unseen: UnseenRounds::default(),
            turn: Turn::default(),
            shown_turn: Turn::default(),
            settings: store.settings(overrides),
            warnings: Vec::new(),
            touring: TourState::new(seed),
            store,
            seed,
        }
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
        self.observations.clear_all();
        self.guesses.clear();
        self.unseen.forget_all();
        (self.turn, self.shown_turn) = (Turn::default(), Turn::default());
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

    pub fn credits(&self) -> Amount {
        self.arcade.credits()
    }

    /// The purse, with no winnings in it that the player has yet to see.
    pub fn shown_credits(&self) -> Amount {
        self.credits() - self.unseen.credits()
    }

    pub fn shown_points(&self) -> Amount {
        self.progress().points() - self.unseen.points()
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
            self.observations.note(setup, &tally, &odds);
        }
        if let Some(turn) = result.turn {
            self.shown_turn = turn;
        }
    }

    pub fn reveal_all(&mut self) {
        while let Some(id) = self.unseen.oldest() {
            self.reveal(id);
        }
    }

    /// The outcomes of the rounds that have been played and shown.
    pub fn played(&self, setup: Setup) -> Tally {
        self.observations.played(setup)
    }

    /// The rounds played, then the free trials.
    pub fn observed(&self, setup: Setup) -> Sample {
        self.observations.all(setup, &self.odds(setup))
    }

    pub fn clear_counts(&mut self, setup: Setup) {
        self.observations.clear(setup);
    }

    pub fn plan_trials(&self, setup: Setup, rounds: u64) -> Trials {
        Trials::new(setup, self.rules(), rounds)
    }

    /// Runs about `budget` of them.
    pub fn run_trials(&mut self, trials: &mut Trials, budget: u64) {
        let odds = self.odds(trials.setup());
        self.observations.run(trials, budget, &odds);
    }

    pub fn quick_pick(&mut self, picks: &mut Picks) {
        self.arcade.quick_pick(picks);
    }

    pub fn reset_records(&mut self) {
        self.reveal_all();
        self.settle(Arcade::reset);
        self.generation.0 += 1;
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
        self.warnings.push(warning);
    }

    /// All that the player has yet to be told about the rules and the save.
    pub fn take_notice(&mut self) -> Option<String> {
        self.warnings.extend(self.store.take_notices().iter().map(ToString::to_string));
        Some(std::mem::take(&mut self.warnings).join(" ")).filter(|notice| !notice.is_empty())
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
