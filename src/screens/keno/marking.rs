//! A ticket that is being filled in, and the ways to mark it. Keno and Party share these.

use std::ops::RangeInclusive;

use super::cursor::{TicketCursor, Typing};
use super::picker::{Picker, PickerChoice};
use crate::model::games::ticket::Picks;
use crate::model::refusal::Refusal;
use crate::repeats::Press;
use crate::scene::Side;
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::wording::controls;

/// What can be done to a ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Typing(Typing),
    /// Moves the cursor to the next number on this side.
    Walk(Side),
    /// Marks or unmarks the number at the cursor, even if the key is being held.
    ToggleAtCursor,
    /// Marks or unmarks the number at the cursor, unless the key is being held.
    ToggleUnlessHeld,
    /// Marks or unmarks this number.
    Toggle(u8),
    OpenPicker,
    /// Moves the picker to the next row or number, or the one before.
    PickNext(DialTurn),
    /// Chooses the row or number that the picker is on.
    PickThis,
    ClosePicker,
}

/// What came of a [`Marking`].
pub enum Marked {
    PicksChanged,
    PicksUnchanged,
    /// An arrow led off the top or the foot of the ticket.
    OffTheTicket,
}

/// A ticket that is being filled in, with its cursor and its picker.
pub struct OpenTicket {
    pub picks: Picks,
    pub cursor: TicketCursor,
    /// The picker, while the player is choosing numbers with Tab and Enter.
    pub picker: Option<Picker>,
}

/// Returns the binding of the arrows that move the cursor.
pub fn walking_binding() -> Binding<Marking> {
    Binding::board(controls::MOVE, "←↑↓→").keys([
        (Key::Left, Marking::Walk(Side::Left)),
        (Key::Up, Marking::Walk(Side::Up)),
        (Key::Down, Marking::Walk(Side::Down)),
        (Key::Right, Marking::Walk(Side::Right)),
    ])
}

impl OpenTicket {
    /// Opens a ticket whose numbers run from 1 to `highest`.
    pub fn new(picks: Picks, highest: u8) -> Self {
        Self { picks, cursor: TicketCursor::new(highest), picker: None }
    }

    /// Returns what a key does to the picker or to a typed number, if it does anything.
    pub fn typing(&self, key: Key) -> Option<Marking> {
        match (self.picker, key) {
            (Some(_), Key::Tab) => Some(Marking::PickNext(DialTurn::Up)),
            (Some(_), Key::BackTab) => Some(Marking::PickNext(DialTurn::Down)),
            (Some(_), Key::Enter | Key::SPACE) => Some(Marking::PickThis),
            _ => self.cursor.typing(key).map(Marking::Typing),
        }
    }

    /// Ends any typing, picking or walking, because the player has turned to something else.
    pub fn interrupt(&mut self) {
        self.cursor.typed.clear();
        self.cursor.has_walked = false;
        self.picker = None;
    }

    /// Acts on a key or a click.
    pub fn mark(&mut self, marking: Marking, press: Press) -> Result<Marked, Refusal> {
        if !matches!(marking, Marking::Typing(_)) {
            self.cursor.typed.clear();
        }
        if !matches!(marking, Marking::PickNext(_) | Marking::PickThis) {
            self.picker = None;
        }
        self.cursor.has_walked = false;
        match marking {
            Marking::Typing(typing) => {
                if let Some(typed) = self.cursor.take_key(typing) {
                    self.picks.mark_typed(&typed)?;
                    return Ok(Marked::PicksChanged);
                }
            }
            Marking::Walk(side) => {
                let has_moved = self.cursor.walk(side);
                return Ok(if has_moved { Marked::PicksUnchanged } else { Marked::OffTheTicket });
            }
            Marking::ToggleUnlessHeld if press == Press::Held => {}
            Marking::ToggleUnlessHeld | Marking::ToggleAtCursor => {
                return self.toggle(self.cursor.number);
            }
            Marking::Toggle(number) => return self.toggle(number),
            Marking::OpenPicker => self.picker = Some(Picker::new(self.cursor.highest)),
            Marking::PickNext(turn) => {
                if let Some(picker) = &mut self.picker {
                    picker.step(turn.is_up());
                }
            }
            Marking::PickThis => return self.pick(),
            Marking::ClosePicker => {}
        }
        Ok(Marked::PicksUnchanged)
    }

    /// Moves the cursor to a number, and marks or unmarks it.
    fn toggle(&mut self, number: u8) -> Result<Marked, Refusal> {
        self.cursor.number = number;
        self.picks.toggle(number)?;
        Ok(Marked::PicksChanged)
    }

    /// Chooses what the picker is on. The picker closes by itself when a pick fills the ticket.
    fn pick(&mut self) -> Result<Marked, Refusal> {
        match self.picker.as_mut().map(Picker::choose) {
            Some(PickerChoice::Number(number)) => {
                let marked = self.toggle(number)?;
                if self.is_full() {
                    self.picker = None;
                }
                return Ok(marked);
            }
            Some(PickerChoice::Done) => self.picker = None,
            Some(PickerChoice::Neither) | None => {}
        }
        Ok(Marked::PicksUnchanged)
    }

    pub fn is_full(&self) -> bool {
        self.picks.missing() == 0
    }

    /// Returns whether the arrows have just led to a number that can be marked or unmarked.
    pub fn has_walked_to_a_choice(&self) -> bool {
        let is_on_a_pick = self.picks.numbers().contains(&self.cursor.number);
        self.cursor.has_walked && (is_on_a_pick || !self.is_full())
    }

    /// Returns the numbers that the picker is on, or else the one at the cursor.
    pub fn highlighted(&self) -> Option<RangeInclusive<u8>> {
        match self.picker {
            Some(picker) => picker.highlighted(),
            None => Some(self.cursor.number..=self.cursor.number),
        }
    }
}
