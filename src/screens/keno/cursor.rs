//! The keyboard on the ticket: walking from number to number, and typing one.

use crate::model::number::parse_whole;
use crate::scene::Side;

/// Anything longer is off the board anyway.
const LONGEST_TYPED: usize = 8;

/// A short ticket has short rows, so that its numbers can be large.
pub fn columns(highest: u8) -> u8 {
    if highest <= 20 { 5 } else { 10 }
}

pub struct TicketCursor {
    pub number: u8,
    /// While this is not empty, it takes all typing.
    pub typed: String,
    /// An arrow brought it here, and nothing has been done since.
    pub has_walked: bool,
    highest: u8,
}

impl TicketCursor {
    pub fn new(highest: u8) -> Self {
        Self { number: 1, typed: String::new(), has_walked: false, highest }
    }

    /// Returns false if it would go off the top or the foot.
    pub fn walk(&mut self, side: Side) -> bool {
        let columns = columns(self.highest);
        let on_last_row = (self.number - 1) / columns == (self.highest - 1) / columns;
        let next = match side {
            Side::Down if on_last_row => return false,
            Side::Down => self.number + columns,
            Side::Up if self.number > columns => self.number - columns,
            Side::Up => return false,
            Side::Left => self.number - 1,
            Side::Right => self.number + 1,
        };
        (self.number, self.has_walked) = (next.clamp(1, self.highest), true);
        true
    }

    pub fn type_in(&mut self, letter: char) {
        if self.typed.len() < LONGEST_TYPED {
            self.typed.push(letter);
            self.follow_typing();
        }
    }

    pub fn delete(&mut self) {
        self.typed.pop();
        self.follow_typing();
    }

    fn follow_typing(&mut self) {
        if let Some(number) = parse_whole(&self.typed)
            .ok()
            .filter(|number| (1..=self.highest.into()).contains(number))
        {
            self.number = number as u8;
        }
    }
}
