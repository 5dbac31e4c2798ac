//! The stall: Plinko for a queue of visitors.

mod layout;
mod operator;
mod receipt;
mod scene;
mod scores;
mod signing;
pub mod state;
mod timers;
mod view;
mod visitor;

pub use state::Stall;
