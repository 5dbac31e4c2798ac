//! Three letters beside a high score.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::number::next_around;
use crate::model::refusal::Refusal;

const RUDE: &str = "ARS ASS BUM CNT COC COK CUM DIC DIK DIX FAG FCK FKU FU- FUC FUK FUQ FUX JIZ KKK \
    NGR NIG PIS POO SEX SHT TIT TWT VAG WOG WTF XXX";

/// What initials are made of, in the order that arrows step through them.
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Initials([char; 3]);

impl Initials {
    pub const NOBODY: Self = Self(['-'; 3]);
    pub const FIRST: Self = Self(['A'; 3]);

    /// One to three letters of either case, digits or dashes.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let mut initials = Self::NOBODY;
        let mut letters = text.trim().chars().enumerate();
        let read = !text.trim().is_empty() && letters.all(|(at, letter)| initials.set(at, letter));
        read.then_some(initials).ok_or(Refusal::NotInitials)
    }

    /// Refuses those that are plainly rude, also with digits for letters.
    pub fn polite(self) -> Result<Self, Refusal> {
        let letter = |typed| "01345".find(typed).map_or(typed, |at| char::from(b"OIEAS"[at]));
        let word = String::from_iter(self.0.map(letter));
        if RUDE.split(' ').any(|rude| rude == word) { Err(Refusal::RudeInitials) } else { Ok(self) }
    }

    pub fn letters(self) -> [char; 3] {
        self.0
    }

    /// False if there is no such place or no such letter.
    pub fn set(&mut self, place: usize, letter: char) -> bool {
        let letter = letter.to_ascii_uppercase();
        self.0.get_mut(place).filter(|_| ALPHABET.contains(letter)).map(|at| *at = letter).is_some()
    }

    pub fn step(&mut self, place: usize, forward: bool) {
        if let Some(letter) = self.0.get_mut(place) {
            let next = next_around(ALPHABET.find(*letter).unwrap_or(0), ALPHABET.len(), forward);
            *letter = ALPHABET.as_bytes()[next].into();
        }
    }
}

impl fmt::Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl From<Initials> for String {
    fn from(initials: Initials) -> Self {
        initials.0.iter().collect()
    }
}

impl TryFrom<String> for Initials {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).map_err(|_| "not initials")
    }
}
