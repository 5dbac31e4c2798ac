//! One stop's board, and what each peg does to a disc. Dropping a disc and working out its odds
//! both go through [`TourBoard::strike`], so they cannot disagree.

mod disc;
mod fall;

use std::array;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use self::disc::FallingDisc;
pub use self::fall::{Fall, Strike, Worth};
use super::peg::Peg;
use super::scores::{ScoreOdds, merged};
use crate::model::amount::Amount;
use crate::model::games::plinko;
use crate::model::random::Stream;

pub const ROWS: u8 = 8;
pub const POCKETS: usize = 7;
/// Positions across the board count in halves of a pocket, as in Plinko.
const RIGHT_WALL: u8 = 2 * (POCKETS as u8 - 1);
/// This limit keeps the odds quick to work out, however many splitters are on the board.
const MOST_SPLITS: u8 = 2;

/// The place of a peg or, in the row past the last, of a pocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub row: u8,
    pub position: u8,
}

impl Place {
    /// Returns the place of every peg, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|row| {
            (row % 2..=RIGHT_WALL).step_by(2).map(move |position| Self { row, position })
        })
    }

    fn index(self) -> usize {
        usize::from(self.row) * POCKETS + usize::from(self.position / 2)
    }
}

/// The board at one stop: what its pockets pay, and where its special pegs are.
#[derive(Clone, Debug, PartialEq)]
pub struct TourBoard {
    pub pockets: [u32; POCKETS],
    pegs: [Option<Peg>; ROWS as usize * POCKETS],
}

/// The odds of each pair of halves that have been worked out, since many ways lead to one split.
type Splits = BTreeMap<[FallingDisc; 2], ScoreOdds>;

/// What becomes of a disc after it strikes a peg or lands in a pocket.
enum Next {
    /// It goes on as one of these two, with equal chances.
    Either([FallingDisc; 2]),
    /// It splits, and goes on as both of these.
    Both([FallingDisc; 2]),
    /// It goes on in the only way that it can.
    Only(FallingDisc),
    /// It leaves the board with this score.
    Scores(u32),
}

impl TourBoard {
    pub fn new(pockets: [u32; POCKETS]) -> Self {
        Self { pockets, pegs: [None; ROWS as usize * POCKETS] }
    }

    pub fn peg(&self, place: Place) -> Option<Peg> {
        *self.pegs.get(place.index())?
    }

    /// Returns the special pegs with their places, in reading order.
    pub fn pegs(&self) -> impl Iterator<Item = (Place, Peg)> {
        Place::all().filter_map(|place| Some((place, self.peg(place)?)))
    }

    /// Returns each different special peg on the board once.
    pub fn kinds(&self) -> Vec<Peg> {
        let kinds: BTreeSet<Peg> = self.pegs().map(|(_, peg)| peg).collect();
        kinds.into_iter().collect()
    }

    /// Returns a Plinko board with the same pockets and rows, but no special pegs.
    pub fn frame(&self) -> plinko::Board {
        let values = self.pockets.map(|pays| Amount::whole(pays.into())).into();
        plinko::Board { values, bounces: ROWS, ..plinko::Board::default() }
    }

    pub fn with(mut self, place: Place, peg: Peg) -> Self {
        self.pegs[place.index()] = Some(peg);
        self
    }

    pub(super) fn set(&mut self, place: Place, peg: Option<Peg>) {
        self.pegs[place.index()] = peg;
    }

    /// Returns the position of the nearest of the pockets that pay the most.
    fn best_pocket(&self, from: u8) -> u8 {
        let rank = |&pocket: &u8| {
            (self.pockets[usize::from(pocket)], Reverse((2 * pocket).abs_diff(from)))
        };
        2 * (0..POCKETS as u8).max_by_key(rank).unwrap_or(0)
    }

    /// Returns the special peg that acts on a disc where it is. A splitter or a spring acts as a
    /// plain peg on a disc that has used up its splits or its spring.
    fn acting(&self, disc: FallingDisc) -> Option<Peg> {
        self.peg(disc.at).filter(|peg| match peg {
            Peg::Splitter => disc.splits < MOST_SPLITS,
            Peg::Spring => !disc.has_sprung,
            _ => true,
        })
    }

