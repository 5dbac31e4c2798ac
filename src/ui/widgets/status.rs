//! The status line, and the words for a window that is too small.

use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Padding, Paragraph};

use crate::scene::{Palette, Role, wrap};
use crate::ui::context::Status;

/// A long path in a notice may need this many.
const MOST_ROWS: usize = 5;

/// One line, or more if it needs them.
pub fn lines(status: &Status, columns: u16) -> Vec<String> {
    let mut lines = wrap(&status.text, columns.saturating_sub(2));
    if lines.len() > MOST_ROWS {
        lines.truncate(MOST_ROWS);
        lines[MOST_ROWS - 1].pop();
        lines[MOST_ROWS - 1].push('…');
    }
    lines
}

pub fn paragraph(status: &Status, columns: u16, palette: &Palette) -> Paragraph<'static> {
    Paragraph::new(Text::from_iter(lines(status, columns)))
        .style(palette.style(status.role, Role::Ground).bold())
        .block(Block::new().padding(Padding::horizontal(1)))
}

/// The words, and where they go.
pub fn too_small(window: Rect, smallest: Size) -> (Text<'static>, Rect) {
    let words = crate::wording::status::too_small(
        (smallest.width, smallest.height),
        (window.width, window.height),
    );
    let text = Text::from_iter(wrap(&words, window.width).into_iter().map(Line::from)).centered();
    let rows = Constraint::Length(text.height() as u16);
    (text, window.centered_vertically(rows))
}
