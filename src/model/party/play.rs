//! One party: whose turn it is, what each turn scored, and who is ahead.

use std::cmp::{Ordering, Reverse};
use std::rc::Rc;

use super::booths::{Booths, DISCS, KENO_WAGER, PartyBooth, SLOTS_MULTIPLE, chance_to_reach};
use super::plan::PartyPlan;
use crate::model::amount::Amount;
use crate::model::games::keno::Draw;
use crate::model::games::plinko::{DiscPath, DropSlot};
use crate::model::games::slots::Spin;
use crate::model::games::ticket::{Picks, Ticket};
use crate::model::money::{Paid, RoundReceipt};
use crate::model::random::{Purpose, Seed, Stream};

/// Each party has this many streams to itself, which is more than its turns can use.
const STREAMS_IN_A_PARTY: u64 = 1 << 16;

/// A turn that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartyTurn {
    pub player: usize,
    pub booth: PartyBooth,
    pub points: Amount,
}

/// Where a player stands against the best of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Ahead,
    Level,
    Behind,
}

/// A party, from its first turn to its last. Players and rounds are counted from 0.
#[derive(Clone, Debug)]
pub struct Party {
    plan: PartyPlan,
    booths: Rc<Booths>,
    seed: Seed,
    /// The number of parties that came before this one, so that a rematch has luck of its own.
    number: u64,
    turns: Vec<PartyTurn>,
    /// The points of each disc that has been dropped in the present turn.
    discs: Vec<Amount>,
}

impl Party {
    pub fn new(plan: PartyPlan, booths: Rc<Booths>, seed: Seed, number: u64) -> Self {
        Self { plan, booths, seed, number, turns: Vec::new(), discs: Vec::new() }
    }

    pub fn plan(&self) -> &PartyPlan {
        &self.plan
    }

    pub fn booths(&self) -> &Booths {
        &self.booths
    }

    pub fn players(&self) -> usize {
        self.plan.size.players()
    }

    pub fn turns(&self) -> &[PartyTurn] {
        &self.turns
    }

    /// Returns the player whose turn it is.
    pub fn player(&self) -> usize {
        self.turns.len() % self.players()
    }

    pub fn round(&self) -> usize {
        self.turns.len() / self.players()
    }

    fn is_last_round(&self) -> bool {
        self.round() + 1 == self.plan.size.rounds()
    }

    pub fn is_over(&self) -> bool {
        self.round() == self.plan.size.rounds()
    }

    /// Returns the points of the discs of this turn. Once there is one, the turn stays at Plinko.
    pub fn discs(&self) -> &[Amount] {
        &self.discs
    }

    /// Returns the points that a player has from turns that are over.
    pub fn score(&self, player: usize) -> Amount {
        self.turns.iter().filter(|turn| turn.player == player).map(|turn| turn.points).sum()
    }

    /// Returns a player's place, counted from 1. Equal scores share a place.
    pub fn place(&self, player: usize) -> usize {
        let is_ahead = |&other: &usize| self.score(other) > self.score(player);
        1 + (0..self.players()).filter(is_ahead).count()
    }

    /// Returns the players, from the highest score to the lowest.
    pub fn ranking(&self) -> Vec<usize> {
        let mut players: Vec<usize> = (0..self.players()).collect();
        players.sort_by_key(|&player| Reverse(self.score(player)));
        players
    }

    /// Returns all who have the highest score.
    pub fn leaders(&self) -> Vec<usize> {
        (0..self.players()).filter(|&player| self.place(player) == 1).collect()
    }

    pub fn best_rival_score(&self, player: usize) -> Amount {
        let rivals = (0..self.players()).filter(|&other| other != player);
        rivals.map(|rival| self.score(rival)).max().unwrap_or_default()
    }

    pub fn position(&self, player: usize) -> Position {
        match self.score(player).cmp(&self.best_rival_score(player)) {
            Ordering::Greater => Position::Ahead,
            Ordering::Equal => Position::Level,
            Ordering::Less => Position::Behind,
        }
    }

