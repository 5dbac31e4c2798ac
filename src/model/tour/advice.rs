//! The chance of passing the present stop, and the move that makes it highest. Later stops are
//! not taken into account.

use super::board::{POCKETS, TourBoard};
use super::play::{DISCS, Move, Placement, Tour};

/// Once discs are falling, a smaller gain in the chance is not worth moving the aim for.
const WORTH_A_MOVE: f64 = 0.05;

/// How good an aim is. The higher chance of passing wins, and on a tie the higher mean score.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    chance_in_thousandths: u64,
    mean_in_millionths: u64,
}

impl Rank {
    fn new(chance: f64, mean: f64) -> Self {
        Self {
            chance_in_thousandths: (chance * 1e3).round() as u64,
            mean_in_millionths: (mean * 1e6).round() as u64,
        }
    }
}

/// A slot to drop from, and how good it is.
#[derive(Default)]
struct Aim {
    slot: u8,
    rank: Rank,
}

impl Tour {
    fn points_needed(&self) -> u32 {
        self.target().saturating_sub(self.score())
    }

    /// Returns the chance of passing on some board, if every disc that is left drops from one slot.
    pub fn chance_on(&self, board: &TourBoard, slot: u8) -> f64 {
        board.scores(slot).chance_to_reach(self.points_needed(), self.discs_left())
    }

    /// Returns the chance of passing on the present board.
    pub fn chance(&self, slot: u8) -> f64 {
        self.chance_on(self.board(), slot)
    }

    fn best_aim_on(&self, board: &TourBoard) -> Aim {
        let aims = (0..POCKETS as u8).map(|slot| {
            let scores = board.scores(slot);
            let chance = scores.chance_to_reach(self.points_needed(), self.discs_left());
            Aim { slot, rank: Rank::new(chance, scores.mean()) }
        });
        aims.max_by_key(|aim| aim.rank).unwrap_or_default()
    }

    /// Returns the slot that gives the best chance of passing on some board.
    pub fn best_aim(&self, board: &TourBoard) -> u8 {
        self.best_aim_on(board).slot
    }

    /// Returns the slot of the last disc, if that disc was dropped at this stop.
    pub fn last_aim(&self) -> Option<u8> {
        match self.moves().last() {
            Some(&Move::Drop(slot)) if self.discs_left() < DISCS => Some(slot),
            _ => None,
        }
    }

    /// Returns the best slot, unless the slot of the last disc is nearly as good.
    pub fn suggested_aim(&self) -> u8 {
        let best = self.best_aim(self.board());
        match self.last_aim() {
            Some(last) if self.chance(best) < self.chance(last) + WORTH_A_MOVE => last,
            _ => best,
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
        let rank = |&placement: &Placement| {
            self.board_with(placement).map(|board| self.best_aim_on(&board).rank)
        };
        self.placements()
            .filter(|placement| offer.is_none_or(|offer| placement.offer == offer))
            .max_by_key(rank)
            .unwrap_or_default()
    }
}
