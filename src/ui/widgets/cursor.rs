//! Keeps the terminal's cursor from hiding a character.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Position;
use ratatui::style::Modifier;

/// Returns the blank cell that is nearest to a position in its row. A tie goes to the left.
///
/// An underlined letter is the caret of a text field, so the cursor stays on that.
pub fn nearest_blank(buffer: &Buffer, at: Position) -> Position {
    if buffer.cell(at).is_some_and(|cell| cell.modifier.contains(Modifier::UNDERLINED)) {
        return at;
    }
    let is_blank = |&x: &u16| {
        let is_space = buffer.cell((x, at.y)).is_some_and(|cell| cell.symbol() == " ");
        let before = x.checked_sub(1).and_then(|x| buffer.cell((x, at.y)));
        let is_half_of_a_letter = before.is_some_and(|cell| cell.cell_width() > 1);
        is_space && !is_half_of_a_letter
    };
    let blanks = (buffer.area.left()..buffer.area.right()).filter(is_blank);
    let x = blanks.min_by_key(|x| x.abs_diff(at.x));
    Position { x: x.unwrap_or(at.x), ..at }
}
