//! Joins the ledgers of two windows that have both run the stall.

use std::collections::BTreeMap;
use std::mem;

use super::{Handout, Ledger, TurnReceipt};
use crate::model::merge::Merge;
use crate::model::stall::scores;

/// Maps the number that a turn has in another ledger to its number in this one.
type Numbering = BTreeMap<u64, u64>;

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
        let our_last_number = self.visitors;
        let new_numbers = self.new_turns(before, after);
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
        for receipt in after.old_voids().chain(&after.receipts) {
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
        for receipt in after.old_voids().filter(|receipt| receipt.number > before.visitors) {
            let number = our_last_number.saturating_add(receipt.number - before.visitors);
            self.old_voids.push(TurnReceipt { number, ..receipt.clone() });
        }
    }

    /// Numbers the turns that `after` has and `before` lacks, on from the last turn here.
    fn new_turns(&self, before: &Self, after: &Self) -> Numbering {
        let is_new = |number: &u64| before.receipts.iter().all(|old| old.number != *number);
        let latest_first = after.receipts().map(|receipt| receipt.number).filter(is_new);
        let count = after.visitors.saturating_sub(before.visitors);
        let countdown = (1..=self.visitors.saturating_add(count)).rev();
        latest_first.zip(countdown).collect()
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

    /// Returns the numbering of the turns that both ledgers hold.
    fn shared_turns(&self, other: &Self) -> Numbering {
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
