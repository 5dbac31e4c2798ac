//! The fading of the page behind a dialog.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::widgets::Widget;

use crate::scene::Palette;
use crate::scene::cover::is_under_picture;

/// A widget that fades all that has been drawn in its area, except under a picture.
pub struct Fade<'a>(pub &'a Palette);

impl Widget for Fade<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(palette) = self;
        for at in area.positions() {
            let cell = &mut buffer[at];
            if is_under_picture(cell) {
                continue;
            }
            cell.fg = palette.faded(cell.fg);
            cell.bg = palette.faded(cell.bg);
            // Dimming only the ink of a block glyph would give a shape a ragged edge.
            let is_block = cell.symbol().starts_with(|glyph| ('▀'..='▟').contains(&glyph));
            cell.modifier.remove(Modifier::BOLD);
            cell.modifier.set(Modifier::DIM, !is_block);
        }
    }
}
