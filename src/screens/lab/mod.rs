//! The odds lab: the exact odds of any game beside what happened, with free trials.

mod average;
mod charts;
mod findings;
mod page;
mod state;
mod totals;
mod view;

pub use state::LabScreen;
