//! The Tour. Each move is on disk before it is shown, and none touches the purse.

use super::Engine;
use super::notice::EngineNotice;
use super::unseen::{HeldBack, RoundId};
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::tour::{Fall, Placement, Tour, TourRecord};

pub(super) struct TourState {
    tour: Tour,
    /// As the save last had it.
    record: TourRecord,
    begun: u64,
}

/// A disc that is settled, with the tour as it stood when it was let go.
pub struct TourDisc {
    pub id: RoundId,
    pub before: Tour,
    pub slot: u8,
    pub fall: Fall,
}

impl TourState {
    pub fn new(seed: Seed) -> Self {
        Self { tour: Tour::new(seed), record: TourRecord::default(), begun: 0 }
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
        &self.engine.tour.tour
    }

    pub fn best_score(self) -> u32 {
        self.engine.tour.record.best
    }

    /// Returns the tour that was left unfinished, in this window or another.
    pub fn waiting(self) -> Option<Tour> {
        let saved = self.engine.store.tour();
        saved.as_ref().unwrap_or(&self.engine.tour.record).open_tour()
    }
}

impl TourMut<'_> {
    /// Goes on with the tour that was left, or else begins one.
    pub fn open(&mut self) {
        if let Some(saved) = self.engine.store.tour() {
            self.engine.tour.record = saved;
        }
        let waiting = self.engine.tour.record.open_tour();
        self.engine.tour.tour = waiting.unwrap_or_else(|| Tour::new(self.next_seed()));
    }

    /// Notes that the player has seen how the tour ended.
    pub fn close(&mut self) {
        if !self.follow_other_window() {
            self.engine.tour.record.is_closed = true;
            self.engine.store.keep_tour(&self.engine.tour.record);
        }
    }

    pub fn place_peg(&mut self, placement: Placement) {
        self.make_move(|tour| tour.place(placement));
    }

    pub fn drop_disc(&mut self, slot: u8) -> Option<TourDisc> {
        let before = self.engine.tour.tour.clone();
        let fall = self.make_move(|tour| tour.drop_disc(slot))?;
        let id = self.engine.unseen.hold(HeldBack::default());
        Some(TourDisc { id, before, slot, fall })
    }

    /// A tour that is saved has a seed of its own, since an export shows the program's.
    fn next_seed(&mut self) -> Seed {
        self.engine.tour.begun += 1;
        let begun = self.engine.tour.begun;
        if begun == 1 && !self.engine.store.is_saving() {
            return self.engine.seed;
        }
        Seed::short(Stream::part(self.engine.seed, Purpose::TourSeed, begun).word())
    }

    fn make_move<T>(&mut self, play: impl FnOnce(&mut Tour) -> Option<T>) -> Option<T> {
        if self.follow_other_window() {
            return None;
        }
        let state = &mut self.engine.tour;
        let result = play(&mut state.tour)?;
        state.record.note(&state.tour);
        self.engine.store.keep_tour(&state.record);
        Some(result)
    }

    /// Returns whether another window has played on, in which case its tour is now ours. A second
    /// window must be no way to drop a bad disc again.
    fn follow_other_window(&mut self) -> bool {
        let saved = self.engine.store.tour();
        let has_moved = saved.is_some_and(|saved| saved != self.engine.tour.record);
        if has_moved {
            self.open();
            self.engine.notices.push(EngineNotice::TourMovedOn);
        }
        has_moved
    }
}
