//! What the rounds that cost credits have in common.

use crate::model::amount::Amount;
use crate::model::games::keno::Draw;
use crate::model::games::slots::Spin;
use crate::model::setup::Setup;

/// The evidence of one paid round.
pub trait Round {
    /// The odds that it was played under.
    fn setup(&self) -> Setup;
    /// The value of its outcome in those odds.
    fn outcome(&self) -> Amount;
    fn pay(&self) -> Amount;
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
