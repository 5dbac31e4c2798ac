//! The keyboard's cursor on the ticket, which is moved with the arrows or by typing a number.

use crate::model::number::parse_whole;
use crate::scene::Side;
use crate::ui::input::event::Key;

/// Typing stops at this length, since any longer number is off the ticket anyway.
const LONGEST_TYPED: usize = 8;

/// Returns how many numbers are in a row. A short ticket has short rows, so that its numbers can be
/// large.
pub fn columns(highest: u8) -> u8 {
    if highest <= 20 { 5 } else { 10 }
}

/// A key for the number that is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Letter(char),
    Delete,
    Finish,
    Cancel,
}

/// The number that the keyboard is on, and any number that is being typed.
pub struct TicketCursor {
    pub number: u8,
    /// What has been typed of a number. While this is not empty, it takes all typing.
    pub typed: String,
    /// Whether an arrow key brought the cursor here, and nothing has been done since.
    pub has_walked: bool,
    /// The highest number on the ticket.
    pub highest: u8,
}

impl TicketCursor {
    pub fn new(highest: u8) -> Self {
        Self { number: 1, typed: String::new(), has_walked: false, highest }
    }

    /// Moves to the next number on one side. Returns false if that would be off the top or the
    /// foot.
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
        self.number = next.clamp(1, self.highest);
        self.has_walked = true;
        true
    }

    /// Returns what a key does to the number that is being typed, if it does anything.
    pub fn typing(&self, key: Key) -> Option<Typing> {
        // Only a digit begins a number. After that, every letter is taken as part of it.
        if self.typed.is_empty() {
            return key.typed().filter(char::is_ascii_digit).map(Typing::Letter);
        }
        match key {
            Key::Enter | Key::Char(' ' | ',') => Some(Typing::Finish),
            Key::Esc => Some(Typing::Cancel),
            Key::Backspace | Key::Delete => Some(Typing::Delete),
            _ => key.typed().map(Typing::Letter),
        }
    }

    /// Acts on a key, and returns what was typed if the key finishes it.
    pub fn take_key(&mut self, typing: Typing) -> Option<String> {
        match typing {
            Typing::Letter(letter) => self.type_in(letter),
            Typing::Delete => self.delete(),
            Typing::Cancel => self.typed.clear(),
            Typing::Finish => return Some(std::mem::take(&mut self.typed)),
        }
        None
    }

    fn type_in(&mut self, letter: char) {
        if self.typed.len() < LONGEST_TYPED {
            self.typed.push(letter);
            self.follow_typing();
        }
    }

    fn delete(&mut self) {
        self.typed.pop();
        self.follow_typing();
    }

    /// Moves to the number that has been typed so far, if it is on the ticket.
    fn follow_typing(&mut self) {
        if let Ok(number) = parse_whole(&self.typed)
            && (1..=self.highest.into()).contains(&number)
        {
            self.number = number as u8;
        }
    }
}
