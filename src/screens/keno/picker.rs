//! Lets a player pick with only Tab and Enter, or one switch: first a row, then a number in it.

use std::ops::RangeInclusive;

use super::cursor::columns;
use crate::model::games::ticket::Picks;
use crate::model::number::next_around;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::wording::controls;

/// A highlight that steps through the rows of the ticket, or through the numbers of one row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picker {
    /// The highest number on the ticket.
    highest: u8,
    /// The row that the picker is on. One past the last row is the way out of the picker.
    row: usize,
    scope: Scope,
}

/// What the picker is stepping through.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Scope {
    Rows,
    /// It is inside a row. One past the last column is the way back to the rows.
    Numbers {
        column: usize,
    },
}

/// What a press of Enter chose.
pub enum PickerChoice {
    Number(u8),
    /// A row was opened or left.
    Neither,
    /// The player took the way out of the picker.
    Done,
}

impl Picker {
    pub fn new(highest: u8) -> Self {
        Self { highest, row: 0, scope: Scope::Rows }
    }

    fn rows(self) -> usize {
        self.highest.div_ceil(columns(self.highest)).into()
    }

    /// Returns the numbers of the present row, or `None` at the way out.
    fn row_numbers(self) -> Option<RangeInclusive<u8>> {
        if self.row >= self.rows() {
            return None;
        }
        let columns = columns(self.highest);
        let first = self.row as u8 * columns + 1;
        let last = self.highest.min(first + columns - 1);
        Some(first..=last)
    }

    /// Returns the row or the one number that Enter would choose, or `None` at a way out.
    pub fn highlighted(self) -> Option<RangeInclusive<u8>> {
        let mut numbers = self.row_numbers()?;
        match self.scope {
            Scope::Rows => Some(numbers),
            Scope::Numbers { column } => numbers.nth(column).map(|number| number..=number),
        }
    }

    /// Returns the bar's hints, which say what Enter and Tab would do to this ticket.
    pub fn bindings<M: Clone>(self, picks: &Picks) -> Vec<Binding<M>> {
        let caption = match self.highlighted() {
            Some(_) if !self.is_in_a_row() => controls::THIS_ROW,
            Some(numbers) if picks.numbers().contains(numbers.start()) => controls::UNMARK,
            Some(_) => controls::MARK,
            None if self.is_in_a_row() => controls::OTHER_ROW,
            None => controls::DONE_PICKING,
        };
        vec![
            Binding::board(caption, Key::Enter).rank(BarPriority::Always),
            Binding::board(controls::NEXT, Key::Tab).rank(BarPriority::Always),
        ]
    }

    fn is_in_a_row(self) -> bool {
        self.scope != Scope::Rows
    }

    /// Moves to the next row or number, or the one before, and wraps round at the ends.
    pub fn step(&mut self, forward: bool) {
        let numbers = self.row_numbers().map_or(0, Iterator::count);
        match &mut self.scope {
            Scope::Rows => self.row = next_around(self.row, self.rows() + 1, forward),
            Scope::Numbers { column } => *column = next_around(*column, numbers + 1, forward),
        }
    }

    /// Chooses what is highlighted. After a number, the picker offers the same row again.
    pub fn choose(&mut self) -> PickerChoice {
        let highlighted = self.highlighted();
        match self.scope {
            Scope::Rows => {
                self.scope = Scope::Numbers { column: 0 };
                if highlighted.is_some() { PickerChoice::Neither } else { PickerChoice::Done }
            }
            Scope::Numbers { .. } => {
                self.scope = Scope::Rows;
                match highlighted {
                    Some(numbers) => PickerChoice::Number(*numbers.start()),
                    None => PickerChoice::Neither,
                }
            }
        }
    }
}
