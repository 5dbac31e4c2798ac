//! The app: which screen is showing, the dialogs over it, and the time.
//!
//! It is handed its input and its clock, so tests can play it without a terminal or a wait.

mod actions;
mod draw;
mod input;
mod scanning;

mod state;
mod time;

pub use state::{App, Request};
