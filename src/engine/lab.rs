//! The odds lab: what has been seen, free trials, the class's guess and the crowd.

use std::collections::HashMap;

use super::Engine;
use super::observations::{Observations, Trials};
use crate::model::crowd::{Crowd, CrowdPlan};
use crate::model::games::Setup;
use crate::model::odds::Tally;
use crate::model::odds::experiment::Experiment;
use crate::model::odds::prediction::Guess;
use crate::model::odds::sample::Sample;
use crate::model::random::Seed;
use crate::model::refusal::Refusal;

/// What the lab knows under the rules in force. None of it is saved.
pub(super) struct LabState {
    pub observations: Observations,
    guesses: HashMap<Setup, Guess>,
    crowds_gathered: u32,
}

impl LabState {
    pub fn new(seed: Seed) -> Self {
        Self { observations: Observations::new(seed), guesses: HashMap::new(), crowds_gathered: 0 }
    }

    pub fn forget_counts_and_guesses(&mut self) {
        self.observations.clear_all();
        self.guesses.clear();
    }
}

/// Reads the lab's counts and guesses.
#[derive(Clone, Copy)]
pub struct LabRef<'a> {
    engine: &'a Engine,
}

/// Changes the lab's counts and guesses.
pub struct LabMut<'a> {
    engine: &'a mut Engine,
}

impl Engine {
    pub fn lab(&self) -> LabRef<'_> {
        LabRef { engine: self }
    }

    pub fn lab_mut(&mut self) -> LabMut<'_> {
        LabMut { engine: self }
    }
}

impl LabRef<'_> {
    /// Returns the outcomes of the rounds that have been played and shown.
    pub fn played(self, setup: Setup) -> Tally {
        self.engine.lab.observations.played(setup)
    }

    /// Returns the experiment whose trials are single rounds of a setup.
    pub fn single_rounds(self, setup: Setup) -> Experiment {
        Experiment { setup, odds: self.engine.odds(setup) }
    }

    /// Returns the rounds that have been played, followed by the free trials and added counts.
    pub fn observed(self, experiment: &Experiment) -> Sample {
        self.engine.lab.observations.all(experiment)
    }

    /// Returns whether some of the counts were made elsewhere, so that the seed cannot repeat them.
    pub fn has_added_counts(self, experiment: &Experiment) -> bool {
        self.engine.lab.observations.has_added_counts(experiment)
    }

    /// Returns the guess that stands beside an experiment's counts. Totals are not guessed.
    pub fn guess_for(self, experiment: &Experiment) -> Guess {
        if experiment.odds.summed.is_some() {
            Guess::default()
        } else {
            self.guess(experiment.setup)
        }
    }

    pub fn guess(self, setup: Setup) -> Guess {
        self.engine.lab.guesses.get(&setup).cloned().unwrap_or_default()
    }

    /// Returns some free trials, which [`LabMut::run_trials`] can then run a part at a time.
    pub fn plan_trials(self, experiment: &Experiment, trials: u64) -> Trials {
        Trials::new(experiment, self.engine.rules(), trials)
    }
}

impl LabMut<'_> {
    /// Runs about `budget` of the trials that are left.
    pub fn run_trials(&mut self, trials: &mut Trials, budget: u64) {
        self.engine.lab.observations.run(trials, budget);
    }

    /// Adds counts that were made elsewhere to what has been seen.
    pub fn add_counts(&mut self, experiment: &Experiment, tally: &Tally) {
        self.engine.lab.observations.add(experiment, tally);
    }

    pub fn clear_counts(&mut self, experiment: &Experiment) {
        self.engine.lab.observations.clear(experiment);
    }

    pub fn set_guess(&mut self, setup: Setup, guess: Guess) {
        self.engine.lab.guesses.insert(setup, guess);
    }

    /// Returns a plan's players. Each call gives another crowd, and none touches the purse.
    pub fn gather_crowd(&mut self, setup: Setup, plan: CrowdPlan) -> Result<Crowd, Refusal> {
        let odds = self.engine.odds(setup);
        let crowd = Crowd::new(&odds, plan, self.engine.seed, self.engine.lab.crowds_gathered)?;
        self.engine.lab.crowds_gathered += 1;
        Ok(crowd)
    }
}
