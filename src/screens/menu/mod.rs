//! The menu: the front of the fair, with a booth for each game.

mod layout;
mod records;
mod scene;
mod state;

pub use state::{Menu, Message as MenuItem};
