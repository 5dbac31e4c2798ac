//! Rounds that cost credits: runs of them, and the refill when the purse is too low.

use super::Engine;
use super::unseen::{HeldBack, RoundId};
use crate::model::games::Game;
use crate::model::money::{Paid, Totals};
use crate::model::odds::Tally;
use crate::model::refusal::Refusal;
use crate::model::round::Bet;
use crate::model::round::Round;

/// A round that is paid for, decided and saved.
pub struct Settled<R> {
    pub id: RoundId,
    pub paid: Paid<R>,
}

/// The same bet, some number of times in a row. A round is paid for only when it is played.
pub struct Run<B> {
    bet: B,
    left: u64,
    totals: Totals,
    cut_short: Option<Refusal>,
}

impl<B> Run<B> {
    pub fn new(bet: B, rounds: u64) -> Self {
        Self { bet, left: rounds, totals: Totals::default(), cut_short: None }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Why it ended early, if it did.
    pub fn cut_short(&self) -> Option<&Refusal> {
        self.cut_short.as_ref()
    }

    /// Gives up the rounds that are left.
    pub fn stop(&mut self) {
        self.left = 0;
    }
}

impl Engine {
    /// Plays up to `count` more rounds of a run, and saves them in one write. A refusal of its
    /// very first round is an error; a later one cuts it short.
    pub fn play<B: Bet>(
        &mut self,
        run: &mut Run<B>,
        count: u64,
    ) -> Result<Vec<Settled<B::Round>>, Refusal> {
        self.catch_up();
        let mut rounds = Vec::new();
        let ended = self.settle(|arcade| {
            (0..count.min(run.left))
                .try_for_each(|_| arcade.play(&run.bet).map(|paid| rounds.push(paid)))
        });
        run.left -= rounds.len() as u64;
        rounds.iter().for_each(|paid| run.totals.add(paid.receipt.into()));
        if let Err(refusal) = ended {
            run.stop();
            if run.totals.rounds == 0 {
                return Err(refusal);
            }
            run.cut_short = Some(refusal);
        }
        Ok(rounds.into_iter().map(|paid| self.hold_round(paid)).collect())
    }

    fn hold_round<R: Round>(&mut self, paid: Paid<R>) -> Settled<R> {
        let setup = paid.round.setup();
        let tally = Tally::one(self.odds(setup).index_of(paid.round.outcome()));
        let result = HeldBack {
            outcomes: Some((setup, tally)),
            credits: paid.receipt.pay,
            ..HeldBack::default()
        };
        Settled { id: self.unseen.hold(result), paid }
    }

    /// Whether the purse is too low for even the cheapest round of a game.
    pub fn needs_refill(&self, game: Game) -> bool {
        self.arcade.needs_refill(game)
    }

    pub fn refill(&mut self, game: Game) {
        self.settle(|arcade| arcade.refill(game));
    }
}
