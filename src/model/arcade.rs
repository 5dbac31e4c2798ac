//! The games under one set of rules. Each call checks, charges, draws and pays, and returns the evidence.

use serde::{Deserialize, Serialize};

use super::merge::Merge;
use crate::model::amount::Amount;
use crate::model::games::galton::Galton;
use crate::model::games::keno::Draw;
use crate::model::games::plinko::{DropSlot, Path};
use crate::model::games::shower::Shower;
use crate::model::games::slots::Spin;
use crate::model::games::ticket::{Picks, Ticket, Wager};
use crate::model::label::Label;
use crate::model::money::{Paid, Totals};
use crate::model::purse::Purse;
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::refusal::Refusal;
use crate::model::round::Round;
use crate::model::rules::Rules;
use crate::model::setup::Game;
use crate::model::stall::{Initials, Ledger, Turn};

/// All that is kept from one day to the next, under one set of rules. A field that an older
/// save lacks needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub purse: Purse,
    /// What it has won is the player's points.
    #[serde(default)]
    pub plinko: Totals,
    /// Discs that cost credits, and paid them.
    #[serde(default)]
    pub priced_plinko: Totals,
    #[serde(default)]
    pub slots: Totals,
    #[serde(default)]
    pub keno: Totals,
    #[serde(default)]
    pub stall: Ledger,
}

impl Progress {
    pub fn fresh(rules: &Rules) -> Self {
        let none = Totals::default();
        let purse = Purse::new(rules.starting_credits);
        Self {
            purse,
            plinko: none,
            priced_plinko: none,
            slots: none,
            keno: none,
            stall: Ledger::default(),
        }
    }

    /// `None` for a game that keeps no score.
    pub fn totals(&self, game: Game) -> Option<Totals> {
        match game {
            Game::Plinko => Some(self.plinko),
            Game::Slots => Some(self.slots),
            Game::Keno => Some(self.keno),
            Game::Galton => None,
        }
    }
}

impl Merge for Progress {
    fn make_change(&mut self, before: &Self, after: &Self) {
        if self == before {
            return self.clone_from(after);
        }
        let mut stall = std::mem::take(&mut self.stall);
        stall.make_change(&before.stall, &after.stall);
        let rounds = |progress: &Self, game| progress.totals(game).map(|totals| totals.rounds);
        let was_reset = after.purse.started_with() != before.purse.started_with()
            || after.priced_plinko.rounds < before.priced_plinko.rounds
            || Game::ALL.into_iter().any(|game| rounds(after, game) < rounds(before, game));
        if was_reset {
            self.clone_from(after);
        } else {
            self.purse.make_change(&before.purse, &after.purse);
            self.plinko.make_change(&before.plinko, &after.plinko);
            self.priced_plinko.make_change(&before.priced_plinko, &after.priced_plinko);
            self.slots.make_change(&before.slots, &after.slots);
            self.keno.make_change(&before.keno, &after.keno);
        }
        self.stall = stall;
    }
}

pub struct Arcade {
    rules: Rules,
    progress: Progress,
    /// In the order of [`Game::ALL`].
    games: [Stream; Game::ALL.len()],
    quick_pick: Stream,
    stall: Stream,
}

