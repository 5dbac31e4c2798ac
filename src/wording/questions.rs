//! What is asked when a value is typed, in both front ends.

pub const DROP_SLOT: &str = "Drop from slot";
pub const DISCS: &str = "How many discs";
pub const ROUNDS: &str = "How many rounds";
pub const GAMES: &str = "How many games";
pub const ROWS: &str = "Rows";
