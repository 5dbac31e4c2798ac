//! How the app handles keys, clicks, pastes and changes of size.

use ratatui::layout::{Position, Rect, Size};

use super::double_press::Pressed;
use super::request::HostRequest;
use super::state::{App, UnsureKey};
use crate::cues::time::RealTime;
use crate::model::label::is_control;
use crate::model::number::narrow;
use crate::repeats::{Press, SLOWEST_REPEAT};
use crate::ui::dialogs::LONGEST_LIST;
use crate::ui::input::event::{Input, Key, Mouse, TerminalReply};
use crate::ui::input::global::GlobalCommand;
use crate::ui::input::places::us_key;
use crate::ui::view::{Event, ViewKind};

/// The most characters that are taken from a paste, which is as many as any field holds.
const LONGEST_PASTE: usize = LONGEST_LIST as usize;

/// Returns the key that a press is counted as. Space and Enter do the same thing, so they are one.
fn as_counted(key: Key) -> Key {
    if key == Key::SPACE { Key::Enter } else { key }
}

impl App {
    /// Handles one input. `arrived` is when it came, which may be a little before the present.
    pub fn handle(&mut self, input: Input, arrived: RealTime) {
        self.cx.press = Press::Fresh;
        match input {
            Input::Resize(columns, rows) => {
                self.window = Rect::from(Size::new(columns, rows));
                self.stale = true;
            }
            Input::Key(key) => self.press(self.meant_by(key), false, arrived),
            Input::Repeat(key) => self.press(self.meant_by(key), true, arrived),
            Input::Release(key) => self.repeats.release(Some(as_counted(self.meant_by(key)))),
            Input::Letter { typed, place } => {
                let letter = if self.takes_letters() { typed } else { place };
                self.press(self.meant_by(Key::Char(letter)), false, arrived);
            }
            // Wherever the mouse is, its button is the one switch.
            Input::Mouse(Mouse::Press, _) if self.is_scanning() => {
                self.press(Key::Enter, false, arrived)
            }
            Input::Mouse(..) if self.is_scanning() => {}
            Input::Mouse(mouse, at) => {
                let is_bounce =
                    mouse == Mouse::Press && self.classify_press(None, arrived).is_none();
                let is_double =
                    mouse == Mouse::Press && !self.latest_press.admit(Pressed::Mouse(at), arrived);
                if !is_bounce && !is_double && !self.wheel.should_ignore(mouse, arrived) {
                    self.handle_mouse(mouse, at);
                }
            }
            Input::Paste(text) => self.paste(&text),
            Input::Reply(reply) => self.learn_capability(reply),
        }
    }

    /// Records an answer from the terminal, and asks for a frame if it changes how things look.
    fn learn_capability(&mut self, reply: TerminalReply) {
        let look = |app: &Self| {
            (
                app.effective_settings(),
                app.effective_display(),
                app.medium(),
                app.wait_for_capabilities(),
            )
        };
        let before = look(self);
        self.capabilities.learn(reply);
        if look(self) != before {
            self.stale = true;
        }
    }

    /// Returns whether a letter is now text, and not a shortcut. At the stall it may be an initial.
    fn takes_letters(&self) -> bool {
        let profile = self.top().profile();
        let wants_text = match profile.kind {
            ViewKind::Kiosk => true,
            ViewKind::Panel => self.top().opens_on_letters(&self.cx),
            _ => profile.takes_paste,
        };
        wants_text && !self.is_too_small()
    }

    /// Returns the key that the player means. A shortcut goes by its place on the keyboard.
    fn meant_by(&self, key: Key) -> Key {
        match key {
            Key::Ctrl(letter) => Key::Ctrl(us_key(letter)),
            Key::Char(typed) if self.takes_letters() => Key::Char(narrow(typed)),
            Key::Char(typed) => Key::Char(us_key(narrow(typed))),
            other => other,
        }
    }

    /// Records a press of a key or the mouse's button, and tells by its timing if it is a repeat.
    ///
    /// Returns `None` for a press that the player's repeat guard says to ignore.
    fn classify_press(&mut self, key: Option<Key>, arrived: RealTime) -> Option<Press> {
        let key = key.map(as_counted);
        let is_text = key.and_then(Key::typed).is_some() && self.repeats.is_text(key, arrived);
        let guard = RealTime(self.cx.engine.settings().repeat_guard.seconds());
        let is_bounce = !is_text && self.repeats.is_bounce(key, arrived, guard);
        let press = self.repeats.note(key, arrived);
        if is_bounce { None } else { Some(press) }
    }

    /// Handles a press now, or holds it back until it is known not to be a held key's repeat.
    fn press(&mut self, key: Key, is_repeat: bool, arrived: RealTime) {
        let Some(by_timing) = self.classify_press(Some(key), arrived) else { return };
        if !self.latest_press.admit(key.into(), arrived) {
            return;
        }
        let press = if is_repeat { Press::Held } else { by_timing };
        // A press that was held back was a real one, unless this shows the key to be held down.
        let earlier = self.unsure_key.take();
        if let Some(earlier) = earlier
            && press != Press::Held
        {
            self.handle_key(earlier.key);
        }
        self.cx.press = press;
        let must_wait = press == Press::Unsure
            && matches!(key, Key::Enter | Key::SPACE)
            && self.top().profile().needs_sure_press;
        if must_wait {
            self.unsure_key = Some(UnsureKey { key, due: self.cx.time + SLOWEST_REPEAT });
        } else {
            self.handle_key(key);
        }
        self.cx.last_input = self.cx.time;
        self.stale = true;
    }

    fn handle_key(&mut self, key: Key) {
        let locked = self.screen.layer().profile().locked;
        match key {
            Key::Ctrl('c') if !locked => self.request = Some(HostRequest::Quit),
            Key::Ctrl('z') if !locked => self.request = Some(HostRequest::Suspend),
            Key::Ctrl('l') => self.request = Some(HostRequest::Repaint),
            // Nothing may be spent on a game that cannot be seen.
            _ if self.is_too_small() && !self.is_asking_to_quit() => match key.unshifted() {
                Key::Char('q') if !self.cx.unattended => self.perform(GlobalCommand::Quit),
                Key::Char('l') if !locked => self.request = Some(HostRequest::LeaveSmallWindow),
                _ => {}
            },
            _ => {
                self.deliver(Event::Key(key, self.areas()));
            }
        }
    }

    fn handle_mouse(&mut self, mouse: Mouse, at: Position) {
        let before = self.cx.pointer.replace(at);
        // Motion comes in floods, so it earns a frame only by crossing the edge of a target.
        if !self.stale {
            let crosses = |target: &Rect| {
                let was_inside = before.is_some_and(|before| target.contains(before));
                target.contains(at) != was_inside
            };
            self.stale = self.targets.iter().any(crosses);
        }
        if mouse == Mouse::Move || self.is_too_small() {
            return;
        }
        let had_effect = self.deliver(Event::Mouse(mouse, at, self.areas()));
        if had_effect {
            self.cx.last_input = self.cx.time;
        }
    }

    /// Types pasted text into the field on top, with a space for each control character.
    fn paste(&mut self, text: &str) {
        for typed in text.trim().chars().map(narrow).take(LONGEST_PASTE) {
            if self.top().profile().takes_paste && !self.is_too_small() {
                let typed = if is_control(typed) { ' ' } else { typed };
                self.deliver(Event::Typed(typed));
            }
        }
    }
}