    /// Returns what becomes of a disc at its present place.
    fn strike(&self, mut disc: FallingDisc) -> Next {
        let Place { row, position } = disc.at;
        if row == ROWS {
            let pay = self.pockets[usize::from(position / 2)];
            return Next::Scores(disc.points + disc.factor * pay);
        }
        if let Some(peg) = self.acting(disc) {
            disc.apply_scoring(peg);
            if disc.is_echoing {
                disc.apply_scoring(peg);
            }
            match peg {
                Peg::Hole => return Next::Scores(disc.points),
                Peg::Ramp { right } | Peg::Gust { right } => return Next::Only(disc.hop(right)),
                Peg::Splitter => {
                    disc.splits += 1;
                    return Next::Both(disc.both_hops());
                }
                Peg::Spring => return Next::Only(disc.sprung()),
                Peg::Magnet => disc.is_magnetic = true,
                Peg::Echo => disc.is_echoing = true,
                Peg::Bumper | Peg::Doubler | Peg::Piggy { .. } | Peg::Star | Peg::Crow => {}
            }
        }
        if disc.is_magnetic {
            let best = self.best_pocket(position);
            if best != position {
                return Next::Only(disc.hop(best > position));
            }
        }
        Next::Either(disc.both_hops())
    }

    /// Drops a disc, and follows it and any that split from it to the end.
    pub fn drop_disc(&self, slot: u8, stream: &mut Stream) -> Fall {
        let mut strikes = Vec::new();
        // Each disc waits here with its number of hops so far, and the place that it came from.
        let mut falling = VecDeque::from([(FallingDisc::dropped_from(slot), 0, None)]);
        while let Some((disc, hop, from)) = falling.pop_front() {
            let (next, score) = match self.strike(disc) {
                Next::Either(discs) => (vec![discs[stream.below(2) as usize]], None),
                Next::Both(discs) => (discs.into(), None),
                Next::Only(disc) => (vec![disc], None),
                Next::Scores(score) => (Vec::new(), Some(score)),
            };
            let peg = self.acting(disc);
            let before = disc.worth();
            let after = next.first().map_or(before, |next| next.worth());
            strikes.push(Strike { at: disc.at, hop, from, peg, before, after, score });
            falling.extend(next.into_iter().map(|next| (next, hop + 1, Some(disc.at))));
        }
        Fall(strikes)
    }

    /// Returns the chance of each score of one drop, by following every way that it can go.
    pub fn scores(&self, slot: u8) -> ScoreOdds {
        self.scores_of(FallingDisc::dropped_from(slot), &mut Splits::new())
    }

    /// Returns the odds of a drop from each slot in turn.
    pub fn scores_by_slot(&self) -> [ScoreOdds; POCKETS] {
        let mut splits = Splits::new();
        array::from_fn(|slot| self.scores_of(FallingDisc::dropped_from(slot as u8), &mut splits))
    }

    fn scores_of(&self, disc: FallingDisc, splits: &mut Splits) -> ScoreOdds {
        let mut scores = Vec::new();
        // Ways that bring a disc to the same state in the same number of hops are followed as one.
        let mut falling = vec![(disc, 1.0)];
        while !falling.is_empty() {
            let mut later = Vec::with_capacity(2 * falling.len());
            for (disc, chance) in falling {
                match self.strike(disc) {
                    Next::Either(discs) => later.extend(discs.map(|disc| (disc, chance / 2.0))),
                    Next::Only(disc) => later.push((disc, chance)),
                    Next::Scores(score) => scores.push((score, chance)),
                    Next::Both(halves) => {
                        let both = self.scores_of_both(halves, splits).iter();
                        scores.extend(both.map(|(score, share)| (score, chance * share)));
                    }
                }
            }
            falling = merged(later);
        }
        ScoreOdds::new(scores)
    }

    /// Returns the odds of the two halves of a disc that has split.
    fn scores_of_both<'a>(
        &self,
        halves: [FallingDisc; 2],
        splits: &'a mut Splits,
    ) -> &'a ScoreOdds {
        if !splits.contains_key(&halves) {
            let [left, right] = halves.map(|half| self.scores_of(half, splits));
            splits.insert(halves, left.plus(&right));
        }
        &splits[&halves]
    }
}
