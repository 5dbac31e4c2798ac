//! The stall: Plinko for a queue of visitors, with nobody there to explain.

mod layout;
mod scene;
mod scores;
mod signing;
pub mod state;
mod timers;
mod view;
mod visitor;

pub use state::Stall;
