//! The questions that both front ends ask when a value is to be typed.

pub const DROP_SLOT: &str = "Drop from slot";
pub const DISCS: &str = "How many discs";
pub const ROUNDS: &str = "How many rounds";
pub const GAMES: &str = "How many games";
pub const ROWS: &str = "Rows";

pub const RIGHT: &str = "Chance of going right";
pub const RIGHT_HINT: &str = "0 to 1, as 0.37 or 1/3";
pub const PIN: &str = "Operator's PIN";
pub const PIN_HINT: &str = "Any letter closes this.";
pub const NO_UNDOING: &str = "This cannot be undone.";
pub const QUIT_BY_SWITCH: &str = "Quit? Your switch may not be able to start Funfair again.";
