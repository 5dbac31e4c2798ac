//! Draws the outcome of every round, as fast as possible, without recording how it came about.
//!
//! An outcome here is its place in the odds. Tables are filled by the code that plays a round.

use std::array;
use std::mem;

use crate::model::games::keno::Keno;
use crate::model::games::plinko::{Board, DropSlot};
use crate::model::games::slots::{GRIDS, Grid, Machine};
use crate::model::games::ticket::Spots;
use crate::model::odds::Tally;
use crate::model::odds::stages::Stages;
use crate::model::random::{ParallelStreams, Stream, rejection_threshold, split};

/// This outcome stands for random bits that must be thrown away, so that the odds stay exact.
const REJECTED: u8 = u8::MAX;
/// Eight bounds of up to 100 multiply to far less than a word, so rejection stays rare.
const PICKS_PER_WORD: usize = 8;
/// Rounds from one word are counted in separate lanes, so that no count waits for the one before.
const LANES: usize = 5;
/// Discs take turns at this many of the lanes. It is a power of two, so that the remainder is cheap.
const DISC_LANES: usize = 4;

/// The quickest way to draw the outcomes of one game with one set of choices.
pub enum Sampler {
    /// A table of the outcome for every 12 random bits, which gives five rounds for each word.
    TwelveBits(Box<[u8; 1 << 12]>),
    /// A table of the outcome for every 16 random bits, which gives four rounds for each word.
    SixteenBits(Box<[u8; 1 << 16]>),
    /// A board that is biased, or too deep for a table.
    Discs(Stages),
    /// A machine with uneven reels, and the outcome of each grid.
    Reels(Machine, Vec<u8>),
    /// A Keno ticket.
    Picks(KenoSampler),
}

impl Sampler {
    pub fn for_ticket(keno: &Keno, spots: Spots) -> Self {
        Self::Picks(KenoSampler::new(keno, spots))
    }

    pub fn for_board(board: &Board, from: DropSlot) -> Self {
        let pocket = |coins| board.path(from, coins).pocket() as u8;
        match (board.right().is_even(), board.bounces()) {
            (true, ..=12) => Self::TwelveBits(table(pocket)),
            (true, ..=16) => Self::SixteenBits(table(pocket)),
            _ => Self::Discs(Stages::new(board, from)),
        }
    }

    pub fn for_machine(machine: &Machine) -> Self {
        let odds = machine.odds();
        let outcome_of = |index| odds.index_of(machine.pay(Grid::nth(index))) as u8;
        let outcomes: Vec<u8> = (0..GRIDS).map(outcome_of).collect();
        if !machine.is_even() {
            return Self::Reels(machine.clone(), outcomes);
        }
        Self::for_even_ways(&outcomes)
    }

    /// Returns a sampler for up to 65,536 equally likely ways, given the outcome of each.
    fn for_even_ways(outcomes: &[u8]) -> Self {
        let ways = outcomes.len() as u64;
        let usable = (1 << 16) / ways * ways;
        Self::SixteenBits(table(|bits| {
            if bits < usable { outcomes[(bits % ways) as usize] } else { REJECTED }
        }))
    }

    /// Draws so many rounds, and counts their outcomes.
    pub fn tally(&self, stream: &mut Stream, rounds: u64) -> Tally {
        let mut lanes = [[0u64; 256]; LANES];
        let mut left = rounds;
        while left > 0 {
            self.draw(stream, left, |lane, outcome| lanes[lane][usize::from(outcome)] += 1);
            // The rejected draws are taken out of the counts, and tried again.
            left = lanes.iter_mut().map(|lane| mem::take(&mut lane[usize::from(REJECTED)])).sum();
        }
        Tally::of((0..256).map(|outcome| lanes.iter().map(|lane| lane[outcome]).sum()))
    }

    /// Draws so many rounds from each stream, and counts them together. Returns `None` if this
    /// sampler cannot draw from the streams side by side.
    pub fn tally_in_parallel(&self, streams: ParallelStreams, rounds: u64) -> Option<Tally> {
        if let Self::Discs(stages) = self {
            stages.tally_in_parallel(streams, rounds)
        } else {
            None
        }
    }

