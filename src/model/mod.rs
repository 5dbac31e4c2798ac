//! The games and their odds. Nothing here knows a terminal, a clock or a file.

pub mod arcade;
pub mod bet;
pub mod chance;
pub mod galton;
pub mod keno;
pub mod label;
pub mod notebook;
pub mod number;
pub mod odds;
pub mod plinko;
pub mod prizes;
pub mod purse;
pub mod refusal;
pub mod rules;
pub mod sampler;
pub mod setup;
pub mod shower;
pub mod slots;
pub mod stall;
pub mod statistics;
pub mod stream;
pub mod ticket;

#[cfg(test)]
pub mod tests;
