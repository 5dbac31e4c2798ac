//! What is settled before a party begins: who plays, and for how long.

use crate::model::label::Label;
use crate::model::limit::{Limit, Quantity};

/// The most columns that a name may take, so that it fits on the scoreboard.
pub const LONGEST_NAME: usize = 12;

const MOST_PLAYERS: usize = 4;

/// The number of players and of rounds, each within its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartySize {
    players: usize,
    rounds: usize,
}

impl PartySize {
    pub const PLAYERS: Limit =
        Limit { quantity: Quantity::Players, min: 2, max: MOST_PLAYERS as u64 };
    pub const ROUNDS: Limit = Limit { quantity: Quantity::Rounds, min: 1, max: 20 };
    pub const USUAL_PLAYERS: u64 = 2;
    pub const USUAL_ROUNDS: u64 = 5;

    /// Returns the nearest size that is allowed.
    pub fn new(players: u64, rounds: u64) -> Self {
        let players = players.clamp(Self::PLAYERS.min, Self::PLAYERS.max) as usize;
        let rounds = rounds.clamp(Self::ROUNDS.min, Self::ROUNDS.max) as usize;
        Self { players, rounds }
    }

    pub fn players(self) -> usize {
        self.players
    }

    pub fn rounds(self) -> usize {
        self.rounds
    }
}

impl Default for PartySize {
    fn default() -> Self {
        Self::new(Self::USUAL_PLAYERS, Self::USUAL_ROUNDS)
    }
}

/// The size of a party, and the names that have been given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PartyPlan {
    pub size: PartySize,
    /// There is a place for every seat, so that a name outlasts a change in the number of players.
    pub names: [Option<Label>; MOST_PLAYERS],
}
