//! The workshop: a form for the rules, beside the game that they make.

mod forecast;
mod memo;
mod page;
mod preview;
mod state;
mod view;

pub use state::WorkshopScreen;
