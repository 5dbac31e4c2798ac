//! The app: which screen is showing, the dialogs over it, and the time.
//!
//! It is handed its input and its clock, so tests can play it without a terminal or a wait.

mod actions;
pub mod capabilities;
mod dialogs;
mod draw;
mod input;
mod scanning;
mod screen;
mod state;
mod time;

#[cfg(test)]
mod tests;

pub use state::{App, HostRequest};
