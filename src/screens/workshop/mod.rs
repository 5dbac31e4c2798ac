//! The workshop: a form for the rules, beside the game that they make.

mod forecast;
mod layout;
mod memo;
mod preview;
mod stall;
mod state;
mod view;

pub use state::Workshop;
