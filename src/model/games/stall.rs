//! The stall: a visitor's turn, the high scores, and the day's tally of prizes.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::amount::Amount;
use crate::model::games::plinko::{Board, DropSlot, Path};
use crate::model::label::Label;
use crate::model::merge::{Merge, without};
use crate::model::number::next_around;
use crate::model::random::Stream;
use crate::model::refusal::Refusal;

pub const HIGH_SCORES: usize = 10;
/// What initials are made of, in the order that arrows step through them.
pub const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Initials([char; 3]);

impl Initials {
    pub const NOBODY: Self = Self(['-'; 3]);
    pub const FIRST: Self = Self(['A'; 3]);

    /// One to three letters or digits, in either case.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let mut initials = Self::NOBODY;
        let mut letters = text.trim().chars().enumerate();
        let read = !text.trim().is_empty() && letters.all(|(at, letter)| initials.set(at, letter));
        read.then_some(initials).ok_or(Refusal::NotInitials)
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub initials: Initials,
    pub points: Amount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    discs: u8,
    dropped: u8,
    score: Amount,
    prizes: Vec<Label>,
    rank: Option<usize>,
}

impl Turn {
    pub fn new(discs: u8) -> Self {
        Self { discs, dropped: 0, score: Amount::ZERO, prizes: Vec::new(), rank: None }
    }

    pub fn discs_left(&self) -> u8 {
        self.discs - self.dropped
    }

    pub fn score(&self) -> Amount {
        self.score
    }

    /// In the order won.
    pub fn prizes(&self) -> &[Label] {
        &self.prizes
    }

    /// Its place among the high scores, from 0, once the last disc has earned one.
    pub fn rank(&self) -> Option<usize> {
        self.rank
    }
}

/// How many were given, and how many the odds expected from where the visitors aimed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handout {
    pub given: u64,
    pub expected: f64,
}

/// The day so far. It is keyed by label and by pay, not by slot, so it outlives an edit of the rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub visitors: u64,
    pub discs: u64,
    pub prizes: BTreeMap<Label, Handout>,
    pub pays: BTreeMap<Amount, Handout>,
    scores: Vec<Score>,
}

impl Ledger {
    /// Best first.
    pub fn scores(&self) -> &[Score] {
        &self.scores[..self.scores.len().min(HIGH_SCORES)]
    }

    pub(in crate::model) fn sign(&mut self, rank: usize, initials: Initials) {
        if let Some(score) = self.scores.get_mut(rank) {
            score.initials = initials;
        }
    }

    pub(in crate::model) fn drop_disc(
        &mut self,
        turn: &mut Turn,
        board: &Board,
        from: DropSlot,
        stream: &mut Stream,
    ) -> Option<Path> {
        let path = (turn.discs_left() > 0).then(|| board.drop_disc(from, stream))?;
        self.visitors = self.visitors.saturating_add(u64::from(turn.dropped == 0));
        self.discs = self.discs.saturating_add(1);
        for (slot, outcome) in board.odds(from).outcomes.into_iter().enumerate() {
            let prize = outcome.prize.map(|label| self.prizes.entry(label).or_default());
            for handout in prize.into_iter().chain([self.pays.entry(outcome.pays).or_default()]) {
                handout.given = handout.given.saturating_add(u64::from(slot == path.slot()));
                handout.expected += outcome.probability;
            }
        }
        turn.dropped += 1;
        turn.prizes.extend(board.prize(path.slot()).cloned());
        turn.score += board.values()[path.slot()];
        if turn.discs_left() == 0 {
            turn.rank = self.enter(turn.score);
        }
        Some(path)
    }

    /// Lists a score at once, unsigned, so that a power cut before the initials cannot lose it.
    fn enter(&mut self, points: Amount) -> Option<usize> {
        let rank = self.scores.partition_point(|score| score.points >= points);
        if points.is_zero() || rank >= HIGH_SCORES {
            return None;
        }
        self.scores.insert(rank, Score { initials: Initials::NOBODY, points });
        self.scores.truncate(HIGH_SCORES);
        Some(rank)
    }
}

impl Merge for Handout {
    fn make_change(&mut self, before: &Self, after: &Self) {
        self.given.make_change(&before.given, &after.given);
        self.expected += after.expected - before.expected;
    }
}

impl Merge for Ledger {
    fn make_change(&mut self, before: &Self, after: &Self) {
        if self == before || after.discs < before.discs {
            return self.clone_from(after);
        }
        self.visitors.make_change(&before.visitors, &after.visitors);
        self.discs.make_change(&before.discs, &after.discs);
        self.prizes.make_change(&before.prizes, &after.prizes);
        self.pays.make_change(&before.pays, &after.pays);
        self.scores = without(&self.scores, &without(&before.scores, &after.scores));
        self.scores.extend(without(&after.scores, &before.scores));
        self.scores.sort_by_key(|score| std::cmp::Reverse(score.points));
        self.scores.truncate(HIGH_SCORES);
    }
}
