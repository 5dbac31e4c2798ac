//! Entering three initials, by arrows, typing or the mouse.

use crate::model::stall::Initials;
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;

pub const LETTERS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InitialsEntry {
    /// The score's place in the top ten, from 0.
    pub rank: usize,
    pub initials: Initials,
    /// The letter being chosen. Past the last, all are chosen.
    pub place: u8,
}

impl InitialsEntry {
    pub fn new(rank: usize) -> Self {
        Self { rank, initials: Initials::FIRST, place: 0 }
    }

    pub fn is_complete(self) -> bool {
        self.place == LETTERS
    }

    /// Takes the letter that is showing. Returns whether that was the last.
    pub fn take_letter(&mut self) -> bool {
        self.place = (self.place + 1).min(LETTERS);
        self.is_complete()
    }

    pub fn turn(&mut self, place: u8, turn: DialTurn) {
        self.place = place;
        self.initials.step(place.into(), turn.is_up());
    }

    /// Returns whether the visitor has finished.
    pub fn press(&mut self, key: Key) -> bool {
        match key {
            Key::Enter | Key::SPACE => return self.take_letter(),
            Key::Up => self.turn(self.place, DialTurn::Up),
            Key::Down => self.turn(self.place, DialTurn::Down),
            Key::Left | Key::Backspace => self.place = self.place.saturating_sub(1),
            Key::Right => self.place = (self.place + 1).min(LETTERS - 1),
            // Typing never finishes, so that a slip can still be taken back.
            Key::Char(letter) => {
                self.place += u8::from(self.initials.set(self.place.into(), letter))
            }
            Key::Ctrl(_) | Key::Esc | Key::Tab | Key::BackTab | Key::F1 | Key::Other => {}
        }
        false
    }

    /// For a visitor who walks away: what they set, but no letter that a sweep left there.
    pub fn abandoned(mut self, swept: bool) -> Initials {
        let untouched = self == Self::new(self.rank);
        for unchosen in (self.place..LETTERS).filter(|_| swept || untouched) {
            self.initials.set(unchosen.into(), '-');
        }
        self.initials
    }
}
