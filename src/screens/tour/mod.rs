//! The Tour: eight stops of Plinko, with pegs of the player's own.

mod bindings;
mod cards;
mod field;
mod glossary;
mod legend;
mod looks;
mod page;
mod scoring;
mod state;
mod status;
mod summary;
mod view;

pub use state::TourScreen;
