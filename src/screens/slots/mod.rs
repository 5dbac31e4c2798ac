//! The slot machine's screen.

mod cards;
mod machine;
mod page;
mod reels;
mod state;
mod view;

pub use state::SlotsScreen;
