//! The ranges within which a user's whole numbers must lie. `Limit::check`, which refuses a number
//! outside its range, is in [`super::refusal`].

/// What a number counts, so that a refusal can name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The place above a board from which a disc is dropped. It is not the slot machine.
    Slot,
    Discs,
    /// Spins of the slot machine, or the rounds that each player in a simulated crowd plays.
    Rounds,
    /// Draws of Keno.
    Games,
    Players,
    /// Rows of pegs on the Galton board.
    Rows,
    /// Any other number, which a refusal does not name.
    Choice,
}

/// The values that a quantity may take, from `min` to `max` inclusive.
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
    /// How many rounds a total may add up.
    pub const SUM: Self = Self { max: 100, ..Self::ROUNDS };
    /// How many rounds a total may add up in the lab, where 0 asks for no totals.
    pub const SUM_OR_NONE: Self = Self { min: 0, ..Self::SUM };
    /// This also limits Plinko's bounces. The tables in `odds/stages.rs` cover at most 27.
    pub const ROWS: Self = Self { quantity: Quantity::Rows, min: 1, max: 26 };

    /// Returns the next number above or below, within the limit. Large numbers move by their
    /// second digit, so that 100 is followed by 110.
    pub fn step(self, number: u64, up: bool) -> u64 {
        let step_at = |number: u64| 10u64.pow(number.max(10).ilog10() - 1);
        let next = if up {
            let step = step_at(number);
            (number / step + 1) * step
        } else {
            let below = number.saturating_sub(1);
            below - below % step_at(below)
        };
        next.clamp(self.min, self.max)
    }
}
