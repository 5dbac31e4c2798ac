//! The list of games, and the choices that fix the odds of each.

pub mod chance;
pub mod galton;
pub mod keno;
pub mod plinko;
pub mod pouring;
pub mod shower;
pub mod slots;
pub mod ticket;

use self::galton::Galton;
use self::plinko::DropSlot;
use self::ticket::{Spots, Wager};
use crate::model::amount::Amount;
use crate::model::odds::Odds;
use crate::model::odds::sampler::Sampler;
use crate::model::random::Purpose;
use crate::model::rules::Rules;

/// One of the games. Its position here decides its random stream, so a new game must go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Plinko,
    Slots,
    Keno,
    Galton,
}

impl Game {
    pub const ALL: [Self; 4] = [Self::Plinko, Self::Slots, Self::Keno, Self::Galton];
    /// The games that keep a score and have a booth on the menu.
    pub const ARCADE: &[Self] = &[Self::Plinko, Self::Slots, Self::Keno];

    /// Returns the game's name on the command line, in reports and in the save.
    pub fn id(self) -> &'static str {
        match self {
            Self::Plinko => "plinko",
            Self::Slots => "slots",
            Self::Keno => "keno",
            Self::Galton => "galton",
        }
    }

    /// Returns the game that has this id, in any case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| id.eq_ignore_ascii_case(game.id()))
    }

    /// Returns the purpose of the game's random stream.
    pub fn purpose(self) -> Purpose {
        Purpose::Game(self as u8)
    }

    pub fn cheapest_round(self, rules: &Rules) -> Amount {
        match self {
            Self::Plinko => rules.plinko.price(),
            Self::Galton => Amount::ZERO,
            Self::Slots => rules.slots.price(),
            Self::Keno => Wager::SMALLEST.credits(),
        }
    }

    /// Returns the choices that a player starts with.
    pub fn usual_setup(self, rules: &Rules) -> Setup {
        match self {
            Self::Plinko => Setup::Plinko(rules.plinko.middle()),
            Self::Slots => Setup::Slots,
            Self::Keno => Setup::Keno(rules.keno.usual_spots()),
            Self::Galton => Setup::Galton(Galton::default()),
        }
    }
}

/// A game together with the player's choices that fix its odds.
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

    /// Returns the choices as text, under the names of the command-line flags that give them.
    pub fn choices(self) -> String {
        match self {
            Self::Plinko(from) => format!("from={}", from.number()),
            Self::Slots => String::new(),
            Self::Keno(spots) => format!("spots={}", spots.count()),
            Self::Galton(galton) => format!("rows={} right={}", galton.rows(), galton.right),
        }
    }

    pub fn sampler(self, rules: &Rules) -> Sampler {
        match self {
            Self::Plinko(from) => Sampler::for_board(&rules.plinko, from),
            Self::Slots => Sampler::for_machine(&rules.slots),
            Self::Keno(spots) => Sampler::for_ticket(&rules.keno, spots),
            Self::Galton(galton) => {
                let board = galton.board();
                Sampler::for_board(&board, board.middle())
            }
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
