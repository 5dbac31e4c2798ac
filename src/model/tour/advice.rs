//! The chance of passing the present stop, and the move that makes it highest. Later stops are
//! not taken into account.

use super::board::TourBoard;
use super::moves::{Move, Placement};
use super::outlook::Outlook;
use super::play::{DISCS, Stage, Tour};

/// On a board that stands still, a smaller gain in the chance is not worth moving the aim for.
const WORTH_A_MOVE: f64 = 0.05;

impl Tour {
    pub fn points_needed(&self) -> u32 {
        self.target().saturating_sub(self.score())
    }

    /// Returns the prospect from each slot, if the next disc were to drop on some board.
    pub fn outlook_on(&self, board: &TourBoard) -> Outlook {
        let needed = self.points_needed();
        match self.motion() {
            Some(motion) if self.discs_left() > 0 => {
                Outlook::with_best_aims(board, motion, needed, self.discs_left())
            }
            _ => Outlook::with_one_aim(board, needed, self.discs_left()),
        }
    }

    /// Returns the prospect from each slot of the present board.
    pub fn outlook(&self) -> Outlook {
        self.outlook_on(self.board())
    }

    /// Returns the outlook that a placement would give, or the present one if it is not on offer.
    pub fn outlook_with(&self, placement: Placement) -> Outlook {
        match self.board_with(placement) {
            Some(board) => self.outlook_on(&board),
            None => self.outlook(),
        }
    }

    /// Returns whether the stop hangs on the next disc: it is the last, and even from the best slot
    /// it may or may not do enough.
    pub fn is_at_deciding_disc(&self) -> bool {
        if self.stage() != Stage::Dropping || self.discs_left() != 1 {
            return false;
        }
        let needed = self.points_needed();
        let slots = self.board().scores_by_slot();
        let is_possible = slots.iter().any(|scores| scores.highest() >= needed);
        let is_certain = slots.iter().any(|scores| scores.lowest() >= needed);
        is_possible && !is_certain
    }

    /// Returns the slot of the last disc, if that disc was dropped at this stop.
    pub fn last_aim(&self) -> Option<u8> {
        match self.moves().last() {
            Some(&Move::Drop(slot)) if self.discs_left() < DISCS => Some(slot),
            _ => None,
        }
    }

    /// Returns the best slot. Where the board stands still, it keeps to the slot of the last disc
    /// if that is nearly as good.
    pub fn suggested_aim(&self) -> u8 {
        let outlook = self.outlook();
        let is_nearly_best = |slot| outlook.best().chance < outlook.at(slot).chance + WORTH_A_MOVE;
        match self.last_aim() {
            Some(last) if self.motion().is_none() && is_nearly_best(last) => last,
            _ => outlook.best_slot(),
        }
    }

    /// Returns every way to put one of the offered pegs in one of the sockets.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + use<> {
        let sockets = self.sockets().len();
        (0..self.offers().len())
            .flat_map(move |offer| (0..sockets).map(move |socket| Placement { offer, socket }))
    }

    /// Returns the best placement of one offered peg, or of any of them if `offer` is `None`.
    pub fn suggested_placement(&self, offer: Option<usize>) -> Placement {
        let rank = |&placement: &Placement| self.outlook_with(placement).best().rank();
        self.placements()
            .filter(|placement| offer.is_none_or(|offer| placement.offer == offer))
            .max_by_key(rank)
            .unwrap_or_default()
    }
}
