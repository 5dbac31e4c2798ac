//! The Tour.

mod card;
mod columns;
mod field;
mod layout;
mod state;
mod view;

pub use state::TourScreen;
