//! The real text of a frame, as ratatui widgets.

pub mod cursor;
pub mod fade;
pub mod header;
pub mod status;
