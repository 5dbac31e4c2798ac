//! Plinko: a board of pegs, the path of one disc, and the exact odds of each pocket.
//!
//! Positions across the board count in halves of a pocket, so pocket `n` is at `2n`.

use std::mem;

use num_bigint::BigInt;

use crate::model::amount::Amount;
use crate::model::games::chance::Chance;
use crate::model::label::Label;
use crate::model::limit::{Limit, Quantity};
use crate::model::odds::{Odds, Outcome};
use crate::model::random::Stream;
use crate::model::refusal::Refusal;

pub const MOST_POCKETS: usize = 27;

/// The rules of a Plinko board: its pockets, its depth and how its discs bounce.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The price of one disc. A free board pays points, and any other pays credits.
    pub(in crate::model) price: Amount,
    /// What each pocket pays, from left to right.
    pub(in crate::model) values: Vec<Amount>,
    /// This is either empty, or has one entry for each pocket.
    pub(in crate::model) prizes: Vec<Option<Label>>,
    pub(in crate::model) bounces: u8,
    /// The chance that a disc bounces to the right.
    pub(in crate::model) right: Chance,
}

/// A place on a board that a disc can be dropped from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DropSlot(u8);

impl DropSlot {
    pub fn number(self) -> u8 {
        self.0
    }
}

impl Default for Board {
    fn default() -> Self {
        let values = [1, 3, 2, 0, 5, 0, 2, 3, 1].map(Amount::whole).into();
        Self { price: Amount::ZERO, values, prizes: Vec::new(), bounces: 12, right: Chance::EVEN }
    }
}

impl Board {
    pub fn price(&self) -> Amount {
        self.price
    }

    pub fn values(&self) -> &[Amount] {
        &self.values
    }

    pub fn bounces(&self) -> u8 {
        self.bounces
    }

    pub fn right(&self) -> Chance {
        self.right
    }

    pub fn prize(&self, pocket: usize) -> Option<&Label> {
        self.prizes.get(pocket)?.as_ref()
    }

    pub fn has_prizes(&self) -> bool {
        self.prizes.iter().any(Option::is_some)
    }

    /// Returns the position of the right wall. The left wall is at 0.
    pub fn right_wall(&self) -> u8 {
        2 * (self.values.len() as u8 - 1)
    }

    /// Returns the number of the last slot. With an odd number of bounces, the slots lie between
    /// the pockets, so there is one fewer of them.
    fn last_drop_slot(&self) -> u8 {
        self.values.len() as u8 - 1 - self.bounces % 2
    }

    pub fn drop_limit(&self) -> Limit {
        Limit { quantity: Quantity::Slot, min: 0, max: self.last_drop_slot().into() }
    }

    pub fn drop_slot(&self, number: u64) -> Result<DropSlot, Refusal> {
        Ok(DropSlot(self.drop_limit().check(number)? as u8))
    }

    pub fn drop_slots(&self) -> impl Iterator<Item = DropSlot> + use<> {
        (0..=self.last_drop_slot()).map(DropSlot)
    }

    pub fn middle(&self) -> DropSlot {
        DropSlot(self.last_drop_slot() / 2)
    }

    /// Returns the next slot to one side, or the same one at the edge.
    pub fn beside(&self, slot: DropSlot, right: bool) -> DropSlot {
        let step = if right { 1 } else { -1 };
        let number = slot.number().saturating_add_signed(step);
        DropSlot(number.min(self.last_drop_slot()))
    }

    /// Returns the position at which a disc from this slot starts.
    pub fn start(&self, from: DropSlot) -> u8 {
        2 * from.0 + self.bounces % 2
    }

    /// Returns the position after one bounce. At a wall, the disc bounces inward whatever the coin
    /// says.
    fn bounce(&self, position: u8, coin_says_right: bool) -> u8 {
        let right = position == 0 || (coin_says_right && position < self.right_wall());
        position + 2 * u8::from(right) - 1
    }

    /// Returns the path for a set of coins, in which bit `n` says right at bounce `n`.
    pub fn path(&self, from: DropSlot, coins: u64) -> DiscPath {
        let start = self.start(from);
        let mut position = start;
        let mut rights = 0;
        for bounce in 0..self.bounces {
            let next = self.bounce(position, (coins >> bounce) & 1 == 1);
            rights |= u32::from(next > position) << bounce;
            position = next;
        }
        DiscPath { start, rights, bounces: self.bounces }
    }

    /// Returns where a disc is after so many bounces from a position, for a set of coins.
    pub fn follow(&self, mut position: u8, coins: u64, bounces: u8) -> u8 {
        for bounce in 0..bounces {
            position = self.bounce(position, (coins >> bounce) & 1 == 1);
        }
        position
    }

    pub fn drop_disc(&self, from: DropSlot, stream: &mut Stream) -> DiscPath {
        self.path(from, self.right.toss(self.bounces, stream))
    }

    /// Returns how many different paths lead to each pocket. Only one path leads on from a wall.
    fn paths(&self, from: DropSlot) -> Vec<u64> {
        let empty_row = vec![0; usize::from(self.right_wall()) + 1];
        let mut paths = empty_row.clone();
        paths[usize::from(self.start(from))] = 1;
        for _ in 0..self.bounces {
            let above = mem::replace(&mut paths, empty_row.clone());
            for (position, count) in (0..).zip(above) {
                let left = self.bounce(position, false);
                let right = self.bounce(position, true);
                paths[usize::from(left)] += count;
                if right != left {
                    paths[usize::from(right)] += count;
                }
            }
        }
        paths.into_iter().step_by(2).collect()
    }

    /// Returns the odds of each pocket, by counting the ways to each position row by row.
    pub fn odds(&self, from: DropSlot) -> Odds {
        let right = self.right.numerator();
        let all = self.right.denominator();
        let empty_row = vec![BigInt::ZERO; usize::from(self.right_wall()) + 1];
        let mut ways = empty_row.clone();
        ways[usize::from(self.start(from))] = 1.into();
        for _ in 0..self.bounces {
            let above = mem::replace(&mut ways, empty_row.clone());
            for (position, count) in (0..).zip(&above) {
                ways[usize::from(self.bounce(position, true))] += count * right;
                ways[usize::from(self.bounce(position, false))] += count * (all - right);
            }
        }
        let all_ways = BigInt::from(all).pow(self.bounces.into());
        let paths = self.paths(from);
        let outcomes = ways.into_iter().step_by(2).enumerate().map(|(pocket, ways)| Outcome {
            paths: Some(paths[pocket]),
            prize: self.prize(pocket).cloned(),
            ..Outcome::new(Amount::whole(pocket as u64), self.values[pocket], ways, &all_ways)
        });
        Odds::new(self.price, outcomes.collect())
    }
}

/// The path that one disc took down a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiscPath {
    start: u8,
    /// Bit `n` is set if the disc went right at bounce `n`.
    rights: u32,
    bounces: u8,
}

impl DiscPath {
    pub fn bounces(self) -> u8 {
        self.bounces
    }

    /// Returns the position after this many bounces.
    pub fn position(self, row: u8) -> u8 {
        let row = row.min(self.bounces);
        let rights_so_far = (self.rights & ((1 << row) - 1)).count_ones() as u8;
        self.start + 2 * rights_so_far - row
    }

    /// Returns, for each bounce, whether the disc went right.
    pub fn turns(self) -> impl Iterator<Item = bool> {
        (0..self.bounces).map(move |bounce| (self.rights >> bounce) & 1 == 1)
    }

    pub fn pocket(self) -> usize {
        usize::from(self.position(self.bounces) / 2)
    }
}
