//! Turns the browser's keys into the app's, and leaves the browser those that the app has no use for.

use web_sys::KeyboardEvent;

use super::host::Host;
use super::mirror::Element;
use crate::ui::input::event::{Input, Key};

/// With Ctrl, only these are ever taken from the browser.
const CTRL_LETTERS: [char; 3] = ['o', 'g', 's'];

impl Host {
    pub fn key_down(&mut self, event: &KeyboardEvent) {
        let Some(key) = key_of(event) else { return };
        let element = self.mirror.element_of(event);
        self.mirror.take_focus_back();
        if !self.takes(key, element) {
            return;
        }
        event.prevent_default();
        match (key, element, place_of(event)) {
            // A screen reader has put the focus on a number that the app's own cursor is not on.
            (Key::Enter | Key::SPACE, Element::Toggle(index), _)
                if !self.mirror.toggle(index).has_cursor =>
            {
                self.activate(element);
            }
            _ if event.repeat() => self.send(Input::Repeat(key)),
            (Key::Char(typed), _, Some(place)) if !typed.is_ascii() => {
                self.send(Input::Letter { typed, place });
            }
            _ => self.send(Input::Key(key)),
        }
    }

    pub fn key_up(&mut self, event: &KeyboardEvent) {
        if let Some(key) = key_of(event) {
            self.send(Input::Release(key));
        }
    }

    /// Returns whether a key is for the app, when the browser's focus is on some element.
    fn takes(&mut self, key: Key, element: Element) -> bool {
        match (key, element) {
            (Key::Ctrl(letter), _) => {
                CTRL_LETTERS.contains(&letter) && self.session.app.binds_ctrl(letter)
            }
            (Key::Tab | Key::BackTab | Key::Enter | Key::SPACE, Element::FullScreenButton) => false,
            (Key::Tab | Key::BackTab, _) => {
                let is_leaving = self.mirror.is_last_stop(key == Key::Tab, &self.session.app);
                if is_leaving {
                    self.mirror.let_focus_go();
                }
                !is_leaving
            }
            // The browser does the editing.
            (_, Element::TextBox) => matches!(key, Key::Enter | Key::Esc | Key::Up | Key::Down),
            _ => true,
        }
    }
}

/// Returns `None` for a key that only the browser, or an input method, has a use for.
fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let name = event.key();
    let letter = name.parse::<char>().ok();
    // Windows reports AltGr, which types a character, as Ctrl and Alt together.
    let is_alt_gr = event.get_modifier_state("AltGraph");
    if event.is_composing() || event.meta_key() || (event.alt_key() && !is_alt_gr) {
        return None;
    }
    if event.ctrl_key() && !is_alt_gr {
        let letter = letter.filter(char::is_ascii).or(place_of(event))?;
        return (!event.shift_key()).then_some(Key::Ctrl(letter.to_ascii_lowercase()));
    }
    Some(match name.as_str() {
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Tab" if event.shift_key() => Key::BackTab,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "F1" => Key::F1,
        _ => Key::Char(letter?),
    })
}

/// Returns the letter or digit that a key has on a US keyboard.
fn place_of(event: &KeyboardEvent) -> Option<char> {
    let code = event.code();
    let name = code.strip_prefix("Key").or(code.strip_prefix("Digit"))?;
    name.to_ascii_lowercase().parse().ok()
}
