//! Picking with only Tab and Enter, or one switch: first a row, then a number in it.

use std::ops::RangeInclusive;

use super::cursor::columns;
use crate::model::number::next_around;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picker {
    highest: u8,
    /// One past the last is the way out, for both.
    row: usize,
    column: Option<usize>,
}

pub enum PickerChoice {
    Number(u8),
    /// A row was opened or left.
    Neither,
    Done,
}

impl Picker {
    pub fn new(highest: u8) -> Self {
        Self { highest, row: 0, column: None }
    }

    fn rows(self) -> usize {
        self.highest.div_ceil(columns(self.highest)).into()
    }

    /// The numbers of the present row. `None` at the way out.
    fn row_numbers(self) -> Option<RangeInclusive<u8>> {
        let first = self.row as u8 * columns(self.highest) + 1;
        (self.row < self.rows())
            .then(|| first..=self.highest.min(first + columns(self.highest) - 1))
    }

    /// What Enter would choose: a row, or one number. `None` at a way out.
    pub fn lit(self) -> Option<RangeInclusive<u8>> {
        match self.column {
            Some(column) => self.row_numbers()?.nth(column).map(|number| number..=number),
            None => self.row_numbers(),
        }
    }

    pub fn is_in_a_row(self) -> bool {
        self.column.is_some()
    }

    pub fn step(&mut self, forward: bool) {
        let numbers = self.row_numbers().map_or(0, Iterator::count);
        match &mut self.column {
            Some(column) => *column = next_around(*column, numbers + 1, forward),
            None => self.row = next_around(self.row, self.rows() + 1, forward),
        }
    }

    /// After a number it offers the same row again, and goes on from there.
    pub fn choose(&mut self) -> PickerChoice {
        let lit = self.lit();
        self.column = self.column.xor(Some(0));
        match (lit, self.column) {
            (Some(numbers), None) => PickerChoice::Number(*numbers.start()),
            (None, Some(_)) => PickerChoice::Done,
            _ => PickerChoice::Neither,
        }
    }
}
