//! The games and their odds. Nothing here knows a terminal, a clock or a file.

pub mod amount;
pub mod arcade;
pub mod attractions;
pub mod crowd;
pub mod games;
pub mod label;
pub mod limit;
pub mod merge;
pub mod money;
pub mod number;
pub mod odds;
pub mod party;
pub mod progress;
pub mod purse;
pub mod random;
pub mod refusal;
pub mod round;
pub mod rules;
pub mod stall;
pub mod tour;

#[cfg(test)]
pub mod tests;
