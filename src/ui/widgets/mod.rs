//! The parts of a frame that are always drawn as text, as ratatui widgets.

pub mod cursor;
pub mod fade;
pub mod header;
pub mod status;
