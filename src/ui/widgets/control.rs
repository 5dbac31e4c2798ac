//! A button, a dial or a hint in one row of text.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::scene::{Attention, Palette, Role, width};
use crate::ui::input::bindings::{Binding, Control};

const ARROW_WIDTH: u16 = 3;
const USUAL_VALUE: u16 = 6;

/// The columns that a [`ControlRow`] needs.
pub fn control_width<M: Copy>(binding: &Binding<M>) -> u16 {
    let parts = match &binding.control {
        Control::Dial { value, .. } => width(value) + 2 * ARROW_WIDTH,
        Control::Button(_) | Control::Keys => match width(&binding.keys_name()) {
            0 => 1,
            keys => keys + 2,
        },
    };
    1 + width(&binding.label) + parts
}

/// The cells of a dial, from left to right.
pub struct DialParts {
    pub label: Rect,
    pub down: Rect,
    pub value: Rect,
    pub up: Rect,
}

impl DialParts {
    pub fn new<M: Copy>(area: Rect, binding: &Binding<M>) -> Self {
        let value = match &binding.control {
            Control::Dial { value, .. } => width(value),
            Control::Button(_) | Control::Keys => 0,
        };
        // A taller dial has larger letters.
        let scale = f32::from(area.width) / f32::from(control_width(binding));
        let scale = scale.min(f32::from(area.height) / 3.0).max(1.0);
        // Tall dials stand one over another, so their arrows are lined up.
        let spare =
            area.width.saturating_sub(((f32::from(control_width(binding)) + 1.0) * scale) as u16);
        let value = if area.height > 2 { value.max(USUAL_VALUE.min(value + spare)) } else { value };
        let mut rest = area;
        let mut take_right = |columns: u16| {
            let width = ((f32::from(columns) * scale) as u16).min(rest.width);
            rest.width -= width;
            Rect { x: rest.right(), width, ..rest }
        };
        let up = take_right(ARROW_WIDTH);
        let value = take_right(value.min(area.width.saturating_sub(2 * ARROW_WIDTH + 1)));
        let down = take_right(ARROW_WIDTH - u16::from(control_width(binding) > area.width));
        Self { label: rest, down, value, up }
    }

    /// Clear of the mark of the focus.
    pub fn label_text(&self) -> Rect {
        let margin = self.label.height.div_ceil(2).min(self.label.width);
        Rect { x: self.label.x + margin, width: self.label.width - margin, ..self.label }
    }
}

/// Brackets show the focus, as well as a fill.
pub struct ControlRow<'a, M> {
    pub binding: &'a Binding<M>,
    pub attention: Attention,
    pub paper: Role,
    pub palette: &'a Palette,
}

impl<M: Copy> ControlRow<'_, M> {
    fn style(&self, ink: Role) -> Style {
        match self.attention {
            Attention::Focus => self.palette.style(Role::Shadow, Role::Gold),
            Attention::None | Attention::Hover => self.palette.style(ink, self.paper),
        }
    }

    /// For the part that a click presses.
    fn pressable(&self, ink: Role) -> Style {
        if self.attention == Attention::Hover {
            self.style(ink).underlined()
        } else {
            self.style(ink)
        }
    }
}

impl<M: Copy> Widget for ControlRow<'_, M> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (binding, accent) = (self.binding, self.style(Role::Gold).bold());
        buffer.set_style(area, self.style(Role::Text));
        if self.attention == Attention::Focus {
            Line::from("[").render(area, buffer);
            Line::from("]").right_aligned().render(area, buffer);
        }
        let words = match &binding.control {
            Control::Dial { value, .. } => {
                let parts = DialParts::new(area, binding);
                Span::styled(&binding.label, self.style(Role::Muted))
                    .render(parts.label_text(), buffer);
                Span::styled("◄", accent).into_centered_line().render(parts.down, buffer);
                Span::styled(value, self.pressable(Role::Text).bold()).render(parts.value, buffer);
                return Span::styled("►", accent).into_centered_line().render(parts.up, buffer);
            }
            Control::Button(_) => self.pressable(Role::Text),
            Control::Keys => self.style(Role::Muted),
        };
        let keys = binding.keys_name();
        let gap = if keys.is_empty() { "" } else { " " };
        let line = [Span::styled(keys, accent), gap.into(), Span::styled(&binding.label, words)];
        Line::from_iter(line).render(area.inner(Margin::new(1, 0)), buffer);
    }
}