    /// Returns the same rounds that [`Self::tally`] counts, in order.
    pub fn outcomes(&self, stream: &mut Stream, rounds: u64) -> Vec<u8> {
        let mut outcomes = Vec::with_capacity(rounds as usize);
        while (outcomes.len() as u64) < rounds {
            let left = rounds - outcomes.len() as u64;
            self.draw(stream, left, |_, outcome| {
                if outcome != REJECTED {
                    outcomes.push(outcome);
                }
            });
        }
        outcomes
    }

    /// Makes exactly `tries` draws, and calls `each` with the lane and the outcome of every one.
    /// Some outcomes may be [`REJECTED`].
    #[inline]
    fn draw(&self, stream: &mut Stream, tries: u64, mut each: impl FnMut(usize, u8)) {
        // A local copy lets the generator live in registers.
        let mut local = stream.clone();
        match self {
            Self::TwelveBits(table) => look_up(table, &mut local, tries, each),
            Self::SixteenBits(table) => look_up(table, &mut local, tries, each),
            Self::Discs(stages) => {
                for disc in 0..tries {
                    each(disc as usize % DISC_LANES, stages.drop_disc(&mut local));
                }
            }
            Self::Reels(machine, outcomes) => {
                for _ in 0..tries {
                    each(0, outcomes[machine.draw_grid(&mut local) as usize]);
                }
            }
            Self::Picks(keno) => {
                for _ in 0..tries {
                    each(0, keno.hits(&mut local));
                }
            }
        }
        *stream = local;
    }
}

/// Makes a table of the outcome for every value of some random bits.
fn table<const SIZE: usize>(outcome: impl Fn(u64) -> u8) -> Box<[u8; SIZE]> {
    Box::new(array::from_fn(|bits| outcome(bits as u64)))
}

/// Makes `tries` draws by cutting random words into indices of the table.
#[inline]
fn look_up<const SIZE: usize>(
    table: &[u8; SIZE],
    stream: &mut Stream,
    tries: u64,
    mut each: impl FnMut(usize, u8),
) {
    let bits = SIZE.ilog2() as usize;
    let per_word = 64 / bits;
    let mut cut = |word: u64, rounds: usize| {
        for lane in 0..rounds {
            each(lane, table[(word >> (lane * bits)) as usize % SIZE]);
        }
    };
    for _ in 0..tries / per_word as u64 {
        cut(stream.word(), per_word);
    }
    cut(stream.word(), (tries % per_word as u64) as usize);
}

/// A sampler that plays Keno from the side of the picks. Each pick in turn takes one of the places
/// that are left, and is a hit if that place is among those drawn.
pub struct KenoSampler {
    draws: u64,
    words: Vec<WordOfPicks>,
}

/// The picks that one random word decides.
struct WordOfPicks {
    /// The number of places that are left for each pick.
    bounds: Vec<u64>,
    /// The round is rejected if the picks leave less of the word than this.
    threshold: u64,
}

impl KenoSampler {
    fn new(keno: &Keno, spots: Spots) -> Self {
        let places: Vec<u64> =
            (0..spots.count()).map(|pick| (keno.numbers() - pick).into()).collect();
        let word = |bounds: &[u64]| WordOfPicks {
            bounds: bounds.to_vec(),
            threshold: rejection_threshold(bounds.iter().product()),
        };
        Self {
            draws: keno.draws().into(),
            words: places.chunks(PICKS_PER_WORD).map(word).collect(),
        }
    }

    /// Draws one round, and returns its number of hits or [`REJECTED`].
    #[inline]
    fn hits(&self, stream: &mut Stream) -> u8 {
        let mut drawn_places = self.draws;
        for WordOfPicks { bounds, threshold } in &self.words {
            let mut word = stream.word();
            for &bound in bounds {
                let (place, rest) = split(word, bound);
                drawn_places -= u64::from(place < drawn_places);
                word = rest;
            }
            if word < *threshold {
                return REJECTED;
            }
        }
        (self.draws - drawn_places) as u8
    }
}
