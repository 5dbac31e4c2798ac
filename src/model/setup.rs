//! A game together with the choices that fix its odds.

use crate::model::amount::Amount;
use crate::model::games::galton::Galton;
use crate::model::games::plinko::DropSlot;
use crate::model::games::ticket::{Spots, Wager};
use crate::model::odds::Odds;
use crate::model::random::Purpose;
use crate::model::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Plinko,
    Slots,
    Keno,
    Galton,
}

impl Game {
    pub const ALL: [Self; 4] = [Self::Plinko, Self::Slots, Self::Keno, Self::Galton];
    /// Those that keep a score, and have a card on the menu.
    pub const ARCADE: &[Self] = &[Self::Plinko, Self::Slots, Self::Keno];

    /// Its name on the command line and in reports.
    pub fn id(self) -> &'static str {
        match self {
            Self::Plinko => "plinko",
            Self::Slots => "slots",
            Self::Keno => "keno",
            Self::Galton => "galton",
        }
    }

    pub(in crate::model) fn purpose(self) -> Purpose {
        match self {
            Self::Plinko => Purpose::Plinko,
            Self::Slots => Purpose::Slots,
            Self::Keno => Purpose::Keno,
            Self::Galton => Purpose::Galton,
        }
    }

    pub fn cheapest_round(self, rules: &Rules) -> Amount {
        match self {
            Self::Plinko => rules.plinko.price(),
            Self::Galton => Amount::ZERO,
            Self::Slots => rules.slots.price(),
            Self::Keno => Wager::SMALLEST.credits(),
        }
    }

    /// The choices that a player starts with.
    pub fn usual_setup(self, rules: &Rules) -> Setup {
        match self {
            Self::Plinko => Setup::Plinko(rules.plinko.middle()),
            Self::Slots => Setup::Slots,
            Self::Keno => Setup::Keno(rules.keno.usual_spots()),
            Self::Galton => Setup::Galton(Galton::default()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setup {
    Plinko(DropSlot),
    Slots,
    Keno(Spots),
    Galton(Galton),
}

impl Setup {
    pub fn game(self) -> Game {
        match self {
            Self::Plinko(_) => Game::Plinko,
            Self::Slots => Game::Slots,
            Self::Keno(_) => Game::Keno,
            Self::Galton(_) => Game::Galton,
        }
    }

    pub fn odds(self, rules: &Rules) -> Odds {
        match self {
            Self::Plinko(from) => rules.plinko.odds(from),
            Self::Slots => rules.slots.odds(),
            Self::Keno(spots) => rules.keno.odds(spots),
            Self::Galton(galton) => {
                let board = galton.board();
                board.odds(board.middle())
            }
        }
    }
}
