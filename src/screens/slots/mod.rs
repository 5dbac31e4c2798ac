//! The slot machine.

mod cards;
mod machine;
mod reels;
mod state;

pub use state::Slots;
