//! Which control has the keyboard, and how keys move that.

use super::bindings::Binding;
use super::event::Key;
use crate::model::number::next_around;

/// The stops of one view, in Tab order. A focus is a control's message, or `None` for the board.
pub struct TabOrder<'a, M> {
    stops: Vec<Option<&'a Binding<M>>>,
    at: usize,
}

/// What a key or a click comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect<M> {
    Focus(Option<M>),
    Send(M),
}

impl<'a, M: Clone + PartialEq> TabOrder<'a, M> {
    /// A focus whose control has gone falls back to the first stop.
    pub fn new(bindings: &'a [Binding<M>], has_board: bool, focus: Option<M>) -> Self {
        let controls = bindings.iter().filter(|binding| binding.message().is_some()).map(Some);
        let stops: Vec<_> = has_board.then_some(None).into_iter().chain(controls).collect();
        let at = stops.iter().position(|stop| stop.and_then(Binding::message) == focus);
        Self { stops, at: at.unwrap_or(0) }
    }

    pub fn focused(&self) -> Option<&'a Binding<M>> {
        *self.stops.get(self.at)?
    }

    pub fn focus(&self) -> Option<M> {
        self.stop(self.at)
    }

    /// Where an arrow leads that has nothing to do on the board: up to the last control, or else to the first.
    pub fn beyond_board(&self, arrow: Key) -> Option<M> {
        self.beside(arrow != Key::Up)
    }

    /// It goes round at the ends.
    fn beside(&self, forward: bool) -> Option<M> {
        self.stop(next_around(self.at, self.stops.len().max(1), forward))
    }

    fn stop(&self, index: usize) -> Option<M> {
        self.stops.get(index)?.and_then(Binding::message)
    }

    /// What a key does to the focus or to the focused control. `None` leaves it to the bindings.
    pub fn press(&self, key: Key) -> Option<Effect<M>> {
        Some(match (key, self.stops.get(self.at)?) {
            (Key::Tab, _) | (Key::Down, Some(_)) => Effect::Focus(self.beside(true)),
            (Key::BackTab, _) | (Key::Up, Some(_)) => Effect::Focus(self.beside(false)),
            (Key::Enter | Key::SPACE, Some(control)) => Effect::Send(control.message()?),
            (Key::Left | Key::Right, Some(control)) => match control.turns() {
                Some([down, up]) => Effect::Send(if key == Key::Right { up } else { down }),
                None => Effect::Focus(self.sideways(key == Key::Right)),
            },
            _ => return None,
        })
    }

    /// Passes over the board and dials, where the next press of the same arrow would change a value.
    fn sideways(&self, right: bool) -> Option<M> {
        let count = self.stops.len();
        let mut around =
            (1..count).map(|steps| (self.at + if right { steps } else { count - steps }) % count);
        let found = around
            .find(|&index| self.stops[index].is_some_and(|control| control.turns().is_none()));
        self.stop(found.unwrap_or(self.at))
    }
}
