//! Draws a button, a dial or a hint as one line of words.

use ratatui::layout::{Margin, Position, Rect};

use crate::scene::{Attention, Kind, Region, Role, Side, Words, shortened, width};
use crate::ui::layout::{Action, Component, Node, Page, Room, Span, first_that_fits, row};

/// The cell at each end of a control, which holds a bracket while it has the focus.
const ENDS: Margin = Margin::new(1, 0);

/// A label is cut no shorter than this.
const SHORTEST_LABEL: u16 = 6;

/// A value with an arrow on each side.
#[derive(Clone, Debug)]
pub struct Dial {
    pub value: String,
    pub down: Action,
    pub up: Action,
}

/// One thing that the player can do on a screen (a `Binding`), as the components see it.
#[derive(Clone, Debug)]
pub struct Control {
    pub label: String,
    /// The name of the control's keys, which is written before a button's label.
    pub keys: String,
    pub dial: Option<Dial>,
    /// The action that presses the control. A hint has none, since it only names a key.
    pub press: Option<Action>,
    /// The action that gives the control the focus, which scrolls it into view.
    pub take_focus: Option<Action>,
    pub has_focus: bool,
    /// The colour behind the control, if it should look like a key on a keyboard.
    pub fill: Option<Role>,
}

/// Returns a row of buttons in the middle of a dialog. They close up when room is short.
pub fn button_row<'a>(controls: impl IntoIterator<Item = Control>) -> Node<'a> {
    let filled = |control| Node::from(Control { fill: Some(Role::Tile), ..control });
    let buttons: Vec<Node> = controls.into_iter().map(filled).collect();
    let whole = |button: &Node<'a>| button.clone().leading();
    let row_with_gap = |gap| row(buttons.iter().map(whole)).gap(gap).node();
    first_that_fits([row_with_gap(1), row_with_gap(0)])
}

impl Control {
    pub fn without_keys(self) -> Self {
        Self { keys: String::new(), ..self }
    }

    pub(super) fn value_width(&self) -> u16 {
        self.dial.as_ref().map_or(0, |dial| width(&dial.value))
    }

    /// Returns the control's width. A dial is given this many columns between its arrows.
    pub(super) fn width_with(&self, between_arrows: u16) -> Span {
        // One blank column follows the label, and each arrow takes one.
        const GAP_AND_ARROWS: u16 = 3;
        let beside_label = if self.dial.is_some() {
            between_arrows + GAP_AND_ARROWS
        } else {
            match width(&self.keys) {
                0 => 0,
                keys_width => keys_width + 1,
            }
        };
        Span::up_to(SHORTEST_LABEL, width(&self.label)).plus(beside_label + 2 * ENDS.horizontal)
    }

    /// Returns the width at which nothing is cut, and a dial's value has a space on each side.
    pub fn natural_width(&self) -> u16 {
        self.width_with(self.value_width() + 2).natural
    }

    /// Returns whether the control has the focus, is under the pointer, or neither.
    pub(super) fn attention(&self, area: Rect, page: &Page) -> Attention {
        if self.has_focus {
            Attention::Focus
        } else if self.press.is_some() && page.is_under_pointer(area) {
            Attention::Hover
        } else {
            Attention::None
        }
    }

    /// Tells the page that the control is in this area, with the cursor's place beside it.
    pub(super) fn note_place(&self, area: Rect, cursor: Position, page: &mut Page) {
        if let Some(press) = self.press {
            page.note_control(press, area);
        }
        if self.has_focus {
            page.set_control_cursor(cursor);
        }
    }

    /// Draws the control in one row, or on a rounded background (a pill) if the area is taller.
    pub(super) fn draw(&self, area: Rect, between_arrows: u16, page: &mut Page) {
        let attention = self.attention(area, page);
        let is_pill = area.height > 1;
        if is_pill || attention != Attention::None {
            page.add(area, Kind::Pill(attention));
        } else if let Some(fill) = self.fill {
            page.add(area, Kind::Highlight(fill));
        }
        let row = Region::from(area).text_row().cells();
        self.note_place(area, row.as_position(), page);
        let line = if is_pill { row.inner(ENDS).inner(ENDS) } else { row.inner(ENDS) };
        let pen = ControlPen { attention, is_pill };
        match (&self.dial, self.press) {
            (Some(dial), Some(press)) => {
                let parts = DialParts::new(line, between_arrows);
                self.draw_dial(dial, &parts, pen, page);
                parts.add_targets(area, dial, press, page);
            }
            (_, press) => {
                self.draw_button(line, pen, page);
                if let Some(press) = press {
                    page.on_click(area, press);
                }
            }
        }
    }

