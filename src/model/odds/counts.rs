//! Reads counts that were made elsewhere, such as on a wooden board.

use super::Tally;
use crate::model::number::parse_whole;
use crate::model::refusal::Refusal;

pub const LARGEST_COUNT: u64 = 1_000_000_000;
/// A refusal quotes no more than this many characters of a word.
const LONGEST_QUOTE: usize = 16;

/// Reads any number of counts. Spaces and semicolons always separate them, and so does any comma
/// that does not mark thousands.
pub fn parse(text: &str) -> Result<Vec<u64>, Refusal> {
    let mut counts = Vec::new();
    for word in text.split(|letter: char| letter.is_whitespace() || letter == ';') {
        let word = word.trim_matches(',');
        let is_one_number = parse_whole(word).is_ok();
        let parts = word.split(|letter| letter == ',' && !is_one_number);
        for part in parts.filter(|part| !part.is_empty()) {
            match parse_whole(part) {
                Ok(count) if count <= LARGEST_COUNT => counts.push(count),
                _ => return Err(Refusal::NotACount(part.chars().take(LONGEST_QUOTE).collect())),
            }
        }
    }
    Ok(counts)
}

/// Returns the counts as a tally, if there is one for each of so many outcomes.
pub fn tally(counts: Vec<u64>, outcomes: usize) -> Result<Tally, Refusal> {
    if counts.len() != outcomes {
        return Err(Refusal::WrongNumberOfCounts { needed: outcomes, given: counts.len() });
    }
    Ok(Tally::of(counts))
}
