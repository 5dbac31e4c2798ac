//! The Galton board: a dropper whose board can be rebuilt.

mod page;
mod state;
mod view;

pub use state::GaltonScreen;
