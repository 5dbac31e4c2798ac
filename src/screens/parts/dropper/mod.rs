//! What Plinko and the Galton board share: dropping one disc or many, and counting where they land.

mod layout;
mod scene;
mod state;

pub use layout::DropperLayout;
pub use scene::Aids;
pub use state::{Dropper, Message, Source};
