//! All that can wake the loop.

use std::time::Instant;

use crate::tui::app::Request;
use crate::tui::input::event::Input;

pub enum Wake {
    Input(Input, Instant),
    /// The window may have changed size, or been drawn over.
    Repaint,
    Request(Request),
}
