//! Portable random streams. Outcomes come from raw generator words, so a seed means the same on
//! every platform and with every version of `rand`.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Shortens a random word to nine digits, which can be read out to a class.
    pub fn short(word: u64) -> Self {
        Self(word % 1_000_000_000)
    }
}

/// What a stream is for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// By its place in the list of games.
    Game(u8),
    QuickPick,
    Trials,
    Stall,
    Simulation,
    Decoration,
    Crowd,
    TourStop,
    TourDisc,
    TourSeed,
}

impl Purpose {
    /// It is part of what a seed means: never change one.
    fn number(self) -> u8 {
        match self {
            Self::Game(place @ ..4) => place + 1,
            Self::QuickPick => 5,
            Self::Trials => 6,
            Self::Stall => 7,
            Self::Simulation => 8,
            Self::Decoration => 9,
            Self::Crowd => 10,
            Self::TourStop => 11,
            Self::TourDisc => 12,
            Self::TourSeed => 13,
            Self::Game(place) => place + 64,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: Seed, purpose: Purpose) -> Self {
        Self::part(seed, purpose, 0)
    }

    /// One of many independent streams with the same purpose.
    pub fn part(seed: Seed, purpose: Purpose, index: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(key(seed, purpose, index)))
    }

    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, each equally likely (Lemire's method, with rejection).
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

/// Takes a number below `bound` out of a word, and returns what is left of the word.
#[inline]
pub fn split(word: u64, bound: u64) -> (u64, u64) {
    let product = u128::from(word) * u128::from(bound);
    ((product >> 64) as u64, product as u64)
}

/// A word whose rest is below this would make some numbers likelier than others.
pub fn rejection_threshold(bound: u64) -> u64 {
    bound.wrapping_neg() % bound
}

fn key(seed: Seed, purpose: Purpose, index: u64) -> u64 {
    Xoshiro256PlusPlus::seed_from_u64(seed.0).next_u64()
        ^ (u64::from(purpose.number()) << 56)
        ^ index
}

/// Neighbouring parts, laid out so that a processor can step them all at once. `rand` keeps its
/// generator's state to itself, so Xoshiro256++ and its seeding by SplitMix64 are spelt out here.
pub struct ParallelStreams([[u64; Self::STREAMS]; 4]);

impl ParallelStreams {
    pub const STREAMS: usize = 8;

    /// The same as [`Stream::part`] gives, from the index `first` on.
    pub fn new(seed: Seed, purpose: Purpose, first: u64) -> Self {
        let split_mix = |key: u64, step: u64| {
            let state = key.wrapping_add(step.wrapping_mul(0x9e37_79b9_7f4a_7c15));
            let state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            state ^ state >> 31
        };
        Self([1, 2, 3, 4].map(|step| {
            std::array::from_fn(|stream| split_mix(key(seed, purpose, first + stream as u64), step))
        }))
    }

    #[inline(always)]
    pub fn word(&mut self, stream: usize) -> u64 {
        let [a, b, c, d] = &mut self.0;
        let (a, b, c, d) = (&mut a[stream], &mut b[stream], &mut c[stream], &mut d[stream]);
        let (word, shifted) = (a.wrapping_add(*d).rotate_left(23).wrapping_add(*a), *b << 17);
        *c ^= *a;
        *d ^= *b;
        *b ^= *c;
        *a ^= *d;
        *c ^= shifted;
        *d = d.rotate_left(45);
        word
    }
}
