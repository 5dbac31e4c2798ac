//! A purse's walk from round to round, in the largest unit that measures every amount in it.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::model::amount::Amount;
use crate::model::odds::{Fraction, Odds, to_float};
use crate::model::random::Stream;

/// A round is drawn by a whole word, of which these first bits nearly always decide it. So one word
/// gives the beginnings of five rounds, and the rest of one is drawn only where it matters.
const GUIDE_BITS: u32 = 12;
const ROUNDS_TO_A_WORD: u64 = 5;
/// In the guide: the beginning does not decide, or the pay is too large to stand there.
const UNDECIDED: u32 = u32::MAX;
/// A large pay fills a purse no further than this, which leaves room for any number of small ones.
const FULL: u64 = u64::MAX / 2;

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
    /// With no goal, it is more than a purse can hold.
    pub goal: u64,
    /// Rising, and each one possible.
    pub pays: Vec<Pay>,
    /// The pay that a word with each beginning draws, where the rest of the word cannot change that.
    guide: Box<[u32; 1 << GUIDE_BITS]>,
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
        let guide = Box::new(std::array::from_fn(|bits| {
            let first = (bits as u64) << (64 - GUIDE_BITS);
            let pay = drawn_by(first, &pays);
            if pay.last_word >= first | u64::MAX >> GUIDE_BITS {
                pay.units.try_into().unwrap_or(UNDECIDED)
            } else {
                UNDECIDED
            }
        }));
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
        // One comparison for both ends: a purse below the price wraps round to a huge number.
        purse.wrapping_sub(self.price) < self.goal.saturating_sub(self.price)
    }

    /// Plays up to `most` rounds. Returns how many, and the purse. `each` is told both after every round.
    #[inline]
    pub fn play(
        &self,
        mut stream: Stream,
        most: u64,
        mut each: impl FnMut(u64, u64),
    ) -> (u64, u64) {
        let (mut rounds, mut purse) = (0, self.start);
        let stake = self.price.saturating_mul(ROUNDS_TO_A_WORD);
        loop {
            let word = stream.word();
            let mut won = 0;
            for part in 0..ROUNDS_TO_A_WORD {
                won += u64::from(self.guide[beginning(word, part)]);
            }
            // Far from either end, all of a word's rounds are sure to be played.
            let is_sure = won < UNDECIDED.into()
                && rounds + ROUNDS_TO_A_WORD <= most
                && purse >= stake
                && purse + won < self.goal;
            if is_sure {
                let mut passing = purse;
                for part in 0..ROUNDS_TO_A_WORD {
                    passing = passing - self.price + u64::from(self.guide[beginning(word, part)]);
                    each(rounds + part + 1, passing);
                }
                (rounds, purse) = (rounds + ROUNDS_TO_A_WORD, purse - stake + won);
                continue;
            }
            for part in 0..ROUNDS_TO_A_WORD.min(most - rounds + 1) {
                if rounds == most || !self.goes_on(purse) {
                    return (rounds, purse);
                }
                (rounds, purse) =
                    (rounds + 1, self.step(purse, beginning(word, part), &mut stream));
                each(rounds, purse);
            }
        }
    }

    /// The purse after one more round.
    #[inline]
    fn step(&self, purse: u64, beginning: usize, stream: &mut Stream) -> u64 {
        match self.guide[beginning] {
            UNDECIDED => {
                let word = (beginning as u64) << (64 - GUIDE_BITS) | stream.word() >> GUIDE_BITS;
                (purse - self.price).saturating_add(drawn_by(word, &self.pays).units).min(FULL)
            }
            pay => purse - self.price + u64::from(pay),
        }
    }
}

#[cold]
fn drawn_by(word: u64, pays: &[Pay]) -> &Pay {
    &pays[pays.partition_point(|pay| pay.last_word < word)]
}

#[inline]
fn beginning(word: u64, part: u64) -> usize {
    (word >> (part * u64::from(GUIDE_BITS))) as usize % (1 << GUIDE_BITS)
}
