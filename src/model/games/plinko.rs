//! Plinko: a board of pegs, the path of one disc, and the exact odds of each pocket.
//!
//! Positions across the board count in half-slots, so slot `n` is at `2n`.

use num_bigint::BigInt;

use crate::model::amount::Amount;
use crate::model::games::chance::Chance;
use crate::model::label::Label;
use crate::model::limit::{Limit, Quantity};
use crate::model::odds::{Odds, Outcome};
use crate::model::random::Stream;
use crate::model::refusal::Refusal;

pub const MOST_POCKETS: usize = 27;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Of one disc. A free board pays points, and any other credits.
    pub(in crate::model) price: Amount,
    pub(in crate::model) values: Vec<Amount>,
    /// Empty, or one for each pocket.
    pub(in crate::model) prizes: Vec<Option<Label>>,
    pub(in crate::model) bounces: u8,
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

    pub fn right_wall(&self) -> u8 {
        2 * (self.values.len() as u8 - 1)
    }

    /// After an odd number of bounces a disc must start between two slots to end in one.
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

    /// The next drop slot to one side, or the same one at the edge.
    pub fn beside(&self, slot: DropSlot, right: bool) -> DropSlot {
        DropSlot(
            slot.0.saturating_add_signed(if right { 1 } else { -1 }).min(self.last_drop_slot()),
        )
    }

    pub fn start(&self, from: DropSlot) -> u8 {
        2 * from.0 + self.bounces % 2
    }

    /// One bounce. A wall overrules the coin.
    fn bounce(&self, position: u8, coin_says_right: bool) -> u8 {
        let right = position == 0 || (coin_says_right && position < self.right_wall());
        position + 2 * u8::from(right) - 1
    }

    /// The path for a set of coins: bit `n` says right at bounce `n`.
    pub fn path(&self, from: DropSlot, coins: u64) -> DiscPath {
        let start = self.start(from);
        let (mut position, mut rights) = (start, 0);
        for bounce in 0..self.bounces {
            let next = self.bounce(position, coins >> bounce & 1 == 1);
            rights |= u32::from(next > position) << bounce;
            position = next;
        }
        DiscPath { start, rights, bounces: self.bounces }
    }

    /// Where a disc is after so many bounces from a position.
    pub fn follow(&self, position: u8, coins: u64, bounces: u8) -> u8 {
        (0..bounces)
            .fold(position, |position, bounce| self.bounce(position, coins >> bounce & 1 == 1))
    }

    pub fn drop_disc(&self, from: DropSlot, stream: &mut Stream) -> DiscPath {
        self.path(from, self.right.toss(self.bounces, stream))
    }

    pub fn odds(&self, from: DropSlot) -> Odds {
        let (right, all) = (self.right.numerator(), self.right.denominator());
        let empty_row = vec![BigInt::ZERO; usize::from(self.right_wall()) + 1];
        let mut ways = empty_row.clone();
        ways[usize::from(self.start(from))] = 1.into();
        for _ in 0..self.bounces {
            let above = std::mem::replace(&mut ways, empty_row.clone());
            for (position, count) in (0..).zip(&above) {
                ways[usize::from(self.bounce(position, true))] += count * right;
                ways[usize::from(self.bounce(position, false))] += count * (all - right);
            }
        }
        let all = BigInt::from(all).pow(self.bounces.into());
        let outcomes = ways.into_iter().step_by(2).enumerate().map(|(pocket, ways)| Outcome {
            prize: self.prize(pocket).cloned(),
            ..Outcome::new(Amount::whole(pocket as u64), self.values[pocket], ways, &all)
        });
        Odds::new(self.price, outcomes.collect())
    }
}

/// Where one disc went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiscPath {
    start: u8,
    rights: u32,
    bounces: u8,
}

impl DiscPath {
    pub fn bounces(self) -> u8 {
        self.bounces
    }

    /// The position after this many bounces.
    pub fn position(self, row: u8) -> u8 {
        let row = row.min(self.bounces);
        self.start + 2 * (self.rights & ((1 << row) - 1)).count_ones() as u8 - row
    }

    /// For each bounce, whether the disc went right.
    pub fn turns(self) -> impl Iterator<Item = bool> {
        (0..self.bounces).map(move |bounce| self.rights >> bounce & 1 == 1)
    }

    pub fn pocket(self) -> usize {
        usize::from(self.position(self.bounces) / 2)
    }
}
