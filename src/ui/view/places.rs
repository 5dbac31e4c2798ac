//! Where a view wants its controls, and what else in it can be clicked.

use ratatui::layout::{Position, Rect};

use crate::scene::Attention;

/// How some controls share an area, and how they look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Lines of text, one under another.
    Rows,
    /// Text, side by side in the middle.
    Buttons,
    /// In the picture: one under another, side by side as tightly as can be, or evenly side by side.
    Pills,
    PillStrip,
    Signs,
    /// The one large button.
    Large,
    /// The view draws it. The terminal's cursor rests here while it has the focus.
    Own(Position),
}

pub struct Group<M> {
    pub area: Rect,
    pub shape: Shape,
    /// Each names the binding that sends it.
    pub controls: Vec<M>,
}

#[derive(Clone, Copy, Debug)]
pub struct Target<M> {
    pub area: Rect,
    pub click: M,
    /// What the wheel sends here: down, then up.
    pub wheel: Option<[M; 2]>,
}

pub struct Places<M> {
    pub groups: Vec<Group<M>>,
    pub targets: Vec<Target<M>>,
    /// Where the terminal's cursor rests while the board has the focus.
    pub cursor: Option<Position>,
}

impl<M> Default for Places<M> {
    fn default() -> Self {
        Self { groups: Vec::new(), targets: Vec::new(), cursor: None }
    }
}

impl<M> Places<M> {
    pub fn controls(
        mut self,
        area: Rect,
        shape: Shape,
        controls: impl IntoIterator<Item = M>,
    ) -> Self {
        self.groups.push(Group { area, shape, controls: controls.into_iter().collect() });
        self
    }

    pub fn target(mut self, area: Rect, click: M, wheel: Option<[M; 2]>) -> Self {
        self.targets.push(Target { area, click, wheel });
        self
    }

    pub fn cursor(self, at: Position) -> Self {
        Self { cursor: Some(at), ..self }
    }
}

/// What the keyboard and the mouse are on.
#[derive(Clone, Copy, Debug)]
pub struct Focus<M> {
    /// False while something covers the view.
    pub on_top: bool,
    pub on_board: bool,
    pub control: Option<M>,
    pub hover: Option<M>,
}

impl<M: Copy + PartialEq> Focus<M> {
    pub fn on(&self, message: M) -> Attention {
        if self.control == Some(message) {
            Attention::Focus
        } else if self.hover == Some(message) {
            Attention::Hover
        } else {
            Attention::None
        }
    }
}
