//! One tour, from its first disc to its last.

use serde::{Deserialize, Serialize};

use super::board::{Fall, POCKETS, Place, TourBoard};
use super::peg::Peg;
use super::stops::{STOPS, Site};
use crate::model::random::{Purpose, Seed, Stream};

pub const DISCS: u8 = 5;

/// By their places among those on offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub offer: usize,
    pub socket: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// From this slot.
    Drop(u8),
    Place(Placement),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Placing,
    Dropping,
    Lost,
    Complete,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tour {
    seed: Seed,
    moves: Vec<Move>,
    site: Site,
    /// The score at each stop so far, the present one included.
    scores: Vec<u32>,
    discs_left: u8,
    /// Of all the discs so far, from where each was aimed.
    expected: f64,
    variance: f64,
}

impl Tour {
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            moves: Vec::new(),
            site: Site::first(),
            scores: vec![0],
            discs_left: DISCS,
            expected: 0.0,
            variance: 0.0,
        }
    }

    /// As far as the moves can be made.
    pub fn replayed(seed: Seed, moves: &[Move]) -> Self {
        let mut tour = Self::new(seed);
        let _ = moves.iter().try_for_each(|&next| match next {
            Move::Drop(slot) => tour.drop_disc(slot).map(drop),
            Move::Place(placement) => tour.place(placement),
        });
        tour
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn board(&self) -> &TourBoard {
        &self.site.board
    }

    /// Empty once the stop's peg is placed.
    pub fn offers(&self) -> &[Peg] {
        &self.site.offers
    }

    pub fn sockets(&self) -> &[Place] {
        &self.site.sockets
    }

    /// From 0.
    pub fn stop(&self) -> usize {
        self.scores.len() - 1
    }

    pub fn target(&self) -> u32 {
        STOPS[self.stop()].target
    }

    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// At the present stop.
    pub fn score(&self) -> u32 {
        self.scores[self.stop()]
    }

    pub fn total(&self) -> u32 {
        self.scores.iter().sum()
    }

    pub fn discs_left(&self) -> u8 {
        self.discs_left
    }

    pub fn stage(&self) -> Stage {
        match self.discs_left {
            _ if !self.site.offers.is_empty() => Stage::Placing,
            1.. => Stage::Dropping,
            0 if self.score() < self.target() => Stage::Lost,
            0 => Stage::Complete,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage(), Stage::Lost | Stage::Complete)
    }

    /// What the discs so far were expected to score.
    pub fn expected(&self) -> f64 {
        self.expected
    }

    /// How far above that they scored, in standard deviations.
    pub fn luck(&self) -> f64 {
        (f64::from(self.total()) - self.expected) / self.variance.sqrt().max(1.0)
    }

    /// The board as a placement would leave it.
    pub fn board_with(&self, Placement { offer, socket }: Placement) -> Option<TourBoard> {
        Some(self.board().clone().with(*self.sockets().get(socket)?, *self.offers().get(offer)?))
    }

    /// `None` for a move that cannot be made, which changes nothing.
    pub fn place(&mut self, placement: Placement) -> Option<()> {
        self.site =
            Site { board: self.board_with(placement)?, offers: Vec::new(), sockets: Vec::new() };
        self.moves.push(Move::Place(placement));
        Some(())
    }

    /// Each disc has a stream of its own, so a class on one seed meets the same coins. The last disc
    /// of a stop that is passed moves the tour on.
    pub fn drop_disc(&mut self, slot: u8) -> Option<Fall> {
        if self.stage() != Stage::Dropping || usize::from(slot) >= POCKETS {
            return None;
        }
        let (stop, odds) = (self.stop(), self.board().scores(slot));
        let disc = stop as u64 * u64::from(DISCS) + u64::from(DISCS - self.discs_left);
        let fall =
            self.board().drop_disc(slot, &mut Stream::part(self.seed, Purpose::TourDisc, disc));
        self.moves.push(Move::Drop(slot));
        self.scores[stop] += fall.score();
        self.discs_left -= 1;
        self.expected += odds.mean();
        self.variance += odds.variance();
        if self.stage() == Stage::Complete && stop + 1 < STOPS.len() {
            self.site = Site::after(self.board(), stop + 1, self.seed);
            self.scores.push(0);
            self.discs_left = DISCS;
        }
        Some(fall)
    }
}
