//! Samples a board that is biased, or too deep for one table.

use crate::model::limit::Limit;
use multiversion::multiversion;

use crate::model::games::chance::Chance;
use crate::model::games::plinko::{Board, DropSlot};
use crate::model::odds::Tally;
use crate::model::random::{ParallelStreams, Stream, rejection_threshold};

/// Three stages cover the deepest board, with tables that stay in the processor's nearest cache.
const STAGE_BOUNCES: u8 = 9;
const _: () = assert!(3 * STAGE_BOUNCES as u64 >= Limit::ROWS.max);
/// More than the widest board has.
const POSITIONS: usize = 64;

/// For each position and set of coins, where a disc is some bounces further down.
type BounceTable = [[u8; 1 << STAGE_BOUNCES]; POSITIONS];

/// A disc's fall, looked up a stage at a time.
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
                *row = std::array::from_fn(|coins| board.follow(position, coins as u64, bounces));
            }
        }
        Self { right: board.right(), bounces: board.bounces(), start: board.start(from), tables }
    }

    #[inline]
    pub fn drop_disc(&self, stream: &mut Stream) -> u8 {
        self.pocket(self.right.toss(self.bounces, stream))
    }

    #[inline]
    fn pocket(&self, mut coins: u64) -> u8 {
        let mut position = self.start;
        for table in self.tables.iter() {
            position =
                table[usize::from(position) % POSITIONS][coins as usize % (1 << STAGE_BOUNCES)];
            coins >>= STAGE_BOUNCES;
        }
        position / 2
    }

    /// What `discs` from each stream would come to. `None` if the coin is even or certain, or if a
    /// word has to be drawn again, which would put one stream out of step with the others.
    pub fn tally_in_parallel(&self, mut streams: ParallelStreams, discs: u64) -> Option<Tally> {
        let (ways, all) = (
            self.right.numerator(),
            u32::try_from(self.right.denominator()).ok().filter(|&all| all > 2)?,
        );
        let coin = Coin {
            first_left: (u128::from(ways) << 64).div_ceil(all.into()) as u64,
            all,
            threshold: rejection_threshold(all.into()),
        };
        let mut counts = [0; POSITIONS];
        for _ in 0..discs {
            for coins in toss_abreast(&mut streams, coin, self.bounces)? {
                counts[usize::from(self.pocket(coins >> (64 - self.bounces))) % POSITIONS] += 1;
            }
        }
        Some(Tally::of(counts))
    }
}

/// Makes the same choice as [`Chance::toss`], with no product wider than a word.
#[derive(Clone, Copy)]
struct Coin {
    /// Any smaller word says right.
    first_left: u64,
    all: u32,
    threshold: u64,
}

/// The last coin of each stream is its highest bit.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn toss_abreast(
    streams: &mut ParallelStreams,
    coin: Coin,
    count: u8,
) -> Option<[u64; ParallelStreams::STREAMS]> {
    let (mut coins, mut rejected) = ([0; ParallelStreams::STREAMS], [0; ParallelStreams::STREAMS]);
    for _ in 0..count {
        for stream in 0..ParallelStreams::STREAMS {
            let word = streams.word(stream);
            coins[stream] = coins[stream] >> 1 | u64::from(word < coin.first_left) << 63;
            rejected[stream] |= u64::from(word.wrapping_mul(coin.all.into()) < coin.threshold);
        }
    }
    (rejected == [0; ParallelStreams::STREAMS]).then_some(coins)
}

#[test]
fn a_word_that_must_be_drawn_again_ends_the_tossing() {
    use crate::model::random::{Purpose, Seed};
    let tossed = |threshold| {
        toss_abreast(
            &mut ParallelStreams::new(Seed(1), Purpose::Simulation, 0),
            Coin { first_left: 0, all: 3, threshold },
            26,
        )
    };
    assert_eq!([tossed(1), tossed(u64::MAX / 20)], [Some([0; ParallelStreams::STREAMS]), None]);
}
