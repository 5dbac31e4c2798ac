//! Which control has the keyboard, and how keys move that.

use super::action::Action;
use super::bindings::Binding;
use super::event::Key;
use crate::model::number::next_around;

/// The focused control's own action, or `None` for the view's board.
pub type Focus = Option<Action>;

/// The stops of one view, in Tab order.
pub struct Ring<'a> {
    stops: Vec<Option<&'a Binding>>,
    at: usize,
}

pub enum Outcome {
    Move(Focus),
    Do(Action),
}

impl<'a> Ring<'a> {
    /// A focus whose control has gone falls back to the first stop.
    pub fn new(bindings: &'a [Binding], has_board: bool, focus: Focus) -> Self {
        let controls = bindings.iter().filter(|binding| binding.action().is_some()).map(Some);
        let stops: Vec<_> = has_board.then_some(None).into_iter().chain(controls).collect();
        let at = stops.iter().position(|stop| stop.and_then(Binding::action) == focus).unwrap_or(0);
        Self { stops, at }
    }

    pub fn focus(&self) -> Focus {
        self.stop(self.at)
    }

    fn stop(&self, index: usize) -> Focus {
        self.stops.get(index)?.and_then(Binding::action)
    }

    pub fn next(&self) -> Focus {
        self.stop(next_around(self.at, self.stops.len(), true))
    }

    /// What a key does to the focus or to the focused control. `None` leaves it to the bindings.
    pub fn press(&self, key: Key) -> Option<Outcome> {
        let (count, control) = (self.stops.len(), self.stops.get(self.at)?);
        Some(match (key, control) {
            (Key::Tab, _) => Outcome::Move(self.next()),
            (Key::BackTab, _) => Outcome::Move(self.stop(next_around(self.at, count, false))),
            (_, None) => return None,
            (Key::Enter | Key::SPACE, Some(control)) => Outcome::Do(control.action()?),
            (Key::Up, _) => Outcome::Move(self.stop(self.at.saturating_sub(1))),
            (Key::Down, _) => Outcome::Move(self.stop((self.at + 1).min(count - 1))),
            (Key::Left | Key::Right, Some(control)) => match control.as_dial() {
                Some(dial) => Outcome::Do(Action::Turn(dial, key == Key::Right)),
                None => Outcome::Move(self.sideways(key == Key::Right)),
            },
            _ => return None,
        })
    }

    /// Passes over dials, where the next press of the same arrow would change a value.
    fn sideways(&self, right: bool) -> Focus {
        let is_not_dial = |&index: &usize| self.stops[index].and_then(Binding::as_dial).is_none();
        let found = if right {
            (self.at + 1..self.stops.len()).find(is_not_dial)
        } else {
            (0..self.at).rfind(is_not_dial)
        };
        self.stop(found.unwrap_or(self.at))
    }
}