    fn draw_button(&self, mut line: Rect, pen: ControlPen, page: &mut Page) {
        let role = if self.press.is_some() { Role::Text } else { Role::Muted };
        if pen.is_pill {
            pen.write(line, pen.words(&self.label, role).bold(), page);
            return;
        }
        if !self.keys.is_empty() {
            let keys = Rect { width: width(&self.keys), ..line };
            pen.write(keys, pen.words(&self.keys, Role::Gold).bold().left(), page);
            line.x = keys.right() + 1;
            line.width = line.width.saturating_sub(keys.width + 1);
        }
        let mut label = pen.words(&self.label, role).left();
        label.is_underlined = pen.attention == Attention::Hover;
        pen.write(line, label, page);
    }

    fn draw_dial(&self, dial: &Dial, parts: &DialParts, pen: ControlPen, page: &mut Page) {
        pen.write(parts.label, pen.words(&self.label, Role::Muted).left(), page);
        page.add(parts.down, Kind::Arrow { side: Side::Left, attention: pen.attention });
        let mut value = pen.words(&dial.value, Role::Text).bold();
        value.is_underlined = pen.attention == Attention::Hover;
        pen.write(parts.value, value, page);
        page.add(parts.up, Kind::Arrow { side: Side::Right, attention: pen.attention });
    }
}

/// The style in which the words of one control are written.
#[derive(Clone, Copy)]
struct ControlPen {
    attention: Attention,
    is_pill: bool,
}

impl ControlPen {
    fn words(self, text: &str, role: Role) -> Words {
        match self.attention {
            Attention::Focus => Words::on(text, Role::Gold),
            Attention::None | Attention::Hover => Words::new(text, role),
        }
    }

    fn write(self, cells: Rect, mut words: Words, page: &mut Page) {
        // In pixels, a pill has the height for slightly larger type.
        let taller = if self.is_pill && page.scale.resolution.is_smooth() { 0.2 } else { 0.0 };
        words.text = shortened(&words.text, cells.width);
        page.add(Region::from(cells).inset(0.0, -taller), words);
    }
}

/// The cells of a dial, from left to right.
struct DialParts {
    label: Rect,
    down: Rect,
    value: Rect,
    up: Rect,
}

impl DialParts {
    fn new(line: Rect, between_arrows: u16) -> Self {
        let mut rest = Region::from(line);
        let up = rest.take_right(1.0).cells();
        let value = rest.take_right(between_arrows.into()).cells();
        let down = rest.take_right(1.0).cells();
        rest.take_right(1.0);
        Self { label: rest.cells(), down, value, up }
    }

    /// Adds the cells that take clicks. An arrow is only one cell wide, so it also takes clicks in
    /// the blank cell on each side.
    fn add_targets(&self, area: Rect, dial: &Dial, press: Action, page: &mut Page) {
        // This is 1 if the value has a blank cell on each side, which it gives up to the arrows.
        let spare = u16::from(self.value.width >= width(&dial.value) + 2);
        let value_left = self.value.x + spare;
        let value_right = self.value.right() - spare;
        let targets = [
            (area.x, self.label.right(), press),
            (self.label.right(), value_left, dial.down),
            (value_left, value_right, press),
            (value_right, area.right(), dial.up),
        ];
        for (left, right, click) in targets {
            let cells = Rect { x: left, width: right.saturating_sub(left), ..area };
            page.on_mouse(cells, click, Some([dial.down, dial.up]));
        }
    }
}

/// By itself, a control is exactly as wide as its words.
impl Component for Control {
    fn width(&self, _room: Room) -> Span {
        Span::exactly(self.natural_width())
    }

    fn height(&self, _room: Room) -> Span {
        Span::exactly(1)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let row = Region::from(area).text_row().cells();
        self.draw(row, self.value_width() + 2, page);
    }
}
