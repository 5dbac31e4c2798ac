//! The Keno ticket of one turn, and the ways to mark it.

use std::ops::RangeInclusive;

use crate::model::games::ticket::Picks;
use crate::model::party::Booths;
use crate::repeats::Press;
use crate::scene::Side;
use crate::screens::keno::{Picker, PickerChoice, TicketCursor, Typing};
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;

/// What can be done to the ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Typing(Typing),
    Walk(Side),
    ToggleAtCursor,
    Toggle(u8),
    OpenPicker,
    PickNext(DialTurn),
    PickThis,
    ClosePicker,
}

/// A ticket that is being filled in, with Keno's own cursor and picker.
pub struct OpenTicket {
    pub picks: Picks,
    pub cursor: TicketCursor,
    /// The picker, while the player is choosing numbers with Tab and Enter.
    pub picker: Option<Picker>,
    pub highest: u8,
}

impl OpenTicket {
    pub fn new(booths: &Booths) -> Self {
        let highest = booths.rules().keno.numbers();
        Self {
            picks: booths.blank_ticket(),
            cursor: TicketCursor::new(highest),
            picker: None,
            highest,
        }
    }

    /// Acts on a key or a click. Returns false for an arrow that leads off the ticket.
    pub fn mark(&mut self, marking: Marking, cx: &mut Context) -> bool {
        if !matches!(marking, Marking::Typing(_)) {
            self.cursor.typed.clear();
        }
        if !matches!(marking, Marking::PickNext(_) | Marking::PickThis) {
            self.picker = None;
        }
        self.cursor.has_walked = false;
        match marking {
            Marking::Typing(typing) => {
                if let Some(typed) = self.cursor.take_key(typing)
                    && let Err(refusal) = self.picks.mark_typed(&typed)
                {
                    cx.refuse(refusal);
                }
            }
            Marking::Walk(side) => return self.cursor.walk(side),
            Marking::ToggleAtCursor if cx.press == Press::Held => {}
            Marking::ToggleAtCursor => self.toggle(self.cursor.number, cx),
            Marking::Toggle(number) => self.toggle(number, cx),
            Marking::OpenPicker => self.picker = Some(Picker::new(self.highest)),
            Marking::PickNext(turn) => {
                if let Some(picker) = &mut self.picker {
                    picker.step(turn.is_up());
                }
            }
            Marking::PickThis => self.pick(cx),
            Marking::ClosePicker => {}
        }
        true
    }

    fn toggle(&mut self, number: u8, cx: &mut Context) {
        self.cursor.number = number;
        if let Err(refusal) = self.picks.toggle(number) {
            cx.refuse(refusal);
        }
    }

    /// Chooses what the picker is on. The picker closes by itself when a pick fills the ticket.
    fn pick(&mut self, cx: &mut Context) {
        let was_full = self.is_full();
        match self.picker.as_mut().map(Picker::choose) {
            Some(PickerChoice::Number(number)) => self.toggle(number, cx),
            Some(PickerChoice::Done) => self.picker = None,
            Some(PickerChoice::Neither) | None => {}
        }
        if !was_full && self.is_full() {
            self.picker = None;
        }
    }

    pub fn is_full(&self) -> bool {
        self.picks.missing() == 0
    }

    /// Returns whether Enter works the cursor, as it does once the arrows have led to a number that
    /// can be marked or unmarked. Otherwise it presses the main button.
    pub fn enter_marks(&self) -> bool {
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
