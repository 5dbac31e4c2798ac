//! The workshop: a form for the rules, beside the game that they make.

mod layout;
mod preview;
mod state;

pub use state::Workshop;
