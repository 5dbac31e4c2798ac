//! Samples a board that is biased, or too deep for one table.

use std::array;

use multiversion::multiversion;

use crate::model::games::chance::Chance;
use crate::model::games::plinko::{Board, DropSlot};
use crate::model::limit::Limit;
use crate::model::odds::Tally;
use crate::model::random::{ParallelStreams, Stream, rejection_threshold};

/// Three stages cover the deepest board, with tables that stay in the processor's nearest cache.
const STAGE_BOUNCES: u8 = 9;
const _: () = assert!(3 * STAGE_BOUNCES as u64 >= Limit::ROWS.max);
/// This is more positions than the widest board has. Taking an index modulo this number spares a
/// bounds check.
const POSITIONS: usize = 64;

/// A table of where a disc is one stage further down, for each position and set of coins.
type BounceTable = [[u8; 1 << STAGE_BOUNCES]; POSITIONS];

/// A sampler that looks up a disc's fall a few bounces at a time.
pub struct Stages {
    right: Chance,
    bounces: u8,
    start: u8,
    tables: Box<[BounceTable; 3]>,
}

impl Stages {
    pub fn new(board: &Board, from: DropSlot) -> Self {
        let mut tables = Box::new([[[0; 1 << STAGE_BOUNCES]; POSITIONS]; 3]);
        for (stage, table) in (0..).zip(tables.iter_mut()) {
            let bounces = board.bounces().saturating_sub(stage * STAGE_BOUNCES).min(STAGE_BOUNCES);
            for (position, row) in (0..=board.right_wall()).zip(table) {
                *row = array::from_fn(|coins| board.follow(position, coins as u64, bounces));
            }
        }
        Self { right: board.right(), bounces: board.bounces(), start: board.start(from), tables }
    }

    /// Drops one disc, and returns its pocket.
    #[inline]
    pub fn drop_disc(&self, stream: &mut Stream) -> u8 {
        self.pocket(self.right.toss(self.bounces, stream))
    }

    /// Returns the pocket to which a set of coins leads.
    #[inline]
    fn pocket(&self, mut coins: u64) -> u8 {
        let mut position = self.start;
        for table in self.tables.iter() {
            let row = &table[usize::from(position) % POSITIONS];
            position = row[coins as usize % (1 << STAGE_BOUNCES)];
            coins >>= STAGE_BOUNCES;
        }
        position / 2
    }

    /// Drops so many discs from each stream, and counts them together. Returns `None` if the coin
    /// is even or certain, or if a word has to be drawn again, which would put one stream out of
    /// step with the others.
    pub fn tally_in_parallel(&self, mut streams: ParallelStreams, discs: u64) -> Option<Tally> {
        let ways = self.right.numerator();
        let all = u32::try_from(self.right.denominator()).ok()?;
        if all <= 2 {
            return None;
        }
        let coin = Coin {
            first_left: (u128::from(ways) << 64).div_ceil(all.into()) as u64,
            all,
            threshold: rejection_threshold(all.into()),
        };
        let mut counts = [0; POSITIONS];
        for _ in 0..discs {
            for coins in toss_in_parallel(&mut streams, coin, self.bounces)? {
                let pocket = self.pocket(coins >> (64 - self.bounces));
                counts[usize::from(pocket) % POSITIONS] += 1;
            }
        }
        Some(Tally::of(counts))
    }
}

/// A coin that makes the same choices as [`Chance::toss`], with no product wider than a word.
#[derive(Clone, Copy)]
struct Coin {
    /// The lowest word that says left. Any smaller word says right.
    first_left: u64,
    /// The denominator of the chance.
    all: u32,
    /// A word must be drawn again if its wrapping product with `all` is below this.
    threshold: u64,
}

/// Tosses `count` coins from each stream, with the last of them in the highest bit. Returns `None`
/// if any word would have to be drawn again.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn toss_in_parallel(
    streams: &mut ParallelStreams,
    coin: Coin,
    count: u8,
) -> Option<[u64; ParallelStreams::STREAMS]> {
    let mut coins = [0; ParallelStreams::STREAMS];
    let mut rejected = [0; ParallelStreams::STREAMS];
    for _ in 0..count {
        for stream in 0..ParallelStreams::STREAMS {
            let word = streams.word(stream);
            coins[stream] = (coins[stream] >> 1) | (u64::from(word < coin.first_left) << 63);
            rejected[stream] |= u64::from(word.wrapping_mul(coin.all.into()) < coin.threshold);
        }
    }
    (rejected == [0; ParallelStreams::STREAMS]).then_some(coins)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::random::{Purpose, Seed};

    #[test]
    fn a_word_that_must_be_drawn_again_ends_the_tossing() {
        let tossed = |threshold| {
            let mut streams = ParallelStreams::new(Seed(1), Purpose::Simulation, 0);
            toss_in_parallel(&mut streams, Coin { first_left: 0, all: 3, threshold }, 26)
        };
        assert_eq!(tossed(1), Some([0; ParallelStreams::STREAMS]));
        assert_eq!(tossed(u64::MAX / 20), None);
    }
}
