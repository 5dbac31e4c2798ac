//! Plinko: a dropper that can be aimed.

mod page;
mod state;
mod view;

pub use state::PlinkoScreen;
