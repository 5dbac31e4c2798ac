//! The stall's accounts for the day. Each disc brings all of them up to date, so a turn that is cut
//! short still wins the prize for its total so far.

mod merge;
mod receipt;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::receipt::Origin;
pub use self::receipt::TurnReceipt;
use super::initials::Initials;
use super::ladder::{Ladder, Rung, StallRules};
use super::scores::{self, HIGH_SCORES, Score};
use super::turn::Turn;
use crate::model::amount::Amount;
use crate::model::games::plinko::{Board, DiscPath, DropSlot};
use crate::model::label::Label;
use crate::model::random::{Seed, Stream};

/// Only this many of the latest receipts are kept.
const RECEIPTS_KEPT: usize = 100;

/// A prize is scarce when no more than this many are left.
const FEW: u64 = 20;

/// The board that a turn is played on, its price, and the window in which it is played.
pub(in crate::model) struct Counter<'a> {
    pub board: &'a Board,
    pub price: Amount,
    pub window: Seed,
}

/// How often one prize or pay was given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handout {
    pub given: u64,
    /// How often the odds expected it, given where visitors aimed. It is not counted for the prizes
    /// of a ladder.
    pub expected: f64,
}

/// How many of a prize are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    Unlimited,
    Enough(u64),
    Low(u64),
    Out,
}

impl Stock {
    /// Returns the number that are left, or `None` if there is no limit.
    pub fn left(self) -> Option<u64> {
        match self {
            Self::Unlimited => None,
            Self::Enough(left) | Self::Low(left) => Some(left),
            Self::Out => Some(0),
        }
    }
}

/// The stall's accounts. They are kept by label and by pay rather than by pocket, so they stay
/// valid when the rules are edited.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub visitors: u64,
    pub discs: u64,
    pub prizes: BTreeMap<Label, Handout>,
    pub pays: BTreeMap<Amount, Handout>,
    scores: Vec<Score>,
    pub void_turns: u64,
    pub takings: Amount,
    restocks: BTreeMap<Label, u64>,
    /// The latest receipts, with the oldest of them first.
    receipts: Vec<TurnReceipt>,
    /// The void receipts that are too old to be among the latest.
    old_voids: Vec<TurnReceipt>,
    /// The number of times that the day has been reset.
    day: u64,
}

impl Ledger {
    /// Returns the empty ledger that follows this one when the day is reset.
    pub fn next_day(&self) -> Self {
        Self::empty_on(self.day.saturating_add(1))
    }

    fn empty_on(day: u64) -> Self {
        Self { day, ..Self::default() }
    }

    /// Returns the high scores, with the best first.
    pub fn scores(&self) -> &[Score] {
        &self.scores[..self.scores.len().min(HIGH_SCORES)]
    }

    /// Returns the receipts, with the latest first.
    pub fn receipts(&self) -> impl Iterator<Item = &TurnReceipt> {
        self.receipts.iter().rev()
    }

    /// Returns the receipts of the day's void turns, with the oldest first.
    pub fn voids(&self) -> impl Iterator<Item = &TurnReceipt> {
        self.old_voids().chain(self.receipts.iter().filter(|receipt| receipt.is_void))
    }

    /// Returns the day's void receipts that are too old to be among the latest.
    fn old_voids(&self) -> impl Iterator<Item = &TurnReceipt> {
        // An earlier release leaves this list as it is when it resets the day.
        self.old_voids.iter().filter(|receipt| receipt.origin.day == self.day)
    }

    /// Returns how many of each prize have been added to the stock during the day.
    pub fn restocks(&self) -> &BTreeMap<Label, u64> {
        &self.restocks
    }

    pub fn restocked(&self, prize: &Label) -> u64 {
        self.restocks.get(prize).copied().unwrap_or(0)
    }

    /// Returns how many of a prize are left, if that is few enough to tell the visitors.
    pub fn few_left(&self, prize: &Rung) -> Option<u64> {
        match self.stock(prize) {
            Stock::Low(left) | Stock::Enough(left @ ..=FEW) => Some(left),
            Stock::Enough(_) | Stock::Unlimited | Stock::Out => None,
        }
    }

    pub fn given(&self, prize: &Label) -> u64 {
        self.prizes.get(prize).map_or(0, |handout| handout.given)
    }

    /// Returns the stock of a prize. Once any have been given, it counts as low when no more than
    /// two, or a tenth of those brought, are left.
    pub fn stock(&self, prize: &Rung) -> Stock {
        let Some(brought) = prize.stock else { return Stock::Unlimited };
        let restocked = self.restocked(&prize.label);
        let given = self.given(&prize.label);
        match brought.saturating_add(restocked).saturating_sub(given) {
            0 => Stock::Out,
            left if given > 0 && left <= (brought / 10).max(2) => Stock::Low(left),
            left => Stock::Enough(left),
        }
    }

    /// Returns the ladder of the prizes that are in stock.
    pub fn ladder(&self, stall: &StallRules) -> Ladder {
        Ladder::new(stall.prizes.iter().filter(|prize| self.stock(prize) != Stock::Out))
    }

    /// Returns the cost of the prizes given. It uses the costs that the rules give now, so that a
    /// wrong one can be corrected.
    pub fn cost_of_prizes(&self, stall: &StallRules) -> Amount {
        stall
            .prizes
            .iter()
            .map(|prize| prize.cost.unwrap_or_default() * self.given(&prize.label))
            .sum()
    }

