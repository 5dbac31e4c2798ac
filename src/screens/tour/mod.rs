//! The Tour: eight stops of Plinko, with pegs of the player's own.

mod cards;
mod field;
mod legend;
mod page;
mod state;
mod summary;
mod view;

pub use state::TourScreen;
