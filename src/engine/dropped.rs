//! Discs that have been dropped, and have yet to be shown.

use super::unseen::RoundId;
use crate::model::games::Setup;
use crate::model::games::plinko::Board;
use crate::model::games::shower::Shower;
use crate::model::random::Stream;

/// Discs that are settled, and can be revealed a wave at a time.
#[derive(Clone, Debug)]
pub struct Dropped {
    pub setup: Setup,
    pub shower: Shower,
    /// The id by which each wave of the shower is revealed.
    pub ids: Vec<RoundId>,
}

impl Dropped {
    /// Drops one disc from a random slot. It is only for show, and counts for nothing.
    pub fn for_show(board: &Board, stream: &mut Stream) -> Self {
        let slot_number = stream.below(board.drop_limit().max + 1);
        let from = board.drop_slot(slot_number).unwrap_or(board.middle());
        let path = board.drop_disc(from, stream);
        let shower = Shower::of_one(board, path);
        Self { setup: Setup::Plinko(from), shower, ids: Vec::new() }
    }
}
