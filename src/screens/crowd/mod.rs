//! The lab's crowd: many purses fanning out from one start.

mod chart;
mod layout;
mod scale;
mod state;

pub use state::CrowdPage;
