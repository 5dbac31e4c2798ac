//! What a view shows, as plain facts. A host can give these to a screen reader, which cannot make
//! sense of the picture. All areas are in the window's cells.

use ratatui::layout::Rect;

/// The words, tables and controls of the view on top.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    pub title: &'static str,
    pub is_dialog: bool,
    /// What the keys do on the board, if the view has a board that can take the focus.
    pub board_keys: Option<Vec<String>>,
    /// Everything that is not a control, in the order in which it was placed.
    pub contents: Vec<Content>,
    /// The controls, in the order of the Tab key.
    pub controls: Vec<ControlOutline>,
    /// The position in `controls` of the one with the focus. `None` stands for the board.
    pub focus: Option<usize>,
    /// Whether the Tab key works the board at present, and does not move the focus.
    pub is_picking: bool,
}

/// A button or a dial.
#[derive(Clone, Debug, PartialEq)]
pub struct ControlOutline {
    /// Its position among the view's bindings, by which it is pressed or given the focus.
    pub binding: usize,
    pub label: String,
    /// A dial has a value, and a button has none.
    pub value: Option<String>,
    /// It is `None` for a control that shows only while it has the focus.
    pub area: Option<Rect>,
}

/// Something on show that is not a control.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Text(String),
    /// It has all its rows, including any that are scrolled out of view.
    Table {
        headings: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    Toggle(Toggle),
    Field(FieldOutline),
}

/// A part of a board that a click switches on or off, such as a number in Keno.
#[derive(Clone, Debug, PartialEq)]
pub struct Toggle {
    pub label: String,
    pub is_on: bool,
    /// Whether the keys are on it while the board has the focus.
    pub has_cursor: bool,
    pub area: Rect,
}

/// A box that is being typed into.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldOutline {
    pub label: String,
    pub text: String,
    pub kind: FieldKind,
    pub area: Rect,
}

/// What is typed into a box, which decides the keyboard that a phone shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    Digits,
    Decimal,
    Words,
    Secret,
}
