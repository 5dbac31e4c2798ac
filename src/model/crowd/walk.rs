//! A purse's walk from round to round, in the largest unit that measures every amount in it.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::model::amount::Amount;
use crate::model::odds::{Fraction, Odds, to_float};
use crate::model::random::Stream;

/// The bits of a random word that are looked up first.
const GUIDE_BITS: u32 = 10;

#[derive(Clone, Debug)]
pub struct Pay {
    pub units: u64,
    pub probability: f64,
    /// It is drawn by any word up to this one that no earlier pay takes.
    last_word: u64,
}

#[derive(Clone, Debug)]
pub struct Walk {
    unit: u128,
    pub start: u64,
    pub price: u64,
    /// The most that a purse can hold, if there is no goal.
    pub goal: u64,
    /// Rising, and each one possible.
    pub pays: Vec<Pay>,
    /// The first pay that a word with each beginning can draw.
    guide: Vec<u8>,
}

impl Walk {
    /// The odds have a price.
    pub fn new(odds: &Odds, wager: u64, start: Amount, goal: Option<Amount>) -> Self {
        let mut chances = std::collections::BTreeMap::<Amount, Fraction>::new();
        for outcome in odds.outcomes.iter().filter(|outcome| outcome.probability > 0.0) {
            *chances.entry(outcome.pays * wager).or_default() += &outcome.chance;
        }
        let price = odds.price * wager;
        let unit = chances
            .keys()
            .chain([&price, &start])
            .fold(0, |unit, amount| amount.hundredths().gcd(&unit));
        let units =
            |amount: Amount| amount.hundredths().div_ceil(unit).try_into().unwrap_or(u64::MAX);
        let mut so_far = Fraction::default();
        let pay = |(amount, chance): (Amount, Fraction)| {
            so_far += &chance;
            let words: BigInt = (&so_far * (BigInt::from(1) << 64u8)).ceil().to_integer() - 1;
            Pay {
                units: units(amount),
                probability: to_float(&chance),
                last_word: words.to_u64().unwrap_or(u64::MAX),
            }
        };
        let pays: Vec<Pay> = chances.into_iter().map(pay).collect();
        let first =
            |bits: u64| pays.partition_point(|pay| pay.last_word < bits << (64 - GUIDE_BITS)) as u8;
        let guide = (0..1 << GUIDE_BITS).map(first).collect();
        Self {
            unit,
            start: units(start),
            price: units(price),
            goal: goal.map_or(u64::MAX, units),
            pays,
            guide,
        }
    }

    pub fn amount(&self, units: u64) -> Amount {
        Amount::from_hundredths(u128::from(units).saturating_mul(self.unit))
    }

    pub fn goes_on(&self, purse: u64) -> bool {
        self.price <= purse && purse < self.goal
    }

    /// The purse after one more round.
    #[inline]
    pub fn step(&self, purse: u64, stream: &mut Stream) -> u64 {
        let word = stream.word();
        let mut index = usize::from(self.guide[(word >> (64 - GUIDE_BITS)) as usize]);
        while word > self.pays[index].last_word {
            index += 1;
        }
        (purse - self.price).saturating_add(self.pays[index].units).min(u64::MAX - 1)
    }
}
