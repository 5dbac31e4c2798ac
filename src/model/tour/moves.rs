//! The moves that a player can make in a tour, as they are saved.

use serde::{Deserialize, Serialize};

/// What tokens can buy while a peg is being chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purchase {
    /// Three other pegs to choose from.
    Offers,
    /// Five other sockets.
    Sockets,
}

impl Purchase {
    pub const ALL: [Self; 2] = [Self::Offers, Self::Sockets];

    /// Returns the price in tokens.
    pub fn price(self) -> u32 {
        match self {
            Self::Offers => 2,
            Self::Sockets => 1,
        }
    }
}

/// A choice of a peg and a socket for it, each by its index among those on offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub offer: usize,
    pub socket: usize,
}

/// One thing that the player does in a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// Drops a disc from this slot.
    Drop(u8),
    /// Puts one of the offered pegs on the board.
    Place(Placement),
    /// Spends tokens.
    Buy(Purchase),
    /// Ends the tour where it stands.
    #[serde(rename = "give_up")]
    GiveUp,
}
