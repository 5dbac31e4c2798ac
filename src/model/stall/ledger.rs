//! The stall's accounts for the day. Each disc brings all of them up to date, so a turn that is cut
//! short still wins the prize for its total so far.

use std::collections::BTreeMap;
use std::mem;

use serde::{Deserialize, Serialize};

use super::initials::Initials;
use super::ladder::{Ladder, Rung, StallRules};
use super::scores::{self, HIGH_SCORES, Score};
use super::turn::Turn;
use crate::model::amount::Amount;
use crate::model::games::plinko::{Board, DiscPath, DropSlot};
use crate::model::label::Label;
use crate::model::merge::Merge;
use crate::model::random::{Seed, Stream};

/// Only this many of the latest receipts are kept.
const RECEIPTS_KEPT: usize = 100;

/// A prize is scarce when no more than this many are left.
const FEW: u64 = 20;

/// The record of one visitor's turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnReceipt {
    /// Turns are numbered from 1 each day.
    pub number: u64,
    /// Unlike the number, this stays the same when the ledgers of two windows are merged.
    #[serde(default)]
    origin: Origin,
    pub points: Amount,
    pub prizes: Vec<Label>,
    pub price: Amount,
    pub is_void: bool,
}

/// The seed of the window that wrote a receipt, and the day and the number that it had there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Origin {
    window: u64,
    #[serde(default)]
    day: u64,
    number: u64,
}

impl TurnReceipt {
    /// Returns whether this and a receipt from another ledger record one turn.
    fn is_same_turn(&self, other: &Self) -> bool {
        let has_origin = self.origin != Origin::default();
        self.origin == other.origin && (has_origin || self.number == other.number)
    }
}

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
        // An earlier release leaves this list as it is when it resets the day.
        let old = self.old_voids.iter().filter(|receipt| receipt.origin.day == self.day);
        old.chain(self.receipts.iter().filter(|receipt| receipt.is_void))
    }

    /// Returns how many of each prize have been added to the stock during the day.
    pub fn restocks(&self) -> &BTreeMap<Label, u64> {
        &self.restocks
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
        let restocked = self.restocks.get(&prize.label).copied().unwrap_or(0);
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

    /// Puts initials beside the high score of this rank, counted from 0.
    pub(in crate::model) fn sign(&mut self, rank: usize, initials: Initials) {
        if let Some(score) = self.scores.get_mut(rank) {
            score.initials = initials;
        }
    }
}

impl Merge for Handout {
    fn apply_change(&mut self, before: &Self, after: &Self) {
        self.given.apply_change(&before.given, &after.given);
        self.expected += after.expected - before.expected;
    }
}

impl Merge for Ledger {
    /// Merges in another window's play. A reset there clears only what that window had seen.
    fn apply_change(&mut self, before: &Self, after: &Self) {
        if self == before {
            self.clone_from(after);
            return;
        }
        if after.day == before.day {
            self.add_play(before, after);
            return;
        }
        let new_day = Self::empty_on(after.day);
        // If this ledger has been reset too, all that it holds is new to the other window.
        if self.day == before.day {
            let old_day = mem::replace(self, new_day.clone());
            self.add_play(&before.numbered_as(&old_day), &old_day);
        }
        self.add_play(&new_day, after);
    }
}

