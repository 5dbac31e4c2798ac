//! What the rounds of Slots and Keno have in common: a bet is placed, and a round comes of it.

use crate::model::amount::Amount;
use crate::model::games::keno::Draw;
use crate::model::games::slots::Spin;
use crate::model::games::ticket::{Ticket, Wager};
use crate::model::games::{Game, Setup};
use crate::model::random::Stream;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;

/// A player's choices for a round. The same bet can be played any number of times.
pub trait Bet {
    type Round: Round;
    const GAME: Game;

    /// Returns what one round costs a player who has these credits, or why it is refused.
    fn stake(&self, rules: &Rules, credits: Amount) -> Result<Amount, Refusal>;
    /// Draws one round, without touching the purse.
    fn play(&self, rules: &Rules, stream: &mut Stream) -> Self::Round;
}

/// The record of what happened in one paid round.
pub trait Round {
    /// Returns the game and the choices that fixed the round's odds.
    fn setup(&self) -> Setup;
    /// Returns the value by which those odds list the round's outcome.
    fn outcome(&self) -> Amount;
    fn pay(&self) -> Amount;
}

/// A bet on one spin, which leaves the player nothing to choose.
pub struct SlotsBet;

impl Bet for SlotsBet {
    type Round = Spin;
    const GAME: Game = Game::Slots;

    fn stake(&self, rules: &Rules, _credits: Amount) -> Result<Amount, Refusal> {
        Ok(rules.slots.price())
    }

    fn play(&self, rules: &Rules, stream: &mut Stream) -> Spin {
        rules.slots.spin(stream)
    }
}

impl Round for Spin {
    fn setup(&self) -> Setup {
        Setup::Slots
    }

    fn outcome(&self) -> Amount {
        self.pay
    }

    fn pay(&self) -> Amount {
        self.pay
    }
}

/// A bet on one Keno draw.
#[derive(Clone)]
pub struct KenoBet {
    pub ticket: Ticket,
    pub wager: Wager,
}

impl Bet for KenoBet {
    type Round = Draw;
    const GAME: Game = Game::Keno;

    fn stake(&self, _rules: &Rules, credits: Amount) -> Result<Amount, Refusal> {
        Ok(self.wager.within(credits)?.credits())
    }

    fn play(&self, rules: &Rules, stream: &mut Stream) -> Draw {
        rules.keno.draw(&self.ticket, self.wager, stream)
    }
}

impl Round for Draw {
    fn setup(&self) -> Setup {
        Setup::Keno(self.ticket.spots())
    }

    fn outcome(&self) -> Amount {
        Amount::whole(self.hits().into())
    }

    fn pay(&self) -> Amount {
        self.pay
    }
}
