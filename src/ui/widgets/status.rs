//! The status line, and the words for a window that is too small.

use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Padding, Paragraph};

use crate::scene::{Palette, Role, wrap};
use crate::ui::context::Status;
use crate::wording;

/// The most rows that a status takes. A notice with a long path in it may need them all.
const MOST_ROWS: usize = 5;

/// Returns the status wrapped to a window's width. If it is too long, it ends with an ellipsis.
pub fn lines(status: &Status, columns: u16) -> Vec<String> {
    let mut lines = wrap(&status.text, columns.saturating_sub(2));
    if lines.len() > MOST_ROWS {
        lines.truncate(MOST_ROWS);
        lines[MOST_ROWS - 1].pop();
        lines[MOST_ROWS - 1].push('…');
    }
    lines
}

/// Returns the widget that shows a status.
pub fn paragraph(status: &Status, columns: u16, palette: &Palette) -> Paragraph<'static> {
    let text: Text = lines(status, columns).into_iter().collect();
    Paragraph::new(text)
        .style(palette.style(status.role, Role::Ground).bold())
        .block(Block::new().padding(Padding::horizontal(1)))
}

/// Returns the words that ask for a larger window, and the area in which they go.
pub fn too_small(window: Rect, smallest: Size, must_stay: bool) -> (Text<'static>, Rect) {
    let words = wording::status::too_small(
        (smallest.width, smallest.height),
        (window.width, window.height),
        must_stay,
    );
    let text: Text = wrap(&words, window.width).into_iter().map(Line::from).collect();
    let text = text.centered();
    let rows = Constraint::Length(text.height() as u16);
    (text, window.centered_vertically(rows))
}
