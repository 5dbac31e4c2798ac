//! Portable random streams. Outcomes come from raw generator words, so a seed means the same on
//! every platform and with every version of `rand`.

use std::array;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The number from which all the random results of a session follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Shortens a random word to nine digits, which can be read out to a class.
    pub fn short(word: u64) -> Self {
        Self(word % 1_000_000_000)
    }
}

/// What a stream is for. Each purpose has its own streams, so that none disturbs another.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// The rounds of the game at this position in the list of games.
    Game(u8),
    QuickPick,
    Trials,
    /// The free trials of the total of several rounds.
    TotalTrials,
    Stall,
    Simulation,
    Decoration,
    Crowd,
    TourStop,
    TourDisc,
    TourSeed,
    Party,
    PartyPick,
    /// The order of the stops on the later routes of the Tour.
    TourOrder,
    /// The pegs and the sockets that tokens buy.
    TourPurchase,
}

impl Purpose {
    /// Returns the number that is mixed into the seed. Changing one would change what every seed
    /// gives, so they must stay as they are.
    fn number(self) -> u8 {
        match self {
            Self::Game(place @ ..4) => place + 1,
            Self::QuickPick => 5,
            Self::Trials => 6,
            Self::TotalTrials => 26,
            Self::Stall => 7,
            Self::Simulation => 8,
            Self::Decoration => 9,
            Self::Crowd => 10,
            Self::TourStop => 11,
            Self::TourDisc => 12,
            Self::TourSeed => 13,
            Self::Party => 32,
            Self::PartyPick => 33,
            Self::TourOrder => 24,
            Self::TourPurchase => 25,
            Self::Game(place) => place + 64,
        }
    }
}

/// A repeatable sequence of random 64-bit words.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: Seed, purpose: Purpose) -> Self {
        Self::part(seed, purpose, 0)
    }

    /// Returns one of many independent streams that have the same purpose.
    pub fn part(seed: Seed, purpose: Purpose, index: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(key(seed, purpose, index)))
    }

    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Draws a number from 0 to `bound - 1`, each equally likely, by Lemire's method.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        loop {
            let (value, rest) = split(self.word(), bound);
            if rest >= bound || rest >= rejection_threshold(bound) {
                return value;
            }
        }
    }
}

/// Takes a number below `bound` out of a word. Returns it with the rest of the word.
#[inline]
pub fn split(word: u64, bound: u64) -> (u64, u64) {
    let product = u128::from(word) * u128::from(bound);
    ((product >> 64) as u64, product as u64)
}

/// Returns the smallest rest from [`split`] that is fair. A word that leaves less must be drawn
/// again, or some numbers would be likelier than others.
pub fn rejection_threshold(bound: u64) -> u64 {
    bound.wrapping_neg() % bound
}

/// Combines a seed, a purpose and an index into the number that starts a generator.
fn key(seed: Seed, purpose: Purpose, index: u64) -> u64 {
    let scrambled_seed = Xoshiro256PlusPlus::seed_from_u64(seed.0).next_u64();
    let purpose_byte = u64::from(purpose.number()) << 56;
    scrambled_seed ^ purpose_byte ^ index
}

/// Returns the word that SplitMix64 gives at this step, counted from 1, when it starts from `key`.
fn split_mix(key: u64, step: u64) -> u64 {
    let state = key.wrapping_add(step.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ (state >> 31)
}

/// Streams with consecutive indices, laid out so that a processor can step them all at once. `rand`
/// keeps its generator's state private, so Xoshiro256++ and its seeding by SplitMix64 are spelt out
/// here.
pub struct ParallelStreams([[u64; Self::STREAMS]; 4]);

impl ParallelStreams {
    pub const STREAMS: usize = 8;

    /// Returns the same streams that [`Stream::part`] gives, from the index `first` on.
    pub fn new(seed: Seed, purpose: Purpose, first: u64) -> Self {
        let keys: [u64; Self::STREAMS] =
            array::from_fn(|stream| key(seed, purpose, first + stream as u64));
        Self([1, 2, 3, 4].map(|step| keys.map(|key| split_mix(key, step))))
    }

    /// Draws the next word from one of the streams.
    #[inline(always)]
    pub fn word(&mut self, stream: usize) -> u64 {
        let [a, b, c, d] = &mut self.0;
        let a = &mut a[stream];
        let b = &mut b[stream];
        let c = &mut c[stream];
        let d = &mut d[stream];
        let word = a.wrapping_add(*d).rotate_left(23).wrapping_add(*a);
        let shifted = *b << 17;
        *c ^= *a;
        *d ^= *b;
        *b ^= *c;
        *a ^= *d;
        *c ^= shifted;
        *d = d.rotate_left(45);
        word
    }
}