impl Ledger {
    /// Adds the play that led from `before` to `after`, which are ledgers of one day that number
    /// their turns alike. Its new turns are numbered on from the last one here.
    fn add_play(&mut self, before: &Self, after: &Self) {
        let earlier: BTreeMap<u64, &TurnReceipt> =
            before.receipts.iter().map(|receipt| (receipt.number, receipt)).collect();
        let is_new = |receipt: &&TurnReceipt| !earlier.contains_key(&receipt.number);
        let our_last_number = self.visitors;
        let new_turns = after.visitors.saturating_sub(before.visitors);
        let countdown = (1..=our_last_number.saturating_add(new_turns)).rev();
        let new_numbers: BTreeMap<u64, u64> =
            after.receipts().filter(is_new).map(|receipt| receipt.number).zip(countdown).collect();
        let shared = self.shared_turns(before);
        let is_same_day = self.day == before.day;

        // A turn has no number here once a reset has cleared it.
        let renumbered = |number: u64| {
            if let Some(&ours) = shared.get(&number).or(new_numbers.get(&number)) {
                Some(ours)
            } else if earlier.contains_key(&number) || number <= before.visitors {
                is_same_day.then_some(number)
            } else {
                // So many turns are new that this one's receipt has been forgotten.
                Some(our_last_number.saturating_add(number - before.visitors))
            }
        };
        self.scores = scores::merged(&self.scores, &before.scores, &after.scores, renumbered);

        // A change to an earlier turn is made through our receipt for it, which may be void
        // already. It is therefore taken out of the totals that are added.
        let mut totals = after.clone();
        for receipt in &after.receipts {
            let Some(&old) = earlier.get(&receipt.number) else { continue };
            if let Some(&number) = shared.get(&receipt.number) {
                totals.undo_amendment(old, receipt);
                self.amend(number, old, receipt);
            } else if !is_same_day {
                totals.undo_amendment(old, receipt);
            }
        }
        self.add_totals(before, &totals);
        self.drop_void_scores();
        for receipt in &after.receipts {
            if let Some(&number) = new_numbers.get(&receipt.number) {
                self.keep(TurnReceipt { number, ..receipt.clone() });
            }
        }
    }

    /// Returns this ledger with the numbers that another gives to the same turns. It leaves out the
    /// receipts that the other has forgotten.
    fn numbered_as(&self, other: &Self) -> Self {
        let numbers = other.shared_turns(self);
        let mut ledger = Self { receipts: Vec::new(), ..self.clone() };
        for receipt in &self.receipts {
            if let Some(&number) = numbers.get(&receipt.number) {
                ledger.receipts.push(TurnReceipt { number, ..receipt.clone() });
            }
        }
        for turn in ledger.scores.iter_mut().filter_map(|score| score.turn.as_mut()) {
            *turn = numbers.get(turn).copied().unwrap_or(*turn);
        }
        ledger
    }

    /// Maps the other ledger's number for each turn that both ledgers hold to this one's number.
    fn shared_turns(&self, other: &Self) -> BTreeMap<u64, u64> {
        let mut numbers = BTreeMap::new();
        for theirs in &other.receipts {
            if let Some(ours) = self.receipts().find(|ours| ours.is_same_turn(theirs)) {
                numbers.insert(theirs.number, ours.number);
            }
        }
        numbers
    }

    /// Changes our turn of this number as another window changed it from `old` to `new`.
    fn amend(&mut self, number: u64, old: &TurnReceipt, new: &TurnReceipt) {
        let has_played_on = old.points != new.points || old.prizes != new.prizes;
        if has_played_on && let Some(ours) = self.receipt(number).filter(|ours| !ours.is_void) {
            ours.points = new.points;
            let old_prizes = mem::replace(&mut ours.prizes, new.prizes.clone());
            self.take_back(&old_prizes);
            self.give(&new.prizes);
        }
        if new.is_void {
            self.void(number);
        }
    }

    /// Puts the totals back to what they would be if a receipt were still `old`, and not `new`.
    fn undo_amendment(&mut self, old: &TurnReceipt, new: &TurnReceipt) {
        if old.is_void {
            return;
        }
        self.give(&old.prizes);
        if new.is_void {
            self.takings += new.price;
            self.void_turns = self.void_turns.saturating_sub(1);
        } else {
            self.take_back(&new.prizes);
        }
    }

    fn add_totals(&mut self, before: &Self, after: &Self) {
        self.visitors.apply_change(&before.visitors, &after.visitors);
        self.discs.apply_change(&before.discs, &after.discs);
        self.prizes.apply_change(&before.prizes, &after.prizes);
        self.pays.apply_change(&before.pays, &after.pays);
        self.void_turns.apply_change(&before.void_turns, &after.void_turns);
        self.takings.apply_change(&before.takings, &after.takings);
        self.restocks.apply_change(&before.restocks, &after.restocks);
    }

    /// Removes the score of any turn that one window voided while another finished it.
    fn drop_void_scores(&mut self) {
        for receipt in self.receipts.iter().filter(|receipt| receipt.is_void) {
            self.scores.retain(|score| score.turn != Some(receipt.number));
        }
    }
}
