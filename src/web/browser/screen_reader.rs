//! Carries out what a screen reader does to the mirror's elements.

use super::host::Host;
use super::mirror::Element;
use crate::ui::input::event::{Input, Key, Mouse};

impl Host {
    /// Does what a screen reader has asked for by clicking an element.
    pub fn activate(&mut self, element: Element) {
        match element {
            Element::Control(index) => {
                self.session.app.press_control(self.mirror.outline.controls[index].binding);
            }
            Element::Toggle(index) => {
                let cell = self.mirror.toggle(index).area.as_position();
                self.send(Input::Mouse(Mouse::Press, cell));
                self.send(Input::Mouse(Mouse::Release, cell));
            }
            Element::Board => self.send(Input::Key(Key::Enter)),
            Element::TextBox | Element::FullScreenButton | Element::Other => {}
        }
    }

    /// Moves the app's focus to where a screen reader, or a return by Tab, has put the browser's.
    pub fn follow_browser_focus(&mut self, element: Element) {
        let focus = match element {
            Element::Control(index) => Some(index),
            Element::Board | Element::Toggle(_) | Element::TextBox => None,
            Element::FullScreenButton | Element::Other => return,
        };
        self.mirror.take_focus_back();
        if focus != self.mirror.outline.focus {
            let binding = focus.map(|index| self.mirror.outline.controls[index].binding);
            self.session.app.focus_control(binding);
        }
    }
}
