//! What Plinko and the Galton board share: dropping one disc or many, and counting where they land.

mod cards;
mod state;
mod view;

pub use state::{Dropper, Message, Source};
pub use view::{Aids, DropperPage};
