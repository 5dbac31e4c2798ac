//! Draws the outcome of every round, as fast as possible, without keeping the evidence.
//!
//! An outcome here is its place in the odds. Tables are filled by the code that plays a round.

use crate::model::games::keno::Keno;
use crate::model::games::plinko::{Board, DropSlot};
use crate::model::games::slots::{GRIDS, Grid, Machine};
use crate::model::games::ticket::Spots;
use crate::model::odds::Tally;
use crate::model::odds::stages::Stages;
use crate::model::random::ParallelStreams;
use crate::model::random::{Stream, rejection_threshold, split};

/// In a table: these bits stand for no round, so that all rounds are equally likely.
const REJECTED: u8 = u8::MAX;
/// Eight bounds of up to 100 multiply to far less than a word, so rejection stays rare.
const PICKS_PER_WORD: usize = 8;
/// Rounds cut from one word are counted apart, so that no count waits for the one before.
const LANES: usize = 5;

pub enum Sampler {
    /// Five rounds to a word.
    TwelveBits(Box<[u8; 1 << 12]>),
    /// Four rounds to a word.
    SixteenBits(Box<[u8; 1 << 16]>),
    /// A board that is biased, or too deep for a table.
    Discs(Stages),
    /// A machine with uneven reels, and the outcome of each grid.
    Reels(Machine, Vec<u8>),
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
        let outcomes: Vec<u8> =
            (0..GRIDS).map(|i| odds.index_of(machine.pay(Grid::nth(i))) as u8).collect();
        if !machine.is_even() {
            return Self::Reels(machine.clone(), outcomes);
        }
        Self::for_even_ways(&outcomes)
    }

    /// For up to 65,536 equally likely ways, given the outcome of each.
    pub fn for_even_ways(outcomes: &[u8]) -> Self {
        let ways = outcomes.len() as u64;
        let usable = (1 << 16) / ways * ways;
        Self::SixteenBits(table(|bits| {
            if bits < usable { outcomes[(bits % ways) as usize] } else { REJECTED }
        }))
    }

    pub fn tally(&self, stream: &mut Stream, rounds: u64) -> Tally {
        let mut lanes = [[0u64; 256]; LANES];
        let mut left = rounds;
        while left > 0 {
            self.draw(stream, left, |lane, outcome| lanes[lane][usize::from(outcome)] += 1);
            left =
                lanes.iter_mut().map(|lane| std::mem::take(&mut lane[usize::from(REJECTED)])).sum();
        }
        Tally::of((0..256).map(|outcome| lanes.iter().map(|lane| lane[outcome]).sum()))
    }

    /// The sum of a tally from each stream, where drawing from them side by side is quicker.
    pub fn tally_in_parallel(&self, streams: ParallelStreams, rounds: u64) -> Option<Tally> {
        if let Self::Discs(stages) = self {
            stages.tally_in_parallel(streams, rounds)
        } else {
            None
        }
    }

    /// The same rounds that [`Self::tally`] counts, in order.
    pub fn outcomes(&self, stream: &mut Stream, rounds: u64) -> Vec<u8> {
        let mut outcomes = Vec::with_capacity(rounds as usize);
        while let left @ 1.. = rounds - outcomes.len() as u64 {
            self.draw(stream, left, |_, outcome| {
                outcomes.extend((outcome != REJECTED).then_some(outcome))
            });
        }
        outcomes
    }

    /// Makes exactly `tries` draws, of which some may be [`REJECTED`].
    #[inline]
    fn draw(&self, stream: &mut Stream, tries: u64, mut each: impl FnMut(usize, u8)) {
        // A local copy lets the generator live in registers.
        let mut local = stream.clone();
        match self {
            Self::TwelveBits(table) => look_up(table, &mut local, tries, each),
            Self::SixteenBits(table) => look_up(table, &mut local, tries, each),
            Self::Discs(stages) => {
                (0..tries).for_each(|disc| each(disc as usize % 4, stages.drop_disc(&mut local)))
            }
            Self::Reels(machine, outcomes) => {
                (0..tries).for_each(|_| each(0, outcomes[machine.draw_grid(&mut local) as usize]))
            }
            Self::Picks(fates) => (0..tries).for_each(|_| each(0, fates.hits(&mut local))),
        }
        *stream = local;
    }
}

fn table<const SIZE: usize>(outcome: impl Fn(u64) -> u8) -> Box<[u8; SIZE]> {
    Box::new(std::array::from_fn(|bits| outcome(bits as u64)))
}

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

/// Keno from the picks' side: each in turn takes one of the places left, drawn or not drawn.
pub struct KenoSampler {
    draws: u64,
    /// For each word: the places left for each of its picks, and its rejection threshold.
    words: Vec<(Vec<u64>, u64)>,
}

impl KenoSampler {
    fn new(keno: &Keno, spots: Spots) -> Self {
        let places: Vec<u64> =
            (0..spots.count()).map(|pick| (keno.numbers() - pick).into()).collect();
        let word = |places: &[u64]| (places.to_vec(), rejection_threshold(places.iter().product()));
        Self {
            draws: keno.draws().into(),
            words: places.chunks(PICKS_PER_WORD).map(word).collect(),
        }
    }

    #[inline]
    fn hits(&self, stream: &mut Stream) -> u8 {
        let mut drawn_places = self.draws;
        for (bounds, threshold) in &self.words {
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
