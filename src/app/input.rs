//! Keys, clicks, pastes and changes of size.

use ratatui::layout::{Position, Rect, Size};

use super::request::HostRequest;
use super::state::App;
use crate::cues::time::RealTime;
use crate::model::label::is_control;
use crate::model::number::narrow;
use crate::repeats::{Press, SLOWEST_REPEAT};
use crate::ui::input::event::{Input, Key, Mouse};
use crate::ui::view::Event;

/// More than any field holds.
const LONGEST_PASTE: usize = 120;

impl App {
    /// `arrived` is when the input came, which may be a little before the present.
    pub fn handle(&mut self, input: Input, arrived: RealTime) {
        self.cx.press = Press::Fresh;
        match input {
            Input::Resize(columns, rows) => {
                self.window = Rect::from(Size::new(columns, rows));
                self.stale = true;
            }
            Input::Key(key) => self.press(key, false, arrived),
            Input::Repeat(key) => self.press(key, true, arrived),
            // Wherever the mouse is, its button is the one switch.
            Input::Mouse(Mouse::Press, _) if self.is_scanning() => {
                self.press(Key::Enter, false, arrived)
            }
            Input::Mouse(..) if self.is_scanning() => {}
            Input::Mouse(Mouse::Press, _) if self.judge(None, arrived).is_none() => {}
            Input::Mouse(mouse, _) if self.wheel.is_spinning_freely(mouse, arrived) => {}
            Input::Mouse(mouse, at) => self.mouse(mouse, at),
            Input::Paste(text) => self.paste(&text),
            Input::Reply(reply) => {
                let look = |app: &Self| (app.possible(), app.medium(), app.wait_for_capabilities());
                let before = look(self);
                self.capabilities.learn(reply);
                self.stale |= before != look(self);
            }
        }
    }

    /// `None` for a press that comes within the player's own guard.
    fn judge(&mut self, key: Option<Key>, arrived: RealTime) -> Option<Press> {
        // They do the same thing, so taking turns with them is no new press.
        let key = if key == Some(Key::SPACE) { Some(Key::Enter) } else { key };
        let is_bounce = self.repeats.is_bounce(
            key,
            arrived,
            RealTime(self.cx.engine.settings().repeat_guard.seconds()),
        );
        Some(self.repeats.note(key, arrived)).filter(|_| !is_bounce)
    }

    fn press(&mut self, key: Key, is_repeat: bool, arrived: RealTime) {
        let key = key.typed().map_or(key, |typed| Key::Char(narrow(typed)));
        let Some(judged) = self.judge(Some(key), arrived) else { return };
        let press = match (is_repeat, self.capabilities.tells_repeats) {
            (true, _) => Press::Held,
            (false, true) => Press::Fresh,
            (false, false) => judged,
        };
        if let Some((earlier, _)) = self.unsure_key.take().filter(|_| press != Press::Held) {
            self.key(earlier);
        }
        self.cx.press = press;
        if press == Press::Unsure
            && matches!(key, Key::Enter | Key::SPACE)
            && self.top().profile().needs_sure_press
        {
            self.unsure_key = Some((key, self.cx.time + SLOWEST_REPEAT));
        } else {
            self.key(key);
        }
        (self.cx.last_input, self.stale) = (self.cx.time, true);
    }

    fn key(&mut self, key: Key) {
        let locked = self.screen.layer().profile().locked;
        match key {
            Key::Ctrl('c') if !locked => self.request = Some(HostRequest::Quit),
            Key::Ctrl('z') if !locked => self.request = Some(HostRequest::Suspend),
            // Nothing may be spent on a game that cannot be seen.
            _ if self.is_too_small() => {
                if key.unshifted() == Key::Char('q') && !self.cx.unattended {
                    self.request = Some(HostRequest::Quit);
                }
            }
            _ => drop(self.deliver(Event::Key(key, self.areas()))),
        }
    }

    fn mouse(&mut self, mouse: Mouse, at: Position) {
        let before = self.cx.pointer.replace(at);
        // Motion comes in floods, so it earns a frame only by crossing the edge of a target.
        if !self.stale {
            let crosses = |target: &Rect| {
                target.contains(at) != before.is_some_and(|before| target.contains(before))
            };
            self.stale = self.targets.iter().any(crosses);
        }
        if mouse != Mouse::Move
            && !self.is_too_small()
            && self.deliver(Event::Mouse(mouse, at, self.areas()))
        {
            self.cx.last_input = self.cx.time;
        }
    }

    fn paste(&mut self, text: &str) {
        for typed in text.trim().chars().map(narrow).take(LONGEST_PASTE) {
            if self.top().profile().takes_paste && !self.is_too_small() {
                self.deliver(Event::Typed(if is_control(typed) { ' ' } else { typed }));
            }
        }
    }
}
