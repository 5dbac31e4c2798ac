//! Keeps track of which control has the keyboard's focus, and of how keys move it.

use super::bindings::Binding;
use super::event::Key;
use super::global::Command;
use crate::model::number::next_around;

/// The stops of one view, in Tab order. A focus is a control's message, or `None` for the board.
pub struct TabOrder<'a> {
    stops: Vec<Option<&'a Binding<Command>>>,
    /// The index of the stop that has the focus.
    current: usize,
}

/// The effect of a key or a click: it moves the focus, or it sends a message.
#[derive(Clone, PartialEq)]
pub enum Effect {
    Focus(Option<Command>),
    Send(Command),
}

impl<'a> TabOrder<'a> {
    /// Returns the Tab order of some bindings. If the focused control has gone, the focus falls
    /// back to the first stop.
    pub fn new(bindings: &'a [Binding<Command>], has_board: bool, focus: Option<Command>) -> Self {
        let mut stops = Vec::new();
        if has_board {
            stops.push(None);
        }
        for binding in bindings {
            if binding.message().is_some() {
                stops.push(Some(binding));
            }
        }
        let current = stops.iter().position(|stop| stop.and_then(Binding::message) == focus);
        Self { stops, current: current.unwrap_or(0) }
    }

    /// Returns the binding that has the focus, or `None` if the board has it.
    pub fn focused(&self) -> Option<&'a Binding<Command>> {
        *self.stops.get(self.current)?
    }

    pub fn focus(&self) -> Option<Command> {
        self.stop(self.current)
    }

    /// Returns the focus after an arrow that has no use on the board. Up leads to the last control,
    /// and any other arrow to the first.
    pub fn beyond_board(&self, arrow: Key) -> Option<Command> {
        self.beside(arrow != Key::Up)
    }

    /// Returns the next stop at which a scan rests.
    pub fn next_scanned(&self) -> Option<Command> {
        let count = self.stops.len();
        let mut later = (1..=count).map(|steps| (self.current + steps) % count);
        let next = later.find(|&index| self.stops[index].is_none_or(|control| control.is_scanned));
        self.stop(next?)
    }

    /// Returns the next stop or the previous one, going round at the ends.
    fn beside(&self, forward: bool) -> Option<Command> {
        self.stop(next_around(self.current, self.stops.len().max(1), forward))
    }

    fn stop(&self, index: usize) -> Option<Command> {
        self.stops.get(index)?.and_then(Binding::message)
    }

    /// Returns what a key does to the focus or to the focused control. `None` leaves the key to the
    /// bindings.
    pub fn press(&self, key: Key) -> Option<Effect> {
        let focused = self.stops.get(self.current)?;
        let effect = match (key, focused) {
            (Key::Tab, _) | (Key::Down, Some(_)) => Effect::Focus(self.beside(true)),
            (Key::BackTab, _) | (Key::Up, Some(_)) => Effect::Focus(self.beside(false)),
            (Key::Enter | Key::SPACE, Some(control)) => Effect::Send(control.message()?),
            (Key::Left | Key::Right, Some(control)) => match control.turns() {
                Some([down, up]) => Effect::Send(if key == Key::Right { up } else { down }),
                None => Effect::Focus(self.sideways(key == Key::Right)),
            },
            _ => return None,
        };
        Some(effect)
    }

    /// Returns the next button to the right or the left. It passes over the board and the dials,
    /// where the next press of the same arrow would change a value.
    fn sideways(&self, right: bool) -> Option<Command> {
        let count = self.stops.len();
        for steps in 1..count {
            let offset = if right { steps } else { count - steps };
            let index = (self.current + offset) % count;
            let is_button = self.stops[index].is_some_and(|control| control.turns().is_none());
            if is_button {
                return self.stop(index);
            }
        }
        self.focus()
    }
}
