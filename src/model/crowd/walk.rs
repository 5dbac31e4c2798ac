//! A purse's random walk from round to round, counted in the largest unit that divides the price,
//! the starting purse and every pay.

use std::array;
use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::model::amount::Amount;
use crate::model::odds::{Fraction, Odds, to_float};
use crate::model::random::Stream;

/// A round is decided by a random 64-bit word, but a prefix of this many bits is nearly always
/// enough. So one word supplies the prefixes of several rounds, and the other bits of a round are
/// drawn only when they matter.
const PREFIX_BITS: u32 = 12;
const ROUNDS_PER_WORD: u64 = 5;
/// This marks a prefix that does not decide the pay, or whose pay is too large for the table.
const UNDECIDED: u32 = u32::MAX;
/// A large pay fills a purse no further than this, which leaves room for any number of small ones.
const FULL_PURSE: u64 = u64::MAX / 2;

/// One amount that a round can pay, with its chance.
#[derive(Clone, Debug)]
pub struct Pay {
    pub units: u64,
    pub probability: f64,
    /// The pay is drawn by any word up to this one that does not draw a smaller pay.
    last_word: u64,
}

/// A game and a plan, reduced to whole units so that rounds can be played quickly.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The size of one unit, in hundredths of a credit.
    unit: u128,
    pub start: u64,
    pub price: u64,
    /// If the plan has no goal, this is more than a purse can hold.
    pub goal: u64,
    /// The pays that can happen, from the smallest to the largest.
    pub pays: Vec<Pay>,
    /// The pay, in units, that each prefix draws, or [`UNDECIDED`].
    pay_by_prefix: Box<[u32; 1 << PREFIX_BITS]>,
}

impl Walk {
    /// Prepares the walk for some odds, whose price must be more than zero.
    pub fn new(odds: &Odds, wager: u64, start: Amount, goal: Option<Amount>) -> Self {
        let mut chances = BTreeMap::<Amount, Fraction>::new();
        for outcome in odds.outcomes.iter().filter(|outcome| outcome.probability > 0.0) {
            *chances.entry(outcome.pays * wager).or_default() += &outcome.chance;
        }
        let price = odds.price * wager;
        let amounts = chances.keys().chain([&price, &start]);
        let unit = amounts.fold(0, |unit, amount| amount.hundredths().gcd(&unit));
        let units =
            |amount: Amount| amount.hundredths().div_ceil(unit).try_into().unwrap_or(u64::MAX);

        let mut pays = Vec::new();
        let mut chance_so_far = Fraction::default();
        for (amount, chance) in chances {
            chance_so_far += &chance;
            pays.push(Pay {
                units: units(amount),
                probability: to_float(&chance),
                last_word: last_word_within(&chance_so_far),
            });
        }
        let pay_by_prefix = Box::new(array::from_fn(|prefix| decided_pay(prefix, &pays)));
        Self {
            unit,
            start: units(start),
            price: units(price),
            goal: goal.map_or(u64::MAX, units),
            pays,
            pay_by_prefix,
        }
    }

    /// Converts the walk's units to credits.
    pub fn amount(&self, units: u64) -> Amount {
        Amount::from_hundredths(u128::from(units).saturating_mul(self.unit))
    }

    /// Returns whether a purse can pay for another round and is still short of the goal.
    pub fn goes_on(&self, purse: u64) -> bool {
        // One comparison covers both: a purse below the price wraps round to a huge number.
        purse.wrapping_sub(self.price) < self.goal.saturating_sub(self.price)
    }

    /// Plays up to `most` rounds, and returns the number played and the final purse. It calls
    /// `each` with the same two numbers after every round.
    #[inline]
    pub fn play(
        &self,
        mut stream: Stream,
        most: u64,
        mut each: impl FnMut(u64, u64),
    ) -> (u64, u64) {
        let mut rounds = 0;
        let mut purse = self.start;
        let stake = self.price.saturating_mul(ROUNDS_PER_WORD);
        loop {
            let word = stream.word();
            let mut won = 0;
            for part in 0..ROUNDS_PER_WORD {
                won += u64::from(self.pay_by_prefix[prefix(word, part)]);
            }
            // Far from both ruin and the goal, all of a word's rounds are sure to be played.
            let is_sure = won < UNDECIDED.into()
                && rounds + ROUNDS_PER_WORD <= most
                && purse >= stake
                && purse + won < self.goal;
            if is_sure {
                let mut purse_so_far = purse;
                for part in 0..ROUNDS_PER_WORD {
                    purse_so_far = purse_so_far - self.price
                        + u64::from(self.pay_by_prefix[prefix(word, part)]);
                    each(rounds + part + 1, purse_so_far);
                }
                rounds += ROUNDS_PER_WORD;
                purse = purse - stake + won;
                continue;
            }
            for part in 0..ROUNDS_PER_WORD.min(most - rounds + 1) {
                if rounds == most || !self.goes_on(purse) {
                    return (rounds, purse);
                }
                rounds += 1;
                purse = self.step(purse, prefix(word, part), &mut stream);
                each(rounds, purse);
            }
        }
    }

    /// Returns the purse after one more round.
    #[inline]
    fn step(&self, purse: u64, prefix: usize, stream: &mut Stream) -> u64 {
        match self.pay_by_prefix[prefix] {
            UNDECIDED => {
                let word = first_word_with(prefix) | (stream.word() >> PREFIX_BITS);
                let pay = drawn_by(word, &self.pays);
                (purse - self.price).saturating_add(pay.units).min(FULL_PURSE)
            }
            pay => purse - self.price + u64::from(pay),
        }
    }
}

/// Returns the last of the lowest words that together make up this share of all words.
fn last_word_within(share: &Fraction) -> u64 {
    let all_words = BigInt::from(1) << 64u8;
    let words = (share * all_words).ceil().to_integer();
    let last: BigInt = words - 1;
    last.to_u64().unwrap_or(u64::MAX)
}

/// Returns the pay that every word with this prefix draws, or else [`UNDECIDED`].
fn decided_pay(prefix: usize, pays: &[Pay]) -> u32 {
    let first = first_word_with(prefix);
    let last = first | (u64::MAX >> PREFIX_BITS);
    let pay = drawn_by(first, pays);
    if pay.last_word >= last { pay.units.try_into().unwrap_or(UNDECIDED) } else { UNDECIDED }
}

#[inline]
fn first_word_with(prefix: usize) -> u64 {
    (prefix as u64) << (64 - PREFIX_BITS)
}

/// Returns the pay that a whole word draws.
#[cold]
fn drawn_by(word: u64, pays: &[Pay]) -> &Pay {
    &pays[pays.partition_point(|pay| pay.last_word < word)]
}

/// Returns the prefix that a word supplies for one of its rounds.
#[inline]
fn prefix(word: u64, part: u64) -> usize {
    (word >> (part * u64::from(PREFIX_BITS))) as usize % (1 << PREFIX_BITS)
}
