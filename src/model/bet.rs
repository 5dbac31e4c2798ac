//! What the games that cost credits have in common.

use crate::model::arcade::Arcade;
use crate::model::games::keno::Draw;
use crate::model::games::slots::Spin;
use crate::model::games::ticket::{Ticket, Wager};
use crate::model::money::{Credits, Paid};
use crate::model::refusal::Refusal;
use crate::model::setup::{Game, Setup};

/// The evidence of one paid round.
pub trait Round {
    /// The odds that it was played under.
    fn setup(&self) -> Setup;
    /// The value of its outcome in those odds.
    fn outcome(&self) -> u64;
    fn pay(&self) -> Credits;
}

/// All that is needed to play a round, again and again.
pub trait Bet {
    type Round: Round;
    const GAME: Game;

    fn place(&self, arcade: &mut Arcade) -> Result<Paid<Self::Round>, Refusal>;

    /// Up to `count` rounds, and the refusal that cut them short.
    fn repeat(&self, count: u64, arcade: &mut Arcade) -> (Vec<Paid<Self::Round>>, Option<Refusal>) {
        let mut rounds = Vec::new();
        let ended = (0..count).try_for_each(|_| self.place(arcade).map(|paid| rounds.push(paid)));
        (rounds, ended.err())
    }
}

/// A pull of the slot machine's lever.
pub struct Pull;

impl Bet for Pull {
    type Round = Spin;
    const GAME: Game = Game::Slots;

    fn place(&self, arcade: &mut Arcade) -> Result<Paid<Spin>, Refusal> {
        arcade.spin()
    }
}

impl Round for Spin {
    fn setup(&self) -> Setup {
        Setup::Slots
    }

    fn outcome(&self) -> u64 {
        self.pay.0
    }

    fn pay(&self) -> Credits {
        self.pay
    }
}

pub struct KenoBet {
    pub ticket: Ticket,
    pub wager: Wager,
}

impl Bet for KenoBet {
    type Round = Draw;
    const GAME: Game = Game::Keno;

    fn place(&self, arcade: &mut Arcade) -> Result<Paid<Draw>, Refusal> {
        arcade.play_keno(&self.ticket, self.wager)
    }
}

impl Round for Draw {
    fn setup(&self) -> Setup {
        Setup::Keno(self.ticket.spots())
    }

    fn outcome(&self) -> u64 {
        self.hits().into()
    }

    fn pay(&self) -> Credits {
        self.pay
    }
}
