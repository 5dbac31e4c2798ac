//! The stall: Plinko for a queue of visitors.

mod initials;
mod message;
mod notices;
mod operator;
mod page;
mod prize;
mod receipt;
mod scores;
mod signing;
pub mod state;
mod timers;
mod view;
mod visitor;

pub use state::StallScreen;
