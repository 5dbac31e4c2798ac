//! What the odds lab studies: the rounds of a game, one at a time or in totals.

use std::rc::Rc;

use super::Odds;
use crate::model::games::galton::Galton;
use crate::model::games::{Game, Setup};

/// A setup with the odds that are being studied, which are those of one round or of a total.
#[derive(Clone)]
pub struct Experiment {
    pub setup: Setup,
    pub odds: Rc<Odds>,
}

impl Experiment {
    pub fn game(&self) -> Game {
        self.setup.game()
    }

    /// Returns the board, if the outcomes are the bins of a Galton board.
    pub fn binomial(&self) -> Option<Galton> {
        match (self.setup, self.odds.summed) {
            (Setup::Galton(galton), None) => Some(galton),
            _ => None,
        }
    }

    /// Returns the choices as text, under the names of the command-line flags that give them.
    pub fn choices(&self) -> String {
        let choices = self.setup.choices();
        match self.odds.summed {
            Some(rounds) => format!("{choices} sum={rounds}").trim_start().into(),
            None => choices,
        }
    }
}
