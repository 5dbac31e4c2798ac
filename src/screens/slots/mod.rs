//! The slot machine.

mod layout;
mod reels;
mod scene;
mod state;

pub use state::Slots;
