//! Dropping discs, in Plinko and on the Galton board.

use super::Engine;
use super::unseen::{HeldBack, RoundId};
use crate::model::amount::Amount;
use crate::model::games::Setup;
use crate::model::games::galton::Galton;
use crate::model::games::plinko::Board;
use crate::model::games::plinko::DropSlot;
use crate::model::games::shower::{Shower, Wave};
use crate::model::money::Totals;
use crate::model::random::Stream;
use crate::model::refusal::Refusal;

/// Discs that are settled, and can be revealed a wave at a time.
#[derive(Clone, Debug)]
pub struct Dropped {
    pub setup: Setup,
    pub shower: Shower,
    /// One for each wave.
    pub ids: Vec<RoundId>,
}

impl Dropped {
    /// One disc from any slot, which counts for nothing.
    pub fn for_show(board: &Board, stream: &mut Stream) -> Self {
        let from =
            board.drop_slot(stream.below(board.drop_limit().max + 1)).unwrap_or(board.middle());
        let shower = Shower::of_one(board, board.drop_disc(from, stream));
        Self { setup: Setup::Plinko(from), shower, ids: Vec::new() }
    }
}

impl Engine {
    pub fn drop_plinko(&mut self, from: DropSlot, discs: u64) -> Result<Dropped, Refusal> {
        self.catch_up();
        let shower = self.settle_lazily(|arcade| arcade.drop_plinko(from, discs))?;
        if !shower.totals.staked.is_zero() {
            self.save_now();
        }
        Ok(self.hold_waves(Setup::Plinko(from), shower, |wave| match wave.totals {
            Totals { staked: Amount::ZERO, won, .. } => {
                HeldBack { points: won, ..HeldBack::default() }
            }
            Totals { won, .. } => HeldBack { credits: won, ..HeldBack::default() },
        }))
    }

    pub fn drop_galton(&mut self, galton: Galton, discs: u64) -> Dropped {
        let shower = self.arcade.drop_galton(galton, discs);
        self.hold_waves(Setup::Galton(galton), shower, |_| HeldBack::default())
    }

    fn hold_waves(
        &mut self,
        setup: Setup,
        shower: Shower,
        winnings: fn(&Wave) -> HeldBack,
    ) -> Dropped {
        let hold = |wave: &Wave| {
            self.unseen
                .hold(HeldBack { outcomes: Some((setup, wave.tally.clone())), ..winnings(wave) })
        };
        let ids = shower.waves.iter().map(hold).collect();
        Dropped { setup, shower, ids }
    }
}
