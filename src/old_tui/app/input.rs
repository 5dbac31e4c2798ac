//! Keys, clicks and pastes become actions.

use super::repeats::Repeats;
use super::{App, Request, Screen};
use crate::model::label::is_control;
use crate::old_tui::action::Action;
use crate::old_tui::bindings::lookup;
use crate::old_tui::event::{Input, Key, Mouse};
use crate::old_tui::focus::Outcome;
use crate::old_tui::view::Form;

/// More than any field holds.
const LONGEST_PASTE: usize = 120;
/// Far beyond any real window; a larger one is drawn in its corner.
const LARGEST: (u16, u16) = (1000, 400);

impl App {
    /// `arrived` is when the input came, which may be a little before the present.
    pub fn handle(&mut self, input: Input, arrived: f64) {
        self.world.key_held = false;
        match input {
            Input::Resize(columns, rows) => {
                self.size = (columns.min(LARGEST.0).into(), rows.min(LARGEST.1).into());
                self.stale = true;
            }
            Input::Key(key) => {
                self.world.key_held = self.repeats.is_held(key, arrived);
                self.key(key);
                self.world.last_input = self.world.time;
                self.stale = true;
            }
            Input::Mouse(mouse, x, y) => self.mouse(mouse, x, y),
            Input::Paste(text) => self.paste(&text),
        }
    }

    fn key(&mut self, key: Key) {
        let locked = matches!(&self.screen, Screen::Stall(stall) if stall.is_locked());
        match key {
            Key::Ctrl('c') if !locked => self.request = Some(Request::Quit),
            Key::Ctrl('z') if !locked => self.request = Some(Request::Suspend),
            // Nothing may be spent on a game that cannot be seen.
            _ if self.is_too_small() => {
                if key.unshifted() == Key::Char('q') && !self.is_stall() {
                    self.request = Some(Request::Quit);
                }
            }
            _ => self.dispatch(key),
        }
    }

    fn dispatch(&mut self, key: Key) {
        let presses_focus = self.focus.is_some()
            && matches!(key, Key::Enter | Key::SPACE)
            && self.top().form() == Form::Field;
        if self.top().takes(key) && !presses_focus {
            self.focus = None;
            self.act(Action::Key(key));
            return;
        }
        let bindings = self.bindings_of(self.top());
        let ring = self.ring(&bindings);
        match ring.press(key).or_else(|| lookup(&bindings, key).map(Outcome::Do)) {
            Some(Outcome::Move(focus)) => self.focus = focus,
            Some(Outcome::Do(action)) => {
                let used = self.act(action);
                if !used && key.is_arrow() && ring.focus().is_none() {
                    self.focus = ring.next();
                }
            }
            None if key.is_arrow() && key != Key::Up => self.focus = ring.next(),
            None => {}
        }
    }

    fn mouse(&mut self, mouse: Mouse, x: i32, y: i32) {
        // Motion comes in floods, and the next frame puts the hover right anyway.
        if self.stale && mouse != Mouse::Move {
            self.draw();
            self.stale = true;
        }
        let target = self.ui.target_at(x, y);
        let action = target.map(|target| target.action);
        self.pointer = Some((x, y));
        self.stale |= action != self.ui.hover;
        match (mouse, target.and_then(|target| target.wheel)) {
            (Mouse::Press, _) => self.pressed = action,
            // Sliding off before letting go takes the click back.
            (Mouse::Release, _) => {
                if let Some(action) = self.pressed.take().filter(|&pressed| Some(pressed) == action)
                {
                    self.click(action);
                }
            }
            (Mouse::WheelUp | Mouse::WheelDown, Some(dial)) => {
                self.click(Action::Turn(dial, mouse == Mouse::WheelUp))
            }
            _ => {}
        }
    }

    fn click(&mut self, action: Action) {
        if self.top().form().has_board() {
            self.focus = None;
        }
        self.repeats = Repeats::default();
        self.act(action);
        self.world.last_input = self.world.time;
    }

    fn paste(&mut self, text: &str) {
        if self.top().takes_paste() && !self.is_too_small() {
            for typed in text.trim().chars().take(LONGEST_PASTE) {
                if self.top().takes_paste() {
                    self.act(Action::Key(Key::Char(if is_control(typed) { ' ' } else { typed })));
                }
            }
        }
    }
}
