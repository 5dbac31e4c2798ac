//! Keno.

mod caller;
mod cards;
mod cursor;
mod page;
mod picker;
mod state;
mod ticket;
mod view;

pub use state::KenoScreen;
