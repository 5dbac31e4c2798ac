//! Turns a mouse, a pen or a finger into the app's mouse.

use ratatui::layout::{Position, Rect};
use web_sys::{PointerEvent, WheelEvent};

use super::gesture::Touch;
use super::host::Host;
use crate::ui::input::event::{Input, Mouse};

/// A finger that misses everything still presses what lies within this many CSS pixels.
const FINGER_REACH: f64 = 24.0;
/// A finger that moves up or down by this many CSS pixels turns the wheel by one step.
const SWIPE_STEP: f64 = 32.0;
/// A touchpad reports small movements, of which this many CSS pixels make one step of the wheel.
const WHEEL_STEP: f64 = 50.0;
/// The pointer is sent here when a finger lifts, so that nothing stays lit under it.
const NOWHERE: Position = Position::new(u16::MAX, u16::MAX);

impl Host {
    fn cell_of(&self, event: &web_sys::MouseEvent) -> Position {
        self.stage.cell_at(event.client_x().into(), event.client_y().into())
    }

    pub fn pointer_down(&mut self, event: &PointerEvent) {
        let mut cell = self.cell_of(event);
        if event.pointer_type() == "touch" {
            let reach = FINGER_REACH / self.stage.column_width();
            cell = nearest_target(cell, self.session.app.targets(), reach).unwrap_or(cell);
            self.pointer.touch =
                Some(Touch { cell, y: event.client_y().into(), has_swiped: false });
        }
        self.send(Input::Mouse(Mouse::Press, cell));
    }

    pub fn pointer_move(&mut self, event: &PointerEvent) {
        let Some(touch) = &mut self.pointer.touch else {
            return self.send(Input::Mouse(Mouse::Move, self.cell_of(event)));
        };
        let moved = f64::from(event.client_y()) - touch.y;
        if moved.abs() >= SWIPE_STEP {
            touch.y += moved;
            touch.has_swiped = true;
            let turn = if moved < 0.0 { Mouse::WheelDown } else { Mouse::WheelUp };
            let input = Input::Mouse(turn, touch.cell);
            self.send(input);
        }
    }

    pub fn pointer_up(&mut self, event: &PointerEvent) {
        self.pointer.has_clicked = true;
        let Some(touch) = self.pointer.touch.take() else {
            return self.send(Input::Mouse(Mouse::Release, self.cell_of(event)));
        };
        let cell = if touch.has_swiped { NOWHERE } else { touch.cell };
        self.send(Input::Mouse(Mouse::Release, cell));
        self.send(Input::Mouse(Mouse::Move, NOWHERE));
    }

    /// Takes back a press that the browser has made into a gesture of its own.
    pub fn pointer_cancel(&mut self) {
        self.pointer.touch = None;
        self.send(Input::Mouse(Mouse::Release, NOWHERE));
    }

    pub fn turn_wheel(&mut self, event: &WheelEvent) {
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        self.pointer.wheel += event.delta_y() * if is_in_pixels { 1.0 } else { WHEEL_STEP };
        if self.pointer.wheel.abs() >= WHEEL_STEP {
            let turn = if self.pointer.wheel > 0.0 { Mouse::WheelDown } else { Mouse::WheelUp };
            self.pointer.wheel = 0.0;
            self.send(Input::Mouse(turn, self.cell_of(event)));
        }
    }
}

/// Returns the nearest cell that takes a click, if one is within `reach` columns.
fn nearest_target(cell: Position, targets: &[Rect], reach: f64) -> Option<Position> {
    let nearest_in = |target: &Rect| {
        let x = cell.x.clamp(target.left(), target.right().saturating_sub(1).max(target.left()));
        let y = cell.y.clamp(target.top(), target.bottom().saturating_sub(1).max(target.top()));
        Position::new(x, y)
    };
    // A row is as tall as two columns are wide.
    let distance = |other: &Position| {
        f64::from(other.x.abs_diff(cell.x)).hypot(2.0 * f64::from(other.y.abs_diff(cell.y)))
    };
    let nearest =
        targets.iter().map(nearest_in).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    (distance(&nearest) <= reach).then_some(nearest)
}
