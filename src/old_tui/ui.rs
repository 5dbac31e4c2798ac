//! One frame in the making. Drawing a control also records where it can be clicked.

use std::ops::{Deref, DerefMut};

use super::action::{Action, Dial};
use super::bindings::{Binding, Control};
use super::focus::Focus;
use super::paint::{Area, Canvas, Look, Pen, Role, width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub area: Area,
    pub action: Action,
    /// What the wheel turns here.
    pub wheel: Option<Dial>,
}

pub struct Ui {
    canvas: Canvas,
    /// Of the view being drawn.
    pub bindings: Vec<Binding>,
    pub focus: Focus,
    /// Whether the view being drawn is the one that takes input.
    pub active: bool,
    pub hover: Option<Action>,
    pub targets: Vec<Target>,
    /// The controls that have been drawn, which the bar need not repeat.
    pub placed: Vec<Action>,
    /// The cell on which the terminal's own cursor rests.
    pub cursor: Option<(i32, i32)>,
}

impl Deref for Ui {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        &self.canvas
    }
}

impl DerefMut for Ui {
    fn deref_mut(&mut self) -> &mut Canvas {
        &mut self.canvas
    }
}

impl Ui {
    pub fn new(look: Look) -> Self {
        let canvas = Canvas::new(look);
        Self {
            canvas,
            bindings: Vec::new(),
            focus: None,
            active: true,
            hover: None,
            targets: Vec::new(),
            placed: Vec::new(),
            cursor: None,
        }
    }

    /// Starts on a view. Whatever was drawn before it can no longer be clicked.
    pub fn begin(&mut self, bindings: Vec<Binding>, focus: Focus, active: bool) {
        (self.bindings, self.focus, self.active, self.cursor) = (bindings, focus, active, None);
        self.targets.clear();
        self.placed.clear();
    }

    pub fn target(&mut self, area: Area, action: Action, wheel: Option<Dial>) {
        if !area.is_empty() {
            self.targets.push(Target { area, action, wheel });
        }
    }

    pub fn target_at(&self, x: i32, y: i32) -> Option<Target> {
        self.targets.iter().copied().find(|target| target.area.contains(x, y))
    }

    pub fn is_hovered(&self, action: Action) -> bool {
        self.active && self.hover == Some(action)
    }

    pub fn board_has_focus(&self) -> bool {
        self.active && self.focus.is_none()
    }

    /// Marks the board's own point of focus.
    pub fn board_cursor(&mut self, x: i32, row: i32) {
        if self.board_has_focus() {
            self.cursor = Some((x, row));
        }
    }

    /// Notes that a control is drawn with its label here, and returns whether it has the focus.
    pub fn place(&mut self, action: Action, label: Area) -> bool {
        if label.is_empty() {
            return false;
        }
        self.placed.push(action);
        let focused = self.active && self.focus == Some(action);
        if focused {
            self.cursor = Some((label.x, label.y));
        }
        focused
    }

    /// A row of text for a control: its keys, then some words. Brackets and a fill show the focus.
    pub fn button_row(&mut self, area: Area, action: Action, keys: &str, words: &str) {
        let (keys_pen, pen) = self.control_pens(area, action, Role::Text);
        self.target(area, action, None);
        self.keys_and_words(area, (keys, keys_pen), (words, pen));
    }

    /// Marks the focus or the hover, and returns the pens for a control's accent and its words.
    fn control_pens(&mut self, area: Area, action: Action, words: Role) -> (Pen, Pen) {
        if self.place(action, area.inset(1, 0)) {
            let ink = self.look.on(Role::Gold).bold();
            self.band(area, Role::Gold);
            self.glyph(area.x, area.y, '[', ink);
            self.glyph(area.right() - 1, area.y, ']', ink);
            return (ink, ink);
        }
        (Role::Gold.bold(), Pen { underlined: self.is_hovered(action), ..words.into() })
    }

    /// Draws one of the view's bindings in one row.
    pub fn control(&mut self, area: Area, binding: &Binding) {
        match (&binding.control, binding.action()) {
            (Control::Dial { dial, value, .. }, Some(action)) => {
                self.dial_row(area, action, *dial, &binding.label, value)
            }
            (_, Some(action)) => {
                self.button_row(area, action, &binding.keys_name(), &binding.label)
            }
            (_, None) => self.hint_row(area, &binding.keys_name(), &binding.label),
        }
    }

    /// Names keys that have no button.
    pub fn hint_row(&mut self, area: Area, keys: &str, words: &str) {
        self.keys_and_words(area, (keys, Role::Gold.bold()), (words, Role::Muted.into()));
    }

    fn keys_and_words(&mut self, area: Area, keys: (&str, Pen), words: (&str, Pen)) {
        let mut inside = area.inset(1, 0);
        let used = self.text(inside, keys.0, keys.1);
        inside.cut_left(used + i32::from(used > 0));
        self.text(inside, words.0, words.1);
    }

    /// Draws this dial, if the view has it.
    pub fn dial(&mut self, area: Area, dial: Dial) {
        if let Some(binding) =
            self.bindings.iter().find(|binding| binding.as_dial() == Some(dial)).cloned()
        {
            self.control(area, &binding);
        }
    }

    fn dial_row(&mut self, area: Area, action: Action, dial: Dial, label: &str, value: &str) {
        let (accent, pen) = self.control_pens(area, action, Role::Muted);
        let value_pen = if pen.role == Role::Muted {
            Pen { underlined: pen.underlined, ..Role::Text.bold() }
        } else {
            pen
        };
        let mut rest = area;
        let up = rest.cut_right(3);
        let shown = rest.cut_right(width(value).min(rest.w - 4));
        let down = rest.cut_right(3);
        rest.cut_left(1);
        self.text(rest, label, Pen { underlined: false, ..pen });
        self.text(shown, value, value_pen);
        for (arrow, glyph, up) in [(down, "◄", false), (up, "►", true)] {
            self.centre(arrow, glyph, accent);
            self.target(arrow, Action::Turn(dial, up), Some(dial));
        }
        self.target(shown, action, Some(dial));
        self.target(rest, action, Some(dial));
    }
}

/// The columns that [`Ui::control`] needs.
pub fn control_width(binding: &Binding) -> i32 {
    match &binding.control {
        Control::Dial { value, .. } => width(&binding.label) + width(value) + 7,
        _ => {
            [width(&binding.keys_name()), width(&binding.label)]
                .iter()
                .filter(|&&w| w > 0)
                .map(|w| w + 1)
                .sum::<i32>()
                + 1
        }
    }
}
