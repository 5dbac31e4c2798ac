//! The menu: the front of the fair, with a booth for each game.

mod more;
mod page;
mod records;
mod state;
mod tours;
mod view;

pub use state::{MenuScreen, Message as MenuItem};
