//! The lab's crowd: many purses fanning out from one start.

mod chart;
mod counts;
mod page;
mod scale;
mod state;
mod view;

pub use state::CrowdScreen;