    /// Returns the points that this turn must score to put its player strictly ahead. A player who
    /// already leads has only to score.
    pub fn needed(&self) -> Amount {
        let own = self.score(self.player());
        let to_beat = self.best_rival_score(self.player()).max(own);
        to_beat - own + Amount::whole(1)
    }

    /// Returns the chance that a whole turn at a booth scores what is needed.
    pub fn chance(&self, booth: PartyBooth) -> f64 {
        chance_to_reach(self.booths.odds(booth), Amount::ZERO, self.needed())
    }

    /// Returns the chance that a turn of Plinko scores what is needed, if the discs that are left
    /// all drop from one slot.
    pub fn chance_from(&self, slot: DropSlot) -> f64 {
        let to_come = self.booths.disc_odds(slot, DISCS - self.discs.len());
        chance_to_reach(to_come, self.discs.iter().copied().sum(), self.needed())
    }

    /// Returns whether the player is behind in the last round.
    pub fn is_last_chance(&self) -> bool {
        self.is_last_round() && self.position(self.player()) == Position::Behind
    }

    /// Returns Plinko, unless the player is behind in the last round. Then it returns the booth
    /// with the highest chance, and the steadier of two that are equal.
    pub fn suggestion(&self) -> PartyBooth {
        let mut best = PartyBooth::Plinko;
        if self.is_last_chance() {
            for booth in PartyBooth::ALL {
                if self.chance(booth) > self.chance(best) {
                    best = booth;
                }
            }
        }
        best
    }

    /// Drops one of the turn's discs, and the last of them ends the turn. It returns `None` if the
    /// party is over.
    pub fn drop_disc(&mut self, from: DropSlot) -> Option<DiscPath> {
        if self.is_over() {
            return None;
        }
        let board = &self.booths.rules().plinko;
        let path = board.drop_disc(from, &mut self.stream(Purpose::Party));
        self.discs.push(board.values()[path.pocket()]);
        if self.discs.len() == DISCS {
            let points = self.discs.drain(..).sum();
            self.end_turn(PartyBooth::Plinko, points);
        }
        Some(path)
    }

    /// Plays the turn at Slots. It returns `None` if it is too late to choose a booth.
    pub fn spin(&mut self) -> Option<Paid<Spin>> {
        if !self.may_choose() {
            return None;
        }
        let round = self.booths.rules().slots.spin(&mut self.stream(Purpose::Party));
        let receipt = self.end_turn(PartyBooth::Slots, round.pay * SLOTS_MULTIPLE);
        Some(Paid { round, receipt })
    }

    /// Plays the turn at Keno. It returns `None` if it is too late to choose a booth.
    pub fn draw(&mut self, ticket: &Ticket) -> Option<Paid<Draw>> {
        if !self.may_choose() {
            return None;
        }
        let mut stream = self.stream(Purpose::Party);
        let round = self.booths.rules().keno.draw(ticket, KENO_WAGER, &mut stream);
        let receipt = self.end_turn(PartyBooth::Keno, round.pay);
        Some(Paid { round, receipt })
    }

    /// Fills the rest of a ticket at random. That has no effect on what is drawn.
    pub fn quick_pick(&self, picks: &mut Picks) {
        picks.fill(&mut self.stream(Purpose::PartyPick));
    }

    /// Returns whether there is a turn to play, and nothing of it has been played.
    pub fn may_choose(&self) -> bool {
        !self.is_over() && self.discs.is_empty()
    }

    /// Records a turn. In its receipt nothing is staked, and the balance is the player's score.
    fn end_turn(&mut self, booth: PartyBooth, points: Amount) -> RoundReceipt {
        let player = self.player();
        self.turns.push(PartyTurn { player, booth, points });
        RoundReceipt { stake: Amount::ZERO, pay: points, balance: self.score(player) }
    }

    /// Returns the stream for the next move. Each has its own, so that one player's choice of booth
    /// does not change another's luck.
    fn stream(&self, purpose: Purpose) -> Stream {
        let moves = (self.turns.len() * DISCS + self.discs.len()) as u64;
        Stream::part(self.seed, purpose, self.number * STREAMS_IN_A_PARTY + moves)
    }
}
