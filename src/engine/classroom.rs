//! What a lesson needs: hiding the theory, keeping the class's guess, and gathering a crowd.

use super::Engine;
use crate::model::crowd::{Crowd, CrowdPlan};
use crate::model::games::Setup;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::refusal::Refusal;

impl Engine {
    pub fn theory(&self) -> Theory {
        self.theory
    }

    pub fn switch_theory(&mut self) {
        self.theory = if self.theory.is_hidden() { Theory::Shown } else { Theory::Hidden };
    }

    pub fn guess(&self, setup: Setup) -> Guess {
        self.guesses.get(&setup).cloned().unwrap_or_default()
    }

    pub fn set_guess(&mut self, setup: Setup, guess: Guess) {
        self.guesses.insert(setup, guess);
    }

    /// The plan's players under these odds. Each call gives another crowd, and none touches the purse.
    pub fn gather_crowd(&mut self, setup: Setup, plan: CrowdPlan) -> Result<Crowd, Refusal> {
        let crowd = Crowd::new(&self.odds(setup), plan, self.seed, self.crowds)?;
        self.crowds += 1;
        Ok(crowd)
    }
}
