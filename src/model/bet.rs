//! What the games that cost credits have in common.

use crate::model::arcade::Arcade;
use crate::model::games::keno::Draw;
use crate::model::games::slots::Spin;
use crate::model::games::ticket::{Ticket, Wager};
use crate::model::money::Paid;
use crate::model::refusal::Refusal;
use crate::model::round::Round;
use crate::model::setup::Game;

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
