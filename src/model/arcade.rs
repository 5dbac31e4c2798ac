//! The games under one set of rules. Playing one checks the bet, draws the result, settles with the
//! purse and returns a record of what happened.

use crate::model::amount::Amount;
use crate::model::games::galton::Galton;
use crate::model::games::plinko::{DiscPath, DropSlot};
use crate::model::games::pouring::Pouring;
use crate::model::games::shower::Shower;
use crate::model::games::ticket::Picks;
use crate::model::games::{Game, Setup};
use crate::model::label::Label;
use crate::model::money::Paid;
use crate::model::progress::Progress;
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::refusal::Refusal;
use crate::model::round::{Bet, Round};
use crate::model::rules::Rules;
use crate::model::stall::{Counter, Initials, Turn};

/// The rules, the player's progress under them, and the random streams that decide each game.
pub struct Arcade {
    rules: Rules,
    progress: Progress,
    seed: Seed,
    /// One stream for each game, in the order of [`Game::ALL`].
    game_streams: [Stream; Game::ALL.len()],
    quick_pick_stream: Stream,
    stall_stream: Stream,
}

impl Arcade {
    pub fn new(rules: Rules, progress: Progress, seed: Seed) -> Self {
        let stream = |purpose| Stream::new(seed, purpose);
        Self {
            rules,
            progress,
            seed,
            game_streams: Game::ALL.map(|game| stream(game.purpose())),
            quick_pick_stream: stream(Purpose::QuickPick),
            stall_stream: stream(Purpose::Stall),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Switches to other rules and their progress. The random streams go on from where they were.
    pub fn replace_rules(&mut self, rules: Rules, progress: Progress) {
        self.rules = rules;
        self.progress = progress;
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

    /// Begins to work out a drop of Plinko discs. They are all paid for before any lands, so fewer
    /// drop if the purse is short.
    pub fn pour_plinko(&self, from: DropSlot, discs: u64) -> Pouring {
        let board = self.rules.plinko.clone();
        let affordable = self.credits().pays_for(board.price());
        // At least one disc is tried, so that an empty purse leads to a refusal.
        let discs = discs.min(affordable).max(1);
        let stream = self.game_streams[Game::Plinko as usize].clone();
        Pouring::new(Setup::Plinko(from), board, from, discs, stream)
    }

    /// Begins to work out a drop on the Galton board.
    pub fn pour_galton(&self, galton: Galton, discs: u64) -> Pouring {
        let board = galton.board();
        let from = board.middle();
        let stream = self.game_streams[Game::Galton as usize].clone();
        Pouring::new(Setup::Galton(galton), board, from, discs, stream)
    }

    /// Finishes a drop, and settles it with the purse. The Galton board scores nothing.
    ///
    /// Any other drop that has been begun in the same game must be abandoned, since it draws the
    /// same random words.
    pub fn drop_discs(&mut self, pouring: Pouring) -> Result<Shower, Refusal> {
        let game = pouring.setup().game();
        let (shower, stream) = pouring.finish();
        if !shower.totals.staked.is_zero() {
            self.progress.purse.settle(shower.totals.staked, shower.totals.won)?;
            self.progress.priced_plinko.add(shower.totals);
        } else if game == Game::Plinko {
            self.progress.count(game, shower.totals);
        }
        self.game_streams[game as usize] = stream;
        Ok(shower)
    }

    /// Plays one round of a bet, and settles it with the purse.
    pub fn play<B: Bet>(&mut self, bet: &B) -> Result<Paid<B::Round>, Refusal> {
        let stake = bet.stake(&self.rules, self.credits())?;
        // The stream is copied, so that a refused round leaves it where it was.
        let mut stream = self.game_streams[B::GAME as usize].clone();
        let round = bet.play(&self.rules, &mut stream);
        let receipt = self.progress.purse.settle(stake, round.pay())?;
        self.game_streams[B::GAME as usize] = stream;
        self.progress.count(B::GAME, receipt.into());
        Ok(Paid { round, receipt })
    }

    /// Fills the rest of a Keno ticket with random numbers.
    pub fn quick_pick(&mut self, picks: &mut Picks) {
        picks.fill(&mut self.quick_pick_stream);
    }

    /// Returns whether the purse is too low for even the cheapest round of a game.
    pub fn needs_refill(&self, game: Game) -> bool {
        self.credits() < game.cheapest_round(&self.rules)
    }

    /// Tops the purse up to the starting credits, if the game needs that.
    pub fn refill(&mut self, game: Game) {
        if self.needs_refill(game) {
            self.progress.purse.refill_to(self.rules.starting_credits);
        }
    }

    /// Starts the player afresh. It keeps the stall's ledger, which only the operator may reset.
    pub fn reset(&mut self) {
        self.progress.reset(&self.rules);
    }

    /// Drops a visitor's next disc, if they have one left.
    pub fn drop_at_stall(&mut self, turn: &mut Turn, from: DropSlot) -> Option<DiscPath> {
        let counter = Counter {
            board: &self.rules.stall_board(),
            price: self.rules.stall.price,
            window: self.seed,
        };
        self.progress.stall.drop_disc(turn, counter, from, &mut self.stall_stream)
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

    pub fn undo_restock(&mut self, prize: &Label, fewer: u64) {
        self.progress.stall.undo_restock(prize, fewer);
    }

    pub fn reset_stall(&mut self) {
        self.progress.stall = self.progress.stall.next_day();
    }
}
