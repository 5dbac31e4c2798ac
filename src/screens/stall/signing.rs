//! How a visitor enters three initials, with the arrows, by typing or with the mouse.

use crate::model::stall::Initials;
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;

/// The number of initials.
pub const LETTERS: u8 = 3;

/// The initials that a visitor is entering for a high score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InitialsEntry {
    /// The score's position in the top ten, counted from 0.
    pub rank: usize,
    pub initials: Initials,
    /// The position of the letter that is being chosen. It is `LETTERS` once all are chosen.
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

    /// Moves to the letter at `place`, and steps it through the alphabet.
    pub fn turn(&mut self, place: u8, turn: DialTurn) {
        self.place = place;
        self.initials.step(place.into(), turn.is_up());
    }

    /// Handles a key. Returns whether the visitor has finished.
    pub fn press(&mut self, key: Key) -> bool {
        match key {
            Key::Enter | Key::SPACE => return self.take_letter(),
            Key::Up => self.turn(self.place, DialTurn::Up),
            Key::Down => self.turn(self.place, DialTurn::Down),
            Key::Left | Key::Backspace | Key::Delete => self.place = self.place.saturating_sub(1),
            Key::Right => self.place = (self.place + 1).min(LETTERS - 1),
            // Typing never finishes, so that a slip can still be taken back.
            Key::Char(letter) => {
                let is_accepted = self.initials.set(self.place.into(), letter);
                if is_accepted {
                    self.place += 1;
                }
            }
            Key::Ctrl(_) | Key::Esc | Key::Tab | Key::BackTab | Key::F1 | Key::Other => {}
            Key::Home | Key::End => {}
        }
        false
    }

    /// Returns the initials of a visitor who has walked away.
    ///
    /// Letters that only the sweep chose become dashes, and so do all three if none was touched.
    pub fn abandoned(mut self, is_swept: bool) -> Initials {
        let is_untouched = self == Self::new(self.rank);
        if is_swept || is_untouched {
            for unchosen in self.place..LETTERS {
                self.initials.set(unchosen.into(), '-');
            }
        }
        self.initials
    }
}
