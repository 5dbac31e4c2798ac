//! The Plinko screen, where the player aims at a slot and drops discs from it.

mod aiming;
mod page;
mod state;
mod view;

pub use aiming::Aiming;
pub use state::PlinkoScreen;
