//! What is remembered of a mouse or a finger between one event and the next.

use ratatui::layout::Position;

/// What the pointer is in the middle of.
#[derive(Default)]
pub struct Pointer {
    pub touch: Option<Touch>,
    /// How far the wheel has turned since its last step.
    pub wheel: f64,
    /// Whether the browser's next click belongs to a press that has been handled already.
    pub has_clicked: bool,
}

/// A finger that is on the screen.
pub struct Touch {
    pub cell: Position,
    /// How far down the window it came down, or last turned the wheel.
    pub y: f64,
    pub has_swiped: bool,
}
