//! The box that a dialog stands in, and the fading of the page behind it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::prelude::Stylize;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use crate::scene::cover::is_under_picture;
use crate::scene::{Palette, Role};

/// Where a dialog's box is, and the room for its content.
#[derive(Clone, Copy)]
pub struct DialogBox {
    outside: Rect,
    pub inside: Rect,
}

impl DialogBox {
    /// In the middle of the area, around content of this size.
    pub fn new(area: Rect, columns: u16, rows: u16) -> Self {
        let margin = Margin::new(2, 1 + u16::from(rows + 4 <= area.height));
        let (width, height) = (columns + 2 * margin.horizontal, rows + 2 * margin.vertical);
        let outside = area.centered(Constraint::Length(width), Constraint::Length(height));
        Self { outside, inside: outside.inner(margin) }
    }

    pub fn last_row(self) -> Rect {
        self.inside.rows().next_back().unwrap_or_default()
    }

    pub fn render(self, title: &str, palette: &Palette, buffer: &mut Buffer) {
        let gold = palette.style(Role::Gold, Role::Ground);
        Clear.render(self.outside, buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .style(palette.style(Role::Text, Role::Ground))
            .border_style(gold)
            .title(Span::styled(format!(" {title} "), gold.bold()).into_centered_line())
            .render(self.outside, buffer);
    }
}

/// A line of text on the page, or in a dialog.
pub fn line(text: impl Into<String>, ink: Role, palette: &Palette) -> Line<'static> {
    Line::styled(text.into(), palette.style(ink, Role::Ground))
}

/// Over a group of rows.
pub fn heading(title: &str, palette: &Palette) -> Line<'static> {
    line(title, Role::Text, palette).bold()
}

/// Pushes what has been drawn into the background.
pub struct Fade<'a>(pub &'a Palette);

impl Widget for Fade<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for at in area.positions() {
            let cell = &mut buffer[at];
            if is_under_picture(cell) {
                continue;
            }
            (cell.fg, cell.bg) = (self.0.faded(cell.fg), self.0.faded(cell.bg));
            // Dimming only the ink of a block glyph would give a shape a ragged edge.
            let is_block = cell.symbol().starts_with(|glyph| ('▀'..='▟').contains(&glyph));
            cell.modifier.remove(Modifier::BOLD);
            cell.modifier.set(Modifier::DIM, !is_block);
        }
    }
}
