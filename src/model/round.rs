//! What the rounds that cost credits have in common.

use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::Setup;
use crate::model::games::keno::Draw;
use crate::model::games::slots::Spin;
use crate::model::games::ticket::Ticket;
use crate::model::games::ticket::Wager;
use crate::model::random::Stream;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;

/// All that is needed to play a round, again and again.
pub trait Bet {
    type Round: Round;
    const GAME: Game;

    fn stake(&self, rules: &Rules, credits: Amount) -> Result<Amount, Refusal>;
    fn play(&self, rules: &Rules, stream: &mut Stream) -> Self::Round;
}

/// The evidence of one paid round.
pub trait Round {
    /// The odds that it was played under.
    fn setup(&self) -> Setup;
    /// The value of its outcome in those odds.
    fn outcome(&self) -> Amount;
    fn pay(&self) -> Amount;
}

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
