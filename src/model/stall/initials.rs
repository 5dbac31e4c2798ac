//! Three letters beside a high score.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::number::next_around;
use crate::model::refusal::Refusal;

const RUDE: &str = "ARS ASS BUM CNT COC COK CUM DIC DIK DIX FAG FCK FKU FU- FUC FUK FUQ FUX JIZ KKK \
    NGR NIG PIS POO SEX SHT TIT TWT VAG WOG WTF XXX";

/// The characters of initials, in the order in which the arrow keys step through them.
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

/// The three characters with which a visitor signs a high score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Initials([char; 3]);

impl Initials {
    pub const NOBODY: Self = Self(['-'; 3]);
    pub const FIRST: Self = Self(['A'; 3]);

    /// Reads one to three letters of either case, digits or dashes.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        if text.is_empty() {
            return Err(Refusal::NotInitials);
        }
        let mut initials = Self::NOBODY;
        for (place, letter) in text.chars().enumerate() {
            if !initials.set(place, letter) {
                return Err(Refusal::NotInitials);
            }
        }
        Ok(initials)
    }

    /// Refuses initials that are plainly rude, even if digits stand in for some letters.
    pub fn polite(self) -> Result<Self, Refusal> {
        let word: String = self.0.into_iter().map(lookalike_letter).collect();
        if RUDE.split(' ').any(|rude| rude == word) { Err(Refusal::RudeInitials) } else { Ok(self) }
    }

    pub fn letters(self) -> [char; 3] {
        self.0
    }

    /// Sets one letter. Returns false if there is no such place, or the letter is not allowed.
    pub fn set(&mut self, place: usize, letter: char) -> bool {
        let letter = letter.to_ascii_uppercase();
        if place >= self.0.len() || !ALPHABET.contains(letter) {
            return false;
        }
        self.0[place] = letter;
        true
    }

    /// Changes one letter to the next in the alphabet, or to the previous one.
    pub fn step(&mut self, place: usize, forward: bool) {
        if let Some(letter) = self.0.get_mut(place) {
            let current = ALPHABET.find(*letter).unwrap_or(0);
            let next = next_around(current, ALPHABET.len(), forward);
            *letter = ALPHABET.as_bytes()[next].into();
        }
    }
}

/// Returns the letter that a digit looks like. Any other character is returned as it is.
fn lookalike_letter(character: char) -> char {
    match character {
        '0' => 'O',
        '1' => 'I',
        '3' => 'E',
        '4' => 'A',
        '5' => 'S',
        other => other,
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
