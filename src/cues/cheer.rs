//! How much is made of a win: the rarer, the more.

use crate::model::amount::Amount;
use crate::model::odds::Odds;
use crate::model::round::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cheer {
    Nothing,
    Sparks,
    Confetti,
    Storm,
}

impl Cheer {
    /// `pays` is in the odds' own unit. Only getting back more than the price is cheered.
    pub fn of(odds: &Odds, pays: Amount) -> Self {
        match odds.chance_of_at_least(pays) {
            _ if pays <= odds.price => Self::Nothing,
            ..0.002 => Self::Storm,
            ..0.04 => Self::Confetti,
            _ => Self::Sparks,
        }
    }

    pub fn of_round(odds: &Odds, round: &impl Round) -> Self {
        Self::of(odds, odds.outcomes[odds.index_of(round.outcome())].pays)
    }
}
