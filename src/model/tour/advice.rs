//! The chance to pass, and the move that makes it highest. Both speak only of the present stop.

use super::board::{POCKETS, TourBoard};
use super::play::{DISCS, Move, Placement, Tour};

/// Once discs are falling, a smaller gain is not worth moving the aim for.
const WORTH_A_MOVE: f64 = 0.05;

/// Chances are compared to the nearest thousandth, and on a tie the higher mean score wins.
fn rank(chance: f64, mean: f64) -> (u64, u64) {
    ((chance * 1e3).round() as u64, (mean * 1e6).round() as u64)
}

impl Tour {
    /// On some board, if every disc that is left drops from one slot.
    pub fn chance_on(&self, board: &TourBoard, slot: u8) -> f64 {
        board
            .scores(slot)
            .chance_to_reach(self.target().saturating_sub(self.score()), self.discs_left())
    }

    pub fn chance(&self, slot: u8) -> f64 {
        self.chance_on(self.board(), slot)
    }

    /// The best slot on some board, with its rank.
    fn best_aim_on(&self, board: &TourBoard) -> (u8, (u64, u64)) {
        let needed = self.target().saturating_sub(self.score());
        let ranked = (0..POCKETS as u8).map(|slot| {
            let scores = board.scores(slot);
            (slot, rank(scores.chance_to_reach(needed, self.discs_left()), scores.mean()))
        });
        ranked.max_by_key(|&(_, rank)| rank).unwrap_or_default()
    }

    pub fn best_aim(&self, board: &TourBoard) -> u8 {
        self.best_aim_on(board).0
    }

    /// Of the last disc, if it was at this stop.
    pub fn last_aim(&self) -> Option<u8> {
        match self.moves().last() {
            Some(&Move::Drop(slot)) if self.discs_left() < DISCS => Some(slot),
            _ => None,
        }
    }

    pub fn suggested_aim(&self) -> u8 {
        let best = self.best_aim(self.board());
        self.last_aim()
            .filter(|&last| self.chance(best) < self.chance(last) + WORTH_A_MOVE)
            .unwrap_or(best)
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> + use<> {
        let sockets = self.sockets().len();
        (0..self.offers().len())
            .flat_map(move |offer| (0..sockets).map(move |socket| Placement { offer, socket }))
    }

    /// Among those for one offer, or for all.
    pub fn suggested_placement(&self, offer: Option<usize>) -> Placement {
        let allowed = self
            .placements()
            .filter(|placement| offer.is_none_or(|offer| placement.offer == offer));
        allowed
            .max_by_key(|&placement| {
                self.board_with(placement).map(|board| self.best_aim_on(&board).1)
            })
            .unwrap_or_default()
    }
}
