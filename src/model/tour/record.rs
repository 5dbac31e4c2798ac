//! What is kept of tours from one day to the next.

use serde::{Deserialize, Serialize};

use super::play::{Move, Tour};
use crate::model::random::Seed;

/// The latest tour and the best total, as they are saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TourRecord {
    /// The seed of the latest tour, if there has been one.
    seed: Option<u64>,
    moves: Vec<Move>,
    /// Whether the player has seen how the latest tour ended.
    pub is_closed: bool,
    /// The highest total of any tour that has ended.
    pub best: u32,
}

impl TourRecord {
    /// Returns the tour to go on with, if there is one.
    pub fn open_tour(&self) -> Option<Tour> {
        if self.is_closed {
            return None;
        }
        let seed = Seed(self.seed?);
        Some(Tour::replayed(seed, &self.moves))
    }

    /// Returns the number, from 1, of the first move of the open tour that cannot be made.
    pub fn impossible_move(&self) -> Option<usize> {
        let made = self.open_tour()?.moves().len();
        (made < self.moves.len()).then_some(made + 1)
    }

    /// Records a tour as the latest, and its total as the best if it has ended with a higher one.
    pub fn note(&mut self, tour: &Tour) {
        self.seed = Some(tour.seed().0);
        self.moves = tour.moves().into();
        self.is_closed = false;
        if tour.is_over() {
            self.best = self.best.max(tour.total());
        }
    }
}
