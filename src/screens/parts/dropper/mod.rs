//! The part that Plinko and the Galton board share. It drops one disc or many, and counts where
//! they land.

mod bindings;
mod cards;
mod page;
mod readings;
mod source;
mod state;
mod status_line;

pub use page::{Aids, DropperPage};
pub use source::Source;
pub use state::{Dropper, Message};
