//! Whole numbers as people type and read them.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberFault {
    NotANumber,
    Negative,
    Fractional,
    TooLarge,
}

/// Reads `1000`, ` +1000 `, `1,000` or `1_000`. `1,5` is someone's one and a half, not fifteen.
pub fn parse_whole(text: &str) -> Result<u64, NumberFault> {
    let text = text.trim();
    if let Some(rest) = text.strip_prefix('-') {
        let numeric = rest.starts_with(|c: char| c.is_ascii_digit());
        return Err(if numeric { NumberFault::Negative } else { NumberFault::NotANumber });
    }
    let text = text.strip_prefix('+').unwrap_or(text);
    let numeric = text.chars().all(|c| c.is_ascii_digit() || ",_./".contains(c));
    if !numeric || !text.contains(|c: char| c.is_ascii_digit()) {
        return Err(NumberFault::NotANumber);
    }
    if text.contains(['.', '/']) {
        return Err(NumberFault::Fractional);
    }
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let leads_well = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    match &groups[1..] {
        [] => {}
        rest if leads_well && rest.iter().all(|group| group.len() == 3) => {}
        [_] if text.contains(',') => return Err(NumberFault::Fractional),
        _ => return Err(NumberFault::NotANumber),
    }
    groups.concat().parse().map_err(|_| NumberFault::TooLarge)
}

/// The next of `count` places, or the one before, going round at the ends.
pub fn next_around(place: usize, count: usize, forward: bool) -> usize {
    (place + if forward { 1 } else { count - 1 }) % count
}

/// Shows a number with commas between groups of three.
#[derive(Clone, Copy)]
pub struct Grouped<T>(pub T);

impl<T: fmt::Display> fmt::Display for Grouped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.0.to_string();
        let digits = text.find('.').unwrap_or(text.len());
        for comma in (1..digits).rev().skip(2).step_by(3) {
            text.insert(comma, ',');
        }
        f.pad(&text)
    }
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Slot,
    Discs,
    Rounds,
    Games,
    Rows,
    Choice,
}

/// The values that a quantity may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub quantity: Quantity,
    pub min: u64,
    pub max: u64,
}

impl Limit {
    pub const DISCS: Self = Self { quantity: Quantity::Discs, min: 1, max: 1_000_000 };
    pub const ROUNDS: Self = Self { quantity: Quantity::Rounds, min: 1, max: 10_000 };
    pub const GAMES: Self = Self { quantity: Quantity::Games, ..Self::ROUNDS };
    pub const ROWS: Self = Self { quantity: Quantity::Rows, min: 1, max: 26 };
}
