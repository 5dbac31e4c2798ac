//! The moments of a party that belong to no game.

use super::cheer::Cheer;
use super::cue::Cue;
use crate::model::amount::Amount;
use crate::model::party::{Booths, PartyBooth};

/// The fanfare for the podium.
pub const PODIUM: Cue = Cue::Over(Cheer::Storm);

/// Returns the cheer for the points of a spin or a draw. The long shot coming in is the most that a
/// party has to offer, so it gets a storm.
pub fn cheer(booths: &Booths, booth: PartyBooth, points: Amount) -> Cheer {
    if booth == PartyBooth::Keno && !points.is_zero() {
        Cheer::Storm
    } else {
        Cheer::of(booths.odds(booth), points)
    }
}

/// Returns the bell that calls a player to their turn. Each player has a note of their own.
pub fn call(player: usize) -> Cue {
    Cue::Win(2 * player)
}
