//! A class's prediction: the theory is hidden while it guesses how the outcomes will fall.

use crate::model::number::parse_whole;
use crate::model::refusal::Refusal;

/// Whether figures that are worked out from the odds may be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theory {
    #[default]
    Shown,
    Hidden,
}

impl Theory {
    /// Returns a figure that was worked out from the odds, unless the theory is hidden.
    pub fn allows<T>(self, figure: T) -> Option<T> {
        (self == Self::Shown).then_some(figure)
    }

    pub fn is_hidden(self) -> bool {
        self == Self::Hidden
    }
}

/// The shape that a histogram is guessed to have: a height for each outcome, by its place in the odds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guess(Vec<u8>);

impl Guess {
    pub const TALLEST: u8 = 9;

    /// Reads one height for each outcome, with spaces or commas between them.
    pub fn parse(text: &str, outcomes: usize) -> Result<Self, Refusal> {
        let mut heights = Vec::new();
        for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
            match parse_whole(word) {
                Ok(height) if height <= Self::TALLEST.into() => heights.push(height as u8),
                _ => return Err(Refusal::NotAGuess { outcomes }),
            }
        }
        if heights.len() != outcomes {
            return Err(Refusal::NotAGuess { outcomes });
        }
        Ok(Self(heights))
    }

    pub fn height(&self, outcome: usize) -> u8 {
        self.0.get(outcome).copied().unwrap_or(0)
    }

    pub fn set(&mut self, outcome: usize, height: u8) {
        self.0.resize(self.0.len().max(outcome + 1), 0);
        self.0[outcome] = height.min(Self::TALLEST);
    }

    pub fn is_blank(&self) -> bool {
        self.total() == 0
    }

    pub fn total(&self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }

    /// Returns the share of all rounds that the guess gives to an outcome.
    pub fn share(&self, outcome: usize) -> f64 {
        f64::from(self.height(outcome)) / f64::from(self.total().max(1))
    }
}