impl Arcade {
    pub fn new(rules: Rules, progress: Progress, seed: Seed) -> Self {
        let stream = |purpose| Stream::new(seed, purpose);
        Self {
            rules,
            progress,
            games: Game::ALL.map(|game| stream(game.purpose())),
            quick_pick: stream(Purpose::QuickPick),
            stall: stream(Purpose::Stall),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The random streams go on from where they were.
    pub fn replace_rules(&mut self, rules: Rules, progress: Progress) {
        (self.rules, self.progress) = (rules, progress);
    }

    pub fn replace_progress(&mut self, progress: Progress) {
        self.progress = progress;
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn credits(&self) -> Amount {
        self.progress.purse.credits()
    }

    pub fn points(&self) -> Amount {
        self.progress.plinko.won
    }

    /// They are all paid for first, so fewer drop if the purse is short.
    pub fn drop_plinko(&mut self, from: DropSlot, discs: u64) -> Result<Shower, Refusal> {
        let (board, mut stream) = (&self.rules.plinko, self.games[Game::Plinko as usize].clone());
        let shower = Shower::pour(
            board,
            from,
            discs.min(self.credits().pays_for(board.price())).max(1),
            &mut stream,
        );
        if board.price().is_zero() {
            self.progress.plinko.add(shower.totals);
        } else {
            self.progress.purse.settle(shower.totals.staked, shower.totals.won)?;
            self.progress.priced_plinko.add(shower.totals);
        }
        self.games[Game::Plinko as usize] = stream;
        Ok(shower)
    }

    pub fn drop_galton(&mut self, galton: Galton, discs: u64) -> Shower {
        let board = galton.board();
        Shower::pour(&board, board.middle(), discs, &mut self.games[Game::Galton as usize])
    }

    pub fn spin(&mut self) -> Result<Paid<Spin>, Refusal> {
        let paid = self.settle(Game::Slots, self.rules.slots.price(), |rules, stream| {
            rules.slots.spin(stream)
        })?;
        self.progress.slots.add(paid.receipt.into());
        Ok(paid)
    }

    pub fn play_keno(&mut self, ticket: &Ticket, wager: Wager) -> Result<Paid<Draw>, Refusal> {
        let stake = wager.within(self.credits())?.credits();
        let paid =
            self.settle(Game::Keno, stake, |rules, stream| rules.keno.draw(ticket, wager, stream))?;
        self.progress.keno.add(paid.receipt.into());
        Ok(paid)
    }

    fn settle<R: Round>(
        &mut self,
        game: Game,
        stake: Amount,
        draw: impl FnOnce(&Rules, &mut Stream) -> R,
    ) -> Result<Paid<R>, Refusal> {
        // A copy, so that a refused round leaves the stream where it was.
        let mut stream = self.games[game as usize].clone();
        let round = draw(&self.rules, &mut stream);
        let receipt = self.progress.purse.settle(stake, round.pay())?;
        self.games[game as usize] = stream;
        Ok(Paid { round, receipt })
    }

    pub fn quick_pick(&mut self, picks: &mut Picks) {
        picks.fill(&mut self.quick_pick);
    }

    /// Whether the purse is too low for even the cheapest round of a game.
    pub fn needs_refill(&self, game: Game) -> bool {
        self.credits() < game.cheapest_round(&self.rules)
    }

    /// Tops the purse up to the starting credits, if the game needs that.
    pub fn refill(&mut self, game: Game) {
        if self.needs_refill(game) {
            self.progress.purse.refill_to(self.rules.starting_credits);
        }
    }

    /// Starts the player afresh. The stall's day is the operator's to reset.
    pub fn reset(&mut self) {
        let stall = std::mem::take(&mut self.progress.stall);
        self.progress = Progress { stall, ..Progress::fresh(&self.rules) };
    }

    /// Drops a visitor's next disc, if they have one left.
    pub fn drop_at_stall(&mut self, turn: &mut Turn, from: DropSlot) -> Option<Path> {
        let table = (&self.rules.stall_board(), self.rules.stall.price);
        self.progress.stall.drop_disc(turn, table, from, &mut self.stall)
    }

    pub fn sign_score(&mut self, rank: usize, initials: Initials) {
        self.progress.stall.sign(rank, initials);
    }

    pub fn void_turn(&mut self, number: u64) {
        self.progress.stall.void(number);
    }

    pub fn restock(&mut self, prize: &Label, more: u64) {
        self.progress.stall.restock(prize, more);
    }

    pub fn reset_stall(&mut self) {
        self.progress.stall = Ledger::default();
    }
}
