//! One tour, from its first disc to its last.

use serde::{Deserialize, Serialize};

use super::board::{Fall, POCKETS, Place, TourBoard};
use super::peg::Peg;
use super::stops::{STOPS, Site};
use crate::model::random::{Purpose, Seed, Stream};

/// The number of discs that are dropped at each stop.
pub const DISCS: u8 = 5;

/// A choice of a peg and a socket for it, each by its index among those on offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub offer: usize,
    pub socket: usize,
}

/// One thing that the player does in a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// Drops a disc from this slot.
    Drop(u8),
    /// Puts one of the offered pegs on the board.
    Place(Placement),
}

/// What a tour is waiting for, or how it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Placing,
    Dropping,
    Lost,
    Complete,
}

/// The state of one tour.
#[derive(Clone, Debug, PartialEq)]
pub struct Tour {
    seed: Seed,
    moves: Vec<Move>,
    site: Site,
    /// The score at each stop so far, the present one included.
    scores: Vec<u32>,
    discs_left: u8,
    /// The expected total of all the discs so far, given where each was aimed.
    expected: f64,
    /// The variance of that total.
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

    /// Returns the tour that these moves lead to. It stops at the first move that cannot be made.
    pub fn replayed(seed: Seed, moves: &[Move]) -> Self {
        let mut tour = Self::new(seed);
        for &next in moves {
            let was_made = match next {
                Move::Drop(slot) => tour.drop_disc(slot).is_some(),
                Move::Place(placement) => tour.place(placement).is_some(),
            };
            if !was_made {
                break;
            }
        }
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

    /// Returns the pegs on offer. There are none once this stop's peg has been placed.
    pub fn offers(&self) -> &[Peg] {
        &self.site.offers
    }

    /// Returns the places in which an offered peg may be put.
    pub fn sockets(&self) -> &[Place] {
        &self.site.sockets
    }

    /// Returns the index of the present stop, counted from 0.
    pub fn stop(&self) -> usize {
        self.scores.len() - 1
    }

    pub fn target(&self) -> u32 {
        STOPS[self.stop()].target
    }

    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// Returns the score at the present stop.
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
        if !self.site.offers.is_empty() {
            Stage::Placing
        } else if self.discs_left > 0 {
            Stage::Dropping
        } else if self.score() < self.target() {
            Stage::Lost
        } else {
            Stage::Complete
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage(), Stage::Lost | Stage::Complete)
    }

    /// Returns what the discs so far were expected to score.
    pub fn expected(&self) -> f64 {
        self.expected
    }

    /// Returns how far the total is above the expected total, in standard deviations.
    pub fn luck(&self) -> f64 {
        (f64::from(self.total()) - self.expected) / self.variance.sqrt().max(1.0)
    }

    /// Returns the board as a placement would leave it, or `None` if that is not on offer.
    pub fn board_with(&self, Placement { offer, socket }: Placement) -> Option<TourBoard> {
        let place = *self.sockets().get(socket)?;
        let peg = *self.offers().get(offer)?;
        Some(self.board().clone().with(place, peg))
    }

    /// Places a peg. Returns `None`, and changes nothing, if the move cannot be made.
    pub fn place(&mut self, placement: Placement) -> Option<()> {
        let board = self.board_with(placement)?;
        self.site = Site { board, offers: Vec::new(), sockets: Vec::new() };
        self.moves.push(Move::Place(placement));
        Some(())
    }

    /// Drops a disc, and moves on to the next stop if it was the last disc of a stop that is
    /// passed. Returns `None`, and changes nothing, if the move cannot be made.
    pub fn drop_disc(&mut self, slot: u8) -> Option<Fall> {
        if self.stage() != Stage::Dropping || usize::from(slot) >= POCKETS {
            return None;
        }
        let stop = self.stop();
        let odds = self.board().scores(slot);
        // Each disc has a stream of its own, so everyone who plays one seed meets the same coins.
        let disc = stop as u64 * u64::from(DISCS) + u64::from(DISCS - self.discs_left);
        let mut stream = Stream::part(self.seed, Purpose::TourDisc, disc);
        let fall = self.board().drop_disc(slot, &mut stream);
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
