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
    /// One for each wave.
    pub ids: Vec<RoundId>,
}

impl Dropped {
    /// One disc from any slot, which counts for nothing.
    pub fn for_show(board: &Board, stream: &mut Stream) -> Self {
        let from =
            board.drop_slot(stream.below(board.drop_limit().max + 1)).unwrap_or(board.middle());
        let shower = Shower::of_one(board, board.drop_disc(from, stream));
        Self { setup: Setup::Plinko(from), shower, ids: Vec::new() }
    }
}
