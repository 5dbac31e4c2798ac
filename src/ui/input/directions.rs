//! Moves the focus the way that an arrow points.

use ratatui::layout::Rect;

use super::event::Key;

/// Returns the control that an arrow key leads to from the control `from`. `controls` gives the
/// cells of each. At an edge of the window, the focus goes round to the other side.
pub fn neighbour<M: Clone + PartialEq>(controls: &[(M, Rect)], from: &M, arrow: Key) -> Option<M> {
    let &(_, start) = controls.iter().find(|(control, _)| control == from)?;
    let is_sideways = matches!(arrow, Key::Left | Key::Right);
    let sign = if matches!(arrow, Key::Right | Key::Down) { 1 } else { -1 };
    let middle = |cells: Rect| i32::from(cells.left() + cells.right());
    let others = controls.iter().filter(|(control, cells)| {
        let is_level = cells.top() < start.bottom() && start.top() < cells.bottom();
        control != from && is_level == is_sideways
    });
    let distance = |&&(_, cells): &&(M, Rect)| {
        let across = middle(cells) - middle(start);
        let down = i32::from(cells.y) - i32::from(start.y);
        let ahead = sign * if is_sideways { across } else { down };
        // The nearest control ahead comes first. With none ahead, the furthest behind does.
        (ahead < 0, ahead, across.abs())
    };
    others.min_by_key(distance).map(|(control, _)| control.clone())
}
