//! The page on which a class marks its guess, a bar at a time.

mod page;
mod state;
mod view;

pub use view::{binding, open};
