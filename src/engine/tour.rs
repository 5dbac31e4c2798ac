//! The Tour. Each move is on disk before it is shown, and none touches the purse.

use super::Engine;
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

impl Engine {
    pub fn tour(&self) -> &Tour {
        &self.touring.tour
    }

    pub fn best_tour(&self) -> u32 {
        self.touring.record.best
    }

    /// Returns the tour that was left unfinished, in this window or another.
    pub fn waiting_tour(&mut self) -> Option<Tour> {
        self.store.tour().as_ref().unwrap_or(&self.touring.record).open_tour()
    }

    /// Goes on with the tour that was left, or else begins one.
    pub fn open_tour(&mut self) {
        if let Some(saved) = self.store.tour() {
            self.touring.record = saved;
        }
        self.touring.tour =
            self.touring.record.open_tour().unwrap_or_else(|| Tour::new(self.next_tour_seed()));
    }

    /// A tour that is saved has a seed of its own, since an export shows the program's.
    fn next_tour_seed(&mut self) -> Seed {
        self.touring.begun += 1;
        if self.touring.begun == 1 && !self.store.is_saving() {
            return self.seed;
        }
        Seed::short(Stream::part(self.seed, Purpose::TourSeed, self.touring.begun).word())
    }

    /// Notes that the player has seen how the tour ended.
    pub fn close_tour(&mut self) {
        if !self.follow_other_window() {
            self.touring.record.is_closed = true;
            self.store.keep_tour(&self.touring.record);
        }
    }

    pub fn place_peg(&mut self, placement: Placement) {
        self.move_on_tour(|tour| tour.place(placement));
    }

    pub fn drop_on_tour(&mut self, slot: u8) -> Option<TourDisc> {
        let before = self.tour().clone();
        let fall = self.move_on_tour(|tour| tour.drop_disc(slot))?;
        Some(TourDisc { id: self.unseen.hold(HeldBack::default()), before, slot, fall })
    }

    fn move_on_tour<T>(&mut self, play: impl FnOnce(&mut Tour) -> Option<T>) -> Option<T> {
        if self.follow_other_window() {
            return None;
        }
        let result = play(&mut self.touring.tour)?;
        self.touring.record.note(&self.touring.tour);
        self.store.keep_tour(&self.touring.record);
        Some(result)
    }

    /// Whether another window has played on, in which case its tour is now ours: a second window
    /// must be no way to drop a bad disc again.
    fn follow_other_window(&mut self) -> bool {
        let has_moved = self.store.tour().is_some_and(|saved| saved != self.touring.record);
        if has_moved {
            self.open_tour();
            self.warn(crate::wording::tour::OTHER_WINDOW.into());
        }
        has_moved
    }
}
