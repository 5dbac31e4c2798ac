//! A class's prediction: the theory is hidden while it guesses how the outcomes will fall.

use crate::model::number::parse_whole;
use crate::model::refusal::Refusal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theory {
    #[default]
    Shown,
    Hidden,
}

impl Theory {
    /// Something that was worked out from the odds, if it may be shown.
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

    /// One height for each outcome, with spaces or commas between.
    pub fn parse(text: &str, outcomes: usize) -> Result<Self, Refusal> {
        let height = |word| {
            parse_whole(word)
                .ok()
                .filter(|&height| height <= Self::TALLEST.into())
                .map(|height| height as u8)
        };
        let heights: Option<Vec<u8>> =
            text.split([' ', ',']).filter(|word| !word.is_empty()).map(height).collect();
        heights
            .filter(|heights| heights.len() == outcomes)
            .map(Self)
            .ok_or(Refusal::NotAGuess { outcomes })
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

    /// The share of all rounds that it gives to an outcome.
    pub fn share(&self, outcome: usize) -> f64 {
        f64::from(self.height(outcome)) / f64::from(self.total().max(1))
    }
}
