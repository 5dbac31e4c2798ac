//! The Keno screen, where the player marks a ticket and watches the draw.

mod caller;
mod cards;
mod cursor;
mod page;
mod picker;
mod state;
mod ticket;
mod view;

pub use state::KenoScreen;
