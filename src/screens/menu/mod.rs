//! The menu: the front of the fair, with a booth for each game.

mod front;
mod more;
mod records;
mod state;

pub use state::{Menu, Message as MenuItem};
