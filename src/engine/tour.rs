//! The engine's part for the Tour. Each move is on disk before it is shown, and none touches the
//! purse.

use super::Engine;
use super::notice::EngineNotice;
use super::unseen::{HeldBack, RoundId};
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::tour::{Fall, Placement, Purchase, Route, Tour, TourRecord};
use crate::store::document::TourChange;

/// The tour that is open, and what the save knows of it.
pub(super) struct TourState {
    current: Tour,
    /// The tour's record, as it was last read from the save or written to it.
    record: TourRecord,
    /// The number of tours that this window has begun.
    tours_begun: u64,
}

/// A disc that is settled, with the tour as it stood before the disc was dropped.
pub struct TourDisc {
    pub id: RoundId,
    pub before: Tour,
    pub slot: u8,
    pub fall: Fall,
}

impl TourState {
    pub fn new(seed: Seed) -> Self {
        Self {
            current: Tour::new(Route::First, seed),
            record: TourRecord::default(),
            tours_begun: 0,
        }
    }
}

/// Reads the tour that is open.
#[derive(Clone, Copy)]
pub struct TourRef<'a> {
    engine: &'a Engine,
}

/// Opens tours, and makes their moves.
pub struct TourMut<'a> {
    engine: &'a mut Engine,
}

impl Engine {
    pub fn tour(&self) -> TourRef<'_> {
        TourRef { engine: self }
    }

    pub fn tour_mut(&mut self) -> TourMut<'_> {
        TourMut { engine: self }
    }
}

impl<'a> TourRef<'a> {
    pub fn current(self) -> &'a Tour {
        &self.engine.tour.current
    }

    /// Returns the best total on the route of the open tour.
    pub fn best_score(self) -> u32 {
        self.record().best(self.current().route())
    }

    /// Returns the record as this window last read or wrote it.
    pub fn record(self) -> &'a TourRecord {
        &self.engine.tour.record
    }

    /// Returns the record as it stands now, with whatever another window has played.
    pub fn latest_record(self) -> TourRecord {
        self.engine.store.tour().unwrap_or_else(|| self.record().clone())
    }

    /// Returns whether the player may turn to a route from the open tour.
    pub fn may_take(self, route: Route) -> bool {
        route == self.current().route() || self.record().is_unlocked(route)
    }

    /// Returns the tour that was left unfinished, in this window or another.
    pub fn waiting(self) -> Option<Tour> {
        self.latest_record().open_tour()
    }
}

impl TourMut<'_> {
    /// Goes on with the tour that was left on a route, or else begins one there. With no route, it
    /// goes on with any tour that was left, or else begins the first route.
    pub fn open(&mut self, route: Option<Route>) {
        let waiting = self.read_waiting(route);
        self.engine.tour.current =
            waiting.unwrap_or_else(|| Tour::new(route.unwrap_or_default(), self.next_seed()));
    }

    /// Turns to a route, and leaves the open tour waiting. A tour that has not begun hands on its
    /// seed, so that a seed which was asked for is not lost.
    pub fn take_route(&mut self, route: Route) {
        let current = &self.engine.tour.current;
        if !current.moves().is_empty() {
            return self.open(Some(route));
        }
        let fresh = Tour::new(route, current.seed());
        self.engine.tour.current = self.read_waiting(Some(route)).unwrap_or(fresh);
    }

    /// Brings the record up to date, and returns the tour that waits on a route, or on any.
    fn read_waiting(&mut self, route: Option<Route>) -> Option<Tour> {
        self.engine.tour.record = self.engine.tour().latest_record();
        let record = &self.engine.tour.record;
        match route {
            Some(route) => record.open_tour_on(route),
            None => record.open_tour(),
        }
    }

    /// Notes that the player has seen how the tour ended.
    pub fn close(&mut self) {
        let route = self.engine.tour.current.route();
        self.change_record(|record| record.close(route));
    }

    pub fn place_peg(&mut self, placement: Placement) {
        self.make_move(|tour| tour.place(placement));
    }

    /// Spends tokens, and returns whether the purchase was made.
    pub fn buy(&mut self, purchase: Purchase) -> bool {
        self.make_move(|tour| tour.buy(purchase)).is_some()
    }

    pub fn give_up(&mut self) {
        self.make_move(Tour::give_up);
    }

    /// Drops a disc from a slot. It returns `None` if the move is not allowed, or if another window
    /// has played on.
    pub fn drop_disc(&mut self, slot: u8) -> Option<TourDisc> {
        let before = self.engine.tour.current.clone();
        let fall = self.make_move(|tour| tour.drop_disc(slot))?;
        let id = self.engine.unseen.hold(HeldBack::default());
        Some(TourDisc { id, before, slot, fall })
    }

    /// Returns the seed for a new tour. A tour that is saved gets a seed of its own, because an
    /// export shows the program's seed.
    fn next_seed(&mut self) -> Seed {
        self.engine.tour.tours_begun += 1;
        let begun = self.engine.tour.tours_begun;
        if begun == 1 && !self.engine.store.is_saving() {
            return self.engine.seed;
        }
        let mut stream = Stream::part(self.engine.seed, Purpose::TourSeed, begun);
        Seed::short(stream.word())
    }

    /// Makes a move and saves it, unless another window has played on.
    fn make_move<T>(&mut self, play: impl FnOnce(&mut Tour) -> Option<T>) -> Option<T> {
        let mut tour = self.engine.tour.current.clone();
        let result = play(&mut tour)?;
        if !self.change_record(|record| record.note(&tour)) {
            return None;
        }
        self.engine.tour.current = tour;
        Some(result)
    }

    /// Saves a change to the record, and returns whether it stands. If another window has played
    /// on, its tour is taken over instead. Otherwise a second window would be a way to drop a bad
    /// disc again.
    fn change_record(&mut self, change: impl FnOnce(&mut TourRecord)) -> bool {
        let before = self.engine.tour.record.clone();
        change(&mut self.engine.tour.record);
        let after = self.engine.tour.record.clone();
        let is_overtaken = self.engine.store.keep_tour(TourChange { before, after }).is_err();
        if is_overtaken {
            self.open(Some(self.engine.tour.current.route()));
            self.engine.notices.push(EngineNotice::TourMovedOn);
        }
        !is_overtaken
    }
}