    /// Returns whether any prizes were given that are no longer on the ladder, and so have no known
    /// cost.
    pub fn has_unlisted_prizes(&self, stall: &StallRules) -> bool {
        let is_listed = |label: &Label| stall.prizes.iter().any(|prize| prize.label == *label);
        !stall.prizes.is_empty()
            && self.prizes.iter().any(|(label, handout)| handout.given > 0 && !is_listed(label))
    }

    /// Returns a new turn. Nothing is written in the ledger until its first disc drops.
    pub fn next_turn(&self, stall: &StallRules, discs: u8) -> Turn {
        Turn { discs_left: discs, ladder: self.ladder(stall), ..Turn::default() }
    }

    /// Drops a turn's next disc and records it. Returns `None` if the turn has no discs left.
    pub(in crate::model) fn drop_disc(
        &mut self,
        turn: &mut Turn,
        Counter { board, price, window }: Counter,
        from: DropSlot,
        stream: &mut Stream,
    ) -> Option<DiscPath> {
        turn.discs_left = turn.discs_left.checked_sub(1)?;
        let path = board.drop_disc(from, stream);
        let number = *turn.number.get_or_insert_with(|| self.open_receipt(price, window));
        self.count_disc(board, from, path);
        turn.score += board.values()[path.pocket()];
        if let Some(prize) = board.prize(path.pocket()) {
            turn.prizes.push(prize.clone());
        }
        if let Some(rung) = turn.ladder.reached(turn.score) {
            self.take_back(&turn.prizes);
            turn.prizes = vec![rung.label.clone()];
            self.give(&turn.prizes);
        }
        if let Some(receipt) = self.receipt(number) {
            receipt.points = turn.score;
            receipt.prizes = turn.prizes.clone();
        }
        if turn.discs_left == 0 {
            turn.rank = scores::enter(&mut self.scores, turn.score, number);
        }
        Some(path)
    }

    /// Counts a new visitor and their payment, and returns the number of their receipt.
    fn open_receipt(&mut self, price: Amount, window: Seed) -> u64 {
        self.visitors = self.visitors.saturating_add(1);
        self.takings += price;
        let number = self.visitors;
        self.keep(TurnReceipt {
            number,
            origin: Origin { window: window.0, day: self.day, number },
            points: Amount::ZERO,
            prizes: Vec::new(),
            price,
            is_void: false,
        });
        number
    }

    /// Adds a receipt, and forgets the oldest if there are too many, unless it is void.
    fn keep(&mut self, receipt: TurnReceipt) {
        self.receipts.push(receipt);
        let excess = self.receipts.len().saturating_sub(RECEIPTS_KEPT);
        self.old_voids.extend(self.receipts.drain(..excess).filter(|receipt| receipt.is_void));
    }

    fn receipt(&mut self, number: u64) -> Option<&mut TurnReceipt> {
        self.receipts.iter_mut().rfind(|receipt| receipt.number == number)
    }

    /// Counts what one disc won, and what it was expected to win.
    fn count_disc(&mut self, board: &Board, from: DropSlot, path: DiscPath) {
        self.discs = self.discs.saturating_add(1);
        for (pocket, outcome) in board.odds(from).outcomes.into_iter().enumerate() {
            let has_landed_here = pocket == path.pocket();
            let count = |handout: &mut Handout| {
                handout.given = handout.given.saturating_add(u64::from(has_landed_here));
                handout.expected += outcome.probability;
            };
            if let Some(label) = outcome.prize {
                count(self.prizes.entry(label).or_default());
            }
            count(self.pays.entry(outcome.pays).or_default());
        }
    }

    fn give(&mut self, prizes: &[Label]) {
        for prize in prizes {
            let handout = self.prizes.entry(prize.clone()).or_default();
            handout.given = handout.given.saturating_add(1);
        }
    }

    fn take_back(&mut self, prizes: &[Label]) {
        for prize in prizes {
            if let Some(handout) = self.prizes.get_mut(prize) {
                handout.given = handout.given.saturating_sub(1);
            }
        }
    }

    /// Takes back a turn's prizes, its price and its high score. Doing so twice does nothing more.
    pub(in crate::model) fn void(&mut self, number: u64) {
        let Some(receipt) = self.receipt(number).filter(|receipt| !receipt.is_void) else { return };
        receipt.is_void = true;
        let TurnReceipt { prizes, price, .. } = receipt.clone();
        self.take_back(&prizes);
        self.takings = self.takings - price;
        self.void_turns = self.void_turns.saturating_add(1);
        self.scores.retain(|score| score.turn != Some(number));
    }

    pub(in crate::model) fn restock(&mut self, prize: &Label, more: u64) {
        let restocked = self.restocks.entry(prize.clone()).or_default();
        *restocked = restocked.saturating_add(more);
    }

    /// Takes back part of what has been added to a prize's stock, and never more than that.
    pub(in crate::model) fn undo_restock(&mut self, prize: &Label, fewer: u64) {
        if let Some(restocked) = self.restocks.get_mut(prize) {
            *restocked = restocked.saturating_sub(fewer);
        }
    }

    /// Puts initials beside the high score of this rank, counted from 0.
    pub(in crate::model) fn sign(&mut self, rank: usize, initials: Initials) {
        if let Some(score) = self.scores.get_mut(rank) {
            score.initials = initials;
        }
    }
}
