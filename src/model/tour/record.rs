//! What is kept of tours from one day to the next.

use serde::{Deserialize, Serialize};

use super::play::{Move, Tour};
use crate::model::random::Seed;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TourRecord {
    /// Of the latest tour, if there has been one.
    seed: Option<u64>,
    moves: Vec<Move>,
    /// Whether the player has seen how it ended.
    pub is_closed: bool,
    /// The highest total of any tour that has ended.
    pub best: u32,
}

impl TourRecord {
    /// The tour to go on with.
    pub fn open_tour(&self) -> Option<Tour> {
        self.seed.filter(|_| !self.is_closed).map(|seed| Tour::replayed(Seed(seed), &self.moves))
    }

    pub fn note(&mut self, tour: &Tour) {
        let best = self.best.max(if tour.is_over() { tour.total() } else { 0 });
        *self =
            Self { seed: Some(tour.seed().0), moves: tour.moves().into(), is_closed: false, best };
    }
}
