//! The box that a dialog stands in, and the fading of the page behind it.

use ratatui::text::Line;

use crate::scene::{Palette, Role};

/// A line of text on the page, or in a dialog.
pub fn line(text: impl Into<String>, ink: Role, palette: &Palette) -> Line<'static> {
    Line::styled(text.into(), palette.style(ink, Role::Ground))
}
