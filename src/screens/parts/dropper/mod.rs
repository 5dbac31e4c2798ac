//! What Plinko and the Galton board share: dropping one disc or many, and counting where they land.

mod cards;
mod page;
mod state;

pub use page::{Aids, DropperPage};
pub use state::{Dropper, Message, Source};
