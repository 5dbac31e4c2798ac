//! Controls one under another, with their arrows in line.

use ratatui::layout::{Margin, Rect};

use super::control::Control;
use crate::scene::{Role, Words};
use crate::ui::layout::{Component, Node, Page, Room, Span};
use crate::wording::signs;

/// The columns that are kept for a dial's value, unless the list asks for another width.
const USUAL_VALUE: u16 = 6;

/// The height of a pill, which is the rounded background of a control in a roomy list.
const PILL_ROWS: u16 = 3;

/// A pill has a column more at each end than a line does.
const PILL_EDGES: u16 = 2;

/// A list that scrolls shows at least one control, with a mark above and below it.
const FEWEST_SCROLLED_ROWS: u16 = 3;

/// A list of buttons and dials. If it has too few rows, it scrolls to keep the focus in view.
pub struct ControlList {
    controls: Vec<Control>,
    /// The most rows that each control takes.
    tallest: u16,
    /// Values have at least this much room if possible, so that the arrows stay put as they change.
    usual_value: u16,
}

impl ControlList {
    pub fn new(controls: impl IntoIterator<Item = Control>) -> Self {
        Self { controls: controls.into_iter().collect(), tallest: 1, usual_value: USUAL_VALUE }
    }

    /// Keeps room for values of this width.
    pub fn values_of(self, usual_value: u16) -> Self {
        Self { usual_value, ..self }
    }

    /// Puts each control on a pill of its own, where there is room.
    pub fn on_pills(self) -> Self {
        Self { tallest: PILL_ROWS, ..self }
    }

    /// Leaves a row between the controls, where there is room.
    pub fn spaced(self) -> Self {
        Self { tallest: 2, ..self }
    }

    pub fn node<'a>(self) -> Node<'a> {
        let is_shown = !self.controls.is_empty();
        Node::from(self).only_if(is_shown)
    }

    fn count(&self) -> u16 {
        self.controls.len() as u16
    }

    fn widest_value(&self) -> u16 {
        self.controls.iter().map(Control::value_width).max().unwrap_or(0)
    }

    /// Returns the columns between a dial's arrows. The dials share one width where all fit it.
    fn between_arrows(&self, control: &Control, columns: u16) -> u16 {
        let widest = self.widest_value();
        let dials = || self.controls.iter().filter(|control| control.dial.is_some());
        let suits_all =
            |&between: &u16| dials().all(|dial| dial.width_with(between).natural <= columns);
        let narrowest_shared = widest + 2;
        let widest_shared = widest.max(self.usual_value) + 2;
        if let Some(shared) = (narrowest_shared..=widest_shared).rev().find(suits_all) {
            return shared;
        }
        let spaced = control.value_width() + 2;
        let can_be_spaced = control.width_with(spaced).natural <= columns;
        if can_be_spaced { spaced } else { control.value_width() }
    }

    /// Draws the controls that fit, between marks that count those above and below them.
    fn place_scrolled(&self, area: Rect, page: &mut Page) {
        let focused = self.controls.iter().position(|control| control.has_focus).unwrap_or(0);
        let fitting = usize::from(area.height.saturating_sub(2).max(1));
        let first = (focused + 1).saturating_sub(fitting).min(self.controls.len() - fitting);
        let (above, rest) = self.controls.split_at(first);
        let (shown, below) = rest.split_at(fitting);
        let line = |index: usize| Rect { y: area.y + index as u16, height: 1, ..area };
        scroll_mark(line(0), signs::more_above(above.len()), above.last(), page);
        for (index, control) in shown.iter().enumerate() {
            control.draw(line(index + 1), self.between_arrows(control, area.width), page);
        }
        scroll_mark(line(fitting + 1), signs::more_below(below.len()), below.first(), page);
    }
}

/// Draws the mark for controls that are out of view, if there are any. A click on it brings the
/// next control into view.
fn scroll_mark(row: Rect, text: String, next: Option<&Control>, page: &mut Page) {
    let Some(next) = next else { return };
    page.add(row.inner(Margin::new(1, 0)), Words::new(text, Role::Muted).left());
    if let Some(take_focus) = next.take_focus {
        page.on_click(row, take_focus);
    }
}

impl Component for ControlList {
    fn width(&self, _room: Room) -> Span {
        let between = self.widest_value().max(self.usual_value) + 2;
        let width = |control: &Control| {
            let smallest = control.width_with(control.value_width()).smallest;
            Span::new(smallest, control.width_with(between).natural, u16::MAX)
        };
        self.controls.iter().map(width).fold(Span::default(), Span::alongside)
    }

    fn height(&self, _room: Room) -> Span {
        let count = self.count();
        let natural = if self.tallest == PILL_ROWS { count * PILL_ROWS } else { count };
        let smallest = if count <= FEWEST_SCROLLED_ROWS + 1 { count } else { FEWEST_SCROLLED_ROWS };
        Span::new(smallest, natural, count * self.tallest)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        if area.height < self.count() {
            self.place_scrolled(area, page);
            return;
        }
        let pitch = (area.height / self.count()).min(self.tallest);
        let fits_pill = |control: &Control| {
            control.width_with(control.value_width()).natural + PILL_EDGES <= area.width
        };
        let has_pills = pitch == PILL_ROWS && self.controls.iter().all(fits_pill);
        let height = if has_pills { PILL_ROWS } else { 1 };
        let columns = if has_pills { area.width - PILL_EDGES } else { area.width };
        // Pills stand over the main button, so any spare rows are left above them.
        let is_over_button = self.tallest == PILL_ROWS;
        let spare = if is_over_button { area.height - pitch * self.count() } else { 0 };
        for (index, control) in (0..).zip(&self.controls) {
            let cells = Rect { y: area.y + spare + index * pitch, height, ..area };
            control.draw(cells, self.between_arrows(control, columns), page);
        }
    }
}
