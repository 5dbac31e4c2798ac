//! One stop's board, and what each peg does to a disc. Drawing a disc and working out its odds both
//! go through [`Board::strike`], so they cannot disagree.

use super::peg::Peg;
use super::scores::ScoreOdds;
use crate::model::amount::Amount;
use crate::model::games::plinko;
use crate::model::random::Stream;

pub const ROWS: u8 = 8;
pub const POCKETS: usize = 7;
/// Positions count in half-slots, as in Plinko.
const RIGHT_WALL: u8 = 2 * (POCKETS as u8 - 1);
/// These keep the odds quick to work out, whatever is on the board.
const MOST_SPLITS: u8 = 2;
const MULTIPLYING_STOPS_AT: u32 = 64;

/// A peg, or in the row past the last, a pocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub row: u8,
    pub position: u8,
}

impl Place {
    /// Every peg, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|row| {
            (row % 2..=RIGHT_WALL).step_by(2).map(move |position| Self { row, position })
        })
    }

    fn index(self) -> usize {
        usize::from(self.row) * POCKETS + usize::from(self.position / 2)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TourBoard {
    pub pockets: [u32; POCKETS],
    pegs: [Option<Peg>; ROWS as usize * POCKETS],
}

/// It scores its points, and its pocket times its factor.
#[derive(Clone, Copy, Debug)]
struct FallingDisc {
    at: Place,
    points: u32,
    factor: u32,
    splits: u8,
    has_sprung: bool,
    is_magnetic: bool,
    is_echoing: bool,
}

enum Next {
    /// Either, at even chances.
    Either([FallingDisc; 2]),
    Both([FallingDisc; 2]),
    Only(FallingDisc),
    Scores(u32),
}

/// One disc at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub at: Place,
    /// How many hops after the drop.
    pub hop: u8,
    /// Where it hopped from.
    pub from: Option<Place>,
    /// The special peg that acted on it.
    pub peg: Option<Peg>,
    /// What it scored, if it ended here.
    pub score: Option<u32>,
}

/// All that one drop did, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall(pub Vec<Strike>);

impl Fall {
    pub fn score(&self) -> u32 {
        self.0.iter().filter_map(|strike| strike.score).sum()
    }
}

impl FallingDisc {
    fn dropped_from(slot: u8) -> Self {
        let at = Place { row: 0, position: 2 * slot };
        Self {
            at,
            points: 0,
            factor: 1,
            splits: 0,
            has_sprung: false,
            is_magnetic: false,
            is_echoing: false,
        }
    }

    /// A wall overrules the side.
    fn hop(self, right: bool) -> Self {
        let Place { row, position } = self.at;
        let right = position == 0 || (right && position < RIGHT_WALL);
        Self { at: Place { row: row + 1, position: position + 2 * u8::from(right) - 1 }, ..self }
    }

    /// What a peg does to its worth.
    fn enriched(self, peg: Peg) -> Self {
        let (points, factor) = match peg {
            Peg::Bumper => (self.points + Peg::BUMPER_POINTS, self.factor),
            Peg::Ramp { .. } => (self.points + Peg::RAMP_POINTS, self.factor),
            Peg::Piggy { points } => (self.points + points, self.factor),
            Peg::Doubler if self.factor < MULTIPLYING_STOPS_AT => {
                (2 * self.points, 2 * self.factor)
            }
            Peg::Star if self.factor < MULTIPLYING_STOPS_AT => {
                (self.points, Peg::STAR_FACTOR * self.factor)
            }
            Peg::Crow => (0, self.factor),
            _ => (self.points, self.factor),
        };
        Self { points, factor, ..self }
    }
}

impl TourBoard {
    pub fn new(pockets: [u32; POCKETS]) -> Self {
        Self { pockets, pegs: [None; ROWS as usize * POCKETS] }
    }

    pub fn peg(&self, place: Place) -> Option<Peg> {
        *self.pegs.get(place.index())?
    }

    pub fn pegs(&self) -> impl Iterator<Item = (Place, Peg)> {
        Place::all().filter_map(|place| Some((place, self.peg(place)?)))
    }

    /// Each kind of special peg on it, once.
    pub fn kinds(&self) -> Vec<Peg> {
        std::collections::BTreeSet::from_iter(self.pegs().map(|(_, peg)| peg)).into_iter().collect()
    }

