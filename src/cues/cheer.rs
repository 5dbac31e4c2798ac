//! Decides how much a win is celebrated. The rarer it is, the more is made of it.

use crate::model::amount::Amount;
use crate::model::odds::Odds;
use crate::model::round::Round;

/// A win gets a storm if the chance of winning at least as much is below this.
const STORM_CHANCE: f64 = 0.002;

/// A win gets confetti if the chance of winning at least as much is below this.
const CONFETTI_CHANCE: f64 = 0.04;

/// The size of a celebration, from the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cheer {
    Nothing,
    Sparks,
    Confetti,
    Storm,
}

impl Cheer {
    /// Returns the cheer for a pay in the odds' own unit. Only a pay above the price is cheered.
    pub fn of(odds: &Odds, pays: Amount) -> Self {
        let chance = odds.chance_of_at_least(pays);
        if pays <= odds.price {
            Self::Nothing
        } else if chance < STORM_CHANCE {
            Self::Storm
        } else if chance < CONFETTI_CHANCE {
            Self::Confetti
        } else {
            Self::Sparks
        }
    }

    /// Returns the cheer for the outcome of a round.
    pub fn of_round(odds: &Odds, round: &impl Round) -> Self {
        let outcome = &odds.outcomes[odds.index_of(round.outcome())];
        Self::of(odds, outcome.pays)
    }
}
