//! The Galton board's screen, where the player builds a board and drops discs through it.

mod page;
mod state;
mod view;

pub use state::GaltonScreen;
