//! The real text of a frame, as ratatui widgets.

pub mod control;
pub mod dialog;
pub mod header;
pub mod status;
pub mod table;