    /// The same pockets and pegs as a Plinko board, with nothing special on it.
    pub fn frame(&self) -> plinko::Board {
        let values = self.pockets.map(|pays| Amount::whole(pays.into())).into();
        plinko::Board { values, bounces: ROWS, ..plinko::Board::default() }
    }

    pub fn with(mut self, place: Place, peg: Peg) -> Self {
        self.pegs[place.index()] = Some(peg);
        self
    }

    /// The nearest of those that pay the most, as a position.
    fn best_pocket(&self, from: u8) -> u8 {
        let rank = |&pocket: &u8| {
            (self.pockets[usize::from(pocket)], std::cmp::Reverse((2 * pocket).abs_diff(from)))
        };
        2 * (0..POCKETS as u8).max_by_key(rank).unwrap_or(0)
    }

    /// The peg that acts on a disc here. A spent one is like any other.
    fn acting(&self, disc: FallingDisc) -> Option<Peg> {
        self.peg(disc.at).filter(|peg| match peg {
            Peg::Splitter => disc.splits < MOST_SPLITS,
            Peg::Spring => !disc.has_sprung,
            _ => true,
        })
    }

    fn strike(&self, mut disc: FallingDisc) -> Next {
        let Place { row, position } = disc.at;
        if row == ROWS {
            return Next::Scores(
                disc.points + disc.factor * self.pockets[usize::from(position / 2)],
            );
        }
        if let Some(peg) = self.acting(disc) {
            disc = (0..=u8::from(disc.is_echoing)).fold(disc, |disc, _| disc.enriched(peg));
            match peg {
                Peg::Hole => return Next::Scores(disc.points),
                Peg::Ramp { right } | Peg::Gust { right } => return Next::Only(disc.hop(right)),
                Peg::Splitter => {
                    return Next::Both(
                        [false, true].map(|right| {
                            FallingDisc { splits: disc.splits + 1, ..disc }.hop(right)
                        }),
                    );
                }
                Peg::Spring => {
                    let row = row.checked_sub(Peg::SPRING_ROWS).unwrap_or(row % 2);
                    return Next::Only(FallingDisc {
                        at: Place { row, position },
                        has_sprung: true,
                        ..disc
                    });
                }
                Peg::Magnet => disc.is_magnetic = true,
                Peg::Echo => disc.is_echoing = true,
                Peg::Bumper | Peg::Doubler | Peg::Piggy { .. } | Peg::Star | Peg::Crow => {}
            }
        }
        match disc.is_magnetic.then(|| self.best_pocket(position)).filter(|&best| best != position)
        {
            Some(best) => Next::Only(disc.hop(best > position)),
            None => Next::Either([false, true].map(|right| disc.hop(right))),
        }
    }

    pub fn drop_disc(&self, slot: u8, stream: &mut Stream) -> Fall {
        let (mut strikes, mut falling) = (
            Vec::new(),
            std::collections::VecDeque::from([(FallingDisc::dropped_from(slot), 0, None)]),
        );
        while let Some((disc, hop, from)) = falling.pop_front() {
            let (next, score) = match self.strike(disc) {
                Next::Either(discs) => (vec![discs[stream.below(2) as usize]], None),
                Next::Both(discs) => (discs.into(), None),
                Next::Only(disc) => (vec![disc], None),
                Next::Scores(score) => (Vec::new(), Some(score)),
            };
            strikes.push(Strike { at: disc.at, hop, from, peg: self.acting(disc), score });
            falling.extend(next.into_iter().map(|next| (next, hop + 1, Some(disc.at))));
        }
        Fall(strikes)
    }

    /// The chance of each score of one drop, from every way that it can go.
    pub fn scores(&self, slot: u8) -> ScoreOdds {
        self.scores_of(FallingDisc::dropped_from(slot))
    }

    fn scores_of(&self, disc: FallingDisc) -> ScoreOdds {
        let mut scores = ScoreOdds::default();
        self.follow(disc, 1.0, &mut scores);
        scores
    }

    fn follow(&self, disc: FallingDisc, chance: f64, scores: &mut ScoreOdds) {
        match self.strike(disc) {
            Next::Either(discs) => {
                discs.into_iter().for_each(|disc| self.follow(disc, chance / 2.0, scores))
            }
            Next::Only(disc) => self.follow(disc, chance, scores),
            Next::Scores(score) => scores.add(score, chance),
            Next::Both([left, right]) => {
                let both = self.scores_of(left).plus(&self.scores_of(right));
                both.iter().for_each(|(score, share)| scores.add(score, chance * share));
            }
        }
    }
}
