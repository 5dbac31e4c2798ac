//! What is kept of tours from one day to the next.

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::play::{Stage, Tour};
use super::route::Route;
use crate::model::random::Seed;

/// The number of ended tours that are remembered.
const RECENT_TOURS: usize = 5;

/// The open tour of each route, the best totals and the recent tours, as they are saved.
///
/// Older versions of the program read the first four fields, and know only the first route, with no
/// tokens and no giving up. Any other tour is therefore kept apart, where they cannot misread it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TourRecord {
    /// The seed of the latest tour of the first route, unless that is kept apart.
    seed: Option<u64>,
    moves: Vec<Move>,
    /// Whether the player has seen how that tour ended.
    is_closed: bool,
    /// The highest total of any tour of the first route that has ended.
    best: u32,
    /// The open tours that are kept apart. There is at most one for each route.
    other_tours: Vec<SavedTour>,
    /// The route on which the last move was made.
    last_route: Route,
    best_on_route_2: u32,
    best_on_route_3: u32,
    has_completed_route_2: bool,
    /// The tours that ended last, with the latest first.
    recent: Vec<PastTour>,
}

/// All that is needed to play a tour back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedTour {
    route: Route,
    seed: u64,
    moves: Vec<Move>,
}

/// How one tour ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastTour {
    pub route: Route,
    pub seed: u64,
    /// The stop at which it ended, counted from 1.
    pub stop: usize,
    pub is_complete: bool,
    pub total: u32,
}

impl SavedTour {
    fn replayed(&self) -> Tour {
        Tour::replayed(self.route, Seed(self.seed), &self.moves)
    }
}

impl TourRecord {
    fn saved_on(&self, route: Route) -> Option<SavedTour> {
        match self.seed {
            Some(seed) if route == Route::First && !self.is_closed => {
                Some(SavedTour { route, seed, moves: self.moves.clone() })
            }
            _ => self.other_tours.iter().find(|saved| saved.route == route).cloned(),
        }
    }

    /// Returns the open tours, with that of the last move first.
    fn saved_tours(&self) -> impl Iterator<Item = SavedTour> {
        let mut routes = Route::ALL;
        routes.sort_by_key(|&route| route != self.last_route);
        routes.into_iter().filter_map(|route| self.saved_on(route))
    }

    /// Returns the tour to go on with, if there is one on any route.
    pub fn open_tour(&self) -> Option<Tour> {
        Some(self.saved_tours().next()?.replayed())
    }

    /// Returns the tour to go on with on one route, if there is one.
    pub fn open_tour_on(&self, route: Route) -> Option<Tour> {
        Some(self.saved_on(route)?.replayed())
    }

    /// Returns the number, from 1, of the first move of an open tour that cannot be made.
    pub fn impossible_move(&self) -> Option<usize> {
        self.saved_tours().find_map(|saved| {
            let made = saved.replayed().moves().len();
            (made < saved.moves.len()).then_some(made + 1)
        })
    }

    /// Returns the highest total of any tour of a route that has ended.
    pub fn best(&self, route: Route) -> u32 {
        match route {
            Route::First => self.best,
            Route::Second => self.best_on_route_2,
            Route::Third => self.best_on_route_3,
        }
    }

    pub fn recent(&self) -> &[PastTour] {
        &self.recent
    }

    /// Returns whether the player has earned a route, or has a tour waiting on it.
    pub fn is_unlocked(&self, route: Route) -> bool {
        let is_earned = match route {
            Route::First => true,
            Route::Second => self.best > 0 || !self.recent.is_empty(),
            Route::Third => self.has_completed_route_2,
        };
        is_earned || self.saved_on(route).is_some()
    }

    /// Records a tour after one of its moves, and its result if that move has ended it.
    pub fn note(&mut self, tour: &Tour) {
        let route = tour.route();
        let Seed(seed) = tour.seed();
        let moves = tour.moves().to_vec();
        self.close(route);
        self.last_route = route;
        let has_only_old_moves =
            moves.iter().all(|made| matches!(made, Move::Drop(_) | Move::Place(_)));
        if route == Route::First && has_only_old_moves {
            self.seed = Some(seed);
            self.moves = moves;
            self.is_closed = false;
        } else {
            self.other_tours.push(SavedTour { route, seed, moves });
        }
        if tour.is_over() {
            self.note_result(tour);
        }
    }

    fn note_result(&mut self, tour: &Tour) {
        let route = tour.route();
        let Seed(seed) = tour.seed();
        let total = tour.total();
        let is_complete = tour.stage() == Stage::Complete;
        let best = match route {
            Route::First => &mut self.best,
            Route::Second => &mut self.best_on_route_2,
            Route::Third => &mut self.best_on_route_3,
        };
        *best = total.max(*best);
        self.has_completed_route_2 |= is_complete && route == Route::Second;
        self.recent.insert(0, PastTour { route, seed, stop: tour.stop() + 1, is_complete, total });
        self.recent.truncate(RECENT_TOURS);
    }

    /// Leaves a route with no tour to go on with.
    pub fn close(&mut self, route: Route) {
        self.other_tours.retain(|saved| saved.route != route);
        if route == Route::First {
            self.is_closed = true;
        }
    }
}
