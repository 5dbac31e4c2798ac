//! The lab's crowd: many purses fanning out from one start.

mod chart;
mod counts;
mod scale;
mod state;

pub use state::CrowdPage;
