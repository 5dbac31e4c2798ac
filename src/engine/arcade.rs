//! The arcade: the games, and the purse that pays for them.

use super::Engine;
use super::dropped::Dropped;
use super::notice::InUseElsewhere;
use super::run::{Run, Settled};
use super::unseen::HeldBack;
use crate::model::amount::Amount;
use crate::model::arcade::Arcade;
use crate::model::games::galton::Galton;
use crate::model::games::plinko::DropSlot;
use crate::model::games::pouring::Pouring;
use crate::model::games::shower::{Shower, Wave};
use crate::model::games::ticket::Picks;
use crate::model::games::{Game, Setup};
use crate::model::money::Paid;
use crate::model::odds::Tally;
use crate::model::refusal::Refusal;
use crate::model::round::{Bet, Round};

/// Reads the purse and the records of the games.
#[derive(Clone, Copy)]
pub struct ArcadeRef<'a> {
    engine: &'a Engine,
}

/// Plays the games.
pub struct ArcadeMut<'a> {
    engine: &'a mut Engine,
}

impl Engine {
    pub fn arcade(&self) -> ArcadeRef<'_> {
        ArcadeRef { engine: self }
    }

    pub fn arcade_mut(&mut self) -> ArcadeMut<'_> {
        ArcadeMut { engine: self }
    }
}

impl ArcadeRef<'_> {
    pub fn credits(self) -> Amount {
        self.engine.arcade.credits()
    }

    /// Returns the purse without the winnings that the player has yet to see.
    pub fn shown_credits(self) -> Amount {
        self.credits() - self.engine.unseen.credits()
    }

    /// Returns the points without those of discs that are still falling.
    pub fn shown_points(self) -> Amount {
        self.engine.progress().points() - self.engine.unseen.points()
    }

    /// Returns whether the purse is too low for even the cheapest round of a game.
    pub fn needs_refill(self, game: Game) -> bool {
        self.engine.arcade.needs_refill(game)
    }
}

impl ArcadeMut<'_> {
    /// Plays up to `count` more rounds of a run, and saves them in one write. A refusal of its
    /// very first round is an error, and a later one cuts it short.
    pub fn play<B: Bet>(
        &mut self,
        run: &mut Run<B>,
        count: u64,
    ) -> Result<Vec<Settled<B::Round>>, Refusal> {
        self.engine.catch_up();
        let mut rounds = Vec::new();
        let result: Result<(), Refusal> = self.engine.settle(|arcade| {
            for _ in 0..count.min(run.left) {
                rounds.push(arcade.play(&run.bet)?);
            }
            Ok(())
        });
        run.left -= rounds.len() as u64;
        for paid in &rounds {
            run.totals.add(paid.receipt.into());
        }
        if let Err(refusal) = result {
            run.stop();
            if run.totals.rounds == 0 {
                return Err(refusal);
            }
            run.cut_short = Some(refusal);
        }
        Ok(rounds.into_iter().map(|paid| self.hold_round(paid)).collect())
    }

    /// Begins to work out a drop from a slot, which counts for nothing until [`Self::drop_discs`].
    pub fn pour_plinko(&mut self, from: DropSlot, discs: u64) -> Pouring {
        self.engine.catch_up();
        self.engine.arcade.pour_plinko(from, discs)
    }

    /// Begins to work out a drop on the Galton board.
    pub fn pour_galton(&self, galton: Galton, discs: u64) -> Pouring {
        self.engine.arcade.pour_galton(galton, discs)
    }

    /// Finishes a drop and settles it. Free Plinko discs win points, and paid ones win credits.
    pub fn drop_discs(&mut self, pouring: Pouring) -> Result<Dropped, Refusal> {
        let setup = pouring.setup();
        if setup.game() == Game::Galton {
            let shower = self.engine.arcade.drop_discs(pouring)?;
            return Ok(self.hold_waves(setup, shower, |_| HeldBack::default()));
        }
        let shower = self.engine.settle_lazily(|arcade| arcade.drop_discs(pouring))?;
        let is_free = shower.totals.staked.is_zero();
        if !is_free {
            self.engine.save_now();
        }
        let winnings = |wave: &Wave| {
            if is_free {
                HeldBack { points: wave.totals.won, ..HeldBack::default() }
            } else {
                HeldBack { credits: wave.totals.won, ..HeldBack::default() }
            }
        };
        Ok(self.hold_waves(setup, shower, winnings))
    }

    /// Fills the rest of a Keno ticket at random.
    pub fn quick_pick(&mut self, picks: &mut Picks) {
        self.engine.arcade.quick_pick(picks);
    }

    pub fn refill(&mut self, game: Game) {
        self.engine.settle(|arcade| arcade.refill(game));
    }

    pub fn reset_records(&mut self) -> Result<(), InUseElsewhere> {
        self.engine.reset(Arcade::reset, |progress| Game::ALL.map(|game| progress.totals(game)))?;
        self.engine.reveal_all();
        self.engine.generation.advance();
        Ok(())
    }

    /// Holds a round's outcome and its pay back until it is revealed.
    fn hold_round<R: Round>(&mut self, paid: Paid<R>) -> Settled<R> {
        let setup = paid.round.setup();
        let outcome_index = self.engine.odds(setup).index_of(paid.round.outcome());
        let tally = Tally::one(outcome_index);
        let result = HeldBack {
            outcomes: Some((setup, tally)),
            credits: paid.receipt.pay,
            ..HeldBack::default()
        };
        Settled { id: self.engine.unseen.hold(result), paid }
    }

    /// Holds each wave's outcomes and winnings back until that wave is revealed.
    fn hold_waves(
        &mut self,
        setup: Setup,
        shower: Shower,
        winnings: impl Fn(&Wave) -> HeldBack,
    ) -> Dropped {
        let mut ids = Vec::new();
        for wave in &shower.waves {
            let outcomes = Some((setup, wave.tally.clone()));
            ids.push(self.engine.unseen.hold(HeldBack { outcomes, ..winnings(wave) }));
        }
        Dropped { setup, shower, ids }
    }
}
