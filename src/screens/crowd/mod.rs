//! The crowd screen shows many simulated players who start with the same purse and play one game.

mod chart;
mod counts;
mod dials;
mod page;
mod scale;
mod state;
mod view;

pub use state::CrowdScreen;
