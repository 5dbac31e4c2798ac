//! The Plinko screen, where the player aims at a slot and drops discs from it.

mod page;
mod state;
mod view;

pub use state::PlinkoScreen;
