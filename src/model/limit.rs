//! The values that a quantity may take.

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Slot,
    Discs,
    Rounds,
    Games,
    Players,
    Rows,
    Choice,
}

/// The values that a quantity may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub quantity: Quantity,
    pub min: u64,
    pub max: u64,
}

impl Limit {
    pub const fn between(min: u64, max: u64) -> Self {
        Self { quantity: Quantity::Choice, min, max }
    }

    pub const DISCS: Self = Self { quantity: Quantity::Discs, min: 1, max: 1_000_000 };
    pub const ROUNDS: Self = Self { quantity: Quantity::Rounds, min: 1, max: 10_000 };
    pub const GAMES: Self = Self { quantity: Quantity::Games, ..Self::ROUNDS };
    pub const ROWS: Self = Self { quantity: Quantity::Rows, min: 1, max: 26 };
}
