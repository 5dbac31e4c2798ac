//! The result of placing a tree of components: the picture, and where the mouse and the focus can
//! go. It has nothing to do with the web page.

use ratatui::layout::{Position, Rect};

use super::scale::Scale;
use crate::scene::{Kind, Region, Scene};
use crate::ui::outline::Content;

/// A number that stands for a screen's message, so that components need not know its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub usize);

/// Some of the terminal's cells in which the mouse does something.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub area: Rect,
    pub click: Action,
    /// What the wheel does when it is turned down, and when it is turned up.
    pub wheel: Option<[Action; 2]>,
}

/// Everything that one pass over a tree produces.
///
/// Components give places on the scene's grid. What is kept here for the mouse and the cursor is
/// in the terminal's own cells. The two differ when a picture in pixels is magnified to fill a
/// large window.
pub struct Page {
    pub scale: Scale,
    pub scene: Scene,
    pub targets: Vec<Target>,
    /// The controls that have been placed, each as the action that presses it and its cells.
    pub controls: Vec<(Action, Rect)>,
    /// The place of the terminal's cursor while no control has the focus. The "board" is a view's
    /// main content, such as the pegs, the reels, a chart or a table.
    pub main_cursor: Option<Position>,
    /// The place of the terminal's cursor, if the focus is on one of this page's controls.
    pub control_cursor: Option<Position>,
    /// What has been placed, in words for a screen reader. It is `None` unless the host wants an
    /// [`Outline`](crate::ui::outline::Outline).
    pub contents: Option<Vec<Content>>,
    pointer: Option<Position>,
}

impl Page {
    pub fn new(scene: Scene, scale: Scale, pointer: Option<Position>) -> Self {
        Self {
            scale,
            scene,
            targets: Vec::new(),
            controls: Vec::new(),
            main_cursor: None,
            control_cursor: None,
            contents: None,
            pointer,
        }
    }

    pub fn add(&mut self, place: impl Into<Region>, kind: impl Into<Kind>) {
        self.scene.add(place, kind);
    }

    /// Adds something to the outline. It is worked out only if the host wants one.
    pub fn describe(&mut self, content: impl FnOnce(&Scene) -> Content) {
        if let Some(contents) = &mut self.contents {
            contents.push(content(&self.scene));
        }
    }

    pub fn on_click(&mut self, cells: Rect, click: Action) {
        self.on_mouse(cells, click, None);
    }

    /// Sets what a click does in some cells, and what the wheel does there.
    pub fn on_mouse(&mut self, cells: Rect, click: Action, wheel: Option<[Action; 2]>) {
        if !cells.is_empty() {
            let area = self.scene.cells_in_window(cells);
            self.targets.push(Target { area, click, wheel });
        }
    }

    pub fn is_under_pointer(&self, cells: Rect) -> bool {
        self.pointer.is_some_and(|at| self.scene.cells_in_window(cells).contains(at))
    }

    /// Notes that a control has a place here, so that it needs none on the bottom bar.
    pub fn note_control(&mut self, press: Action, cells: Rect) {
        self.controls.push((press, self.scene.cells_in_window(cells)));
    }

    pub fn set_main_cursor(&mut self, at: Position) {
        self.main_cursor = Some(self.cell_in_window(at));
    }

    pub fn set_control_cursor(&mut self, at: Position) {
        self.control_cursor = Some(self.cell_in_window(at));
    }

    fn cell_in_window(&self, at: Position) -> Position {
        self.scene.cells_in_window(Rect::new(at.x, at.y, 1, 1)).as_position()
    }
}
