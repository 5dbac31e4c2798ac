//! Whole numbers as people type and read them.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberFault {
    NotANumber,
    Negative,
    Fractional,
    /// `1.000` is one to some people, and a thousand to others.
    Ambiguous,
    TooLarge,
}

/// The plain form of what a Japanese or Chinese keyboard types in full width.
pub fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        _ => letter,
    }
}

/// Reads `1000`, `+1,000`, `1 000`, `1_000`, `1,00,000`, `1e3` or `1k`, in digits of either width.
/// `1,5` is someone's one and a half, not fifteen.
pub fn parse_whole(text: &str) -> Result<u64, NumberFault> {
    let text: String = text.trim().chars().map(narrow).collect();
    if let Some(rest) = text.strip_prefix('-') {
        let numeric = rest.starts_with(|c: char| c.is_ascii_digit());
        return Err(if numeric { NumberFault::Negative } else { NumberFault::NotANumber });
    }
    let (figures, power) = split_power(text.strip_prefix('+').unwrap_or(&text))?;
    let is_numeric =
        figures.chars().all(|c| c.is_ascii_digit() || SEPARATORS.contains(&c) || "./".contains(c));
    if !is_numeric || !figures.contains(|c: char| c.is_ascii_digit()) {
        return Err(NumberFault::NotANumber);
    }
    let (whole, places) = match figures.split_once('.') {
        Some(_) if power.is_none() && are_thousands(figures, &['.']) => {
            return Err(NumberFault::Ambiguous);
        }
        Some((whole, places)) if power.is_some() => (whole, places.trim_end_matches('0')),
        _ if figures.contains(['.', '/']) => return Err(NumberFault::Fractional),
        _ => (figures, ""),
    };
    if whole.contains(SEPARATORS) && !are_thousands(whole, &SEPARATORS) {
        let is_decimal_comma = whole.matches(SEPARATORS).eq([","]);
        return Err(if is_decimal_comma {
            NumberFault::Fractional
        } else {
            NumberFault::NotANumber
        });
    }
    let zeros =
        power.unwrap_or(0).checked_sub(places.len() as u32).ok_or(NumberFault::Fractional)?;
    let digits = format!("0{}{places}", whole.replace(SEPARATORS, ""));
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NumberFault::NotANumber);
    }
    let number = digits.parse::<u64>().ok().zip(10u64.checked_pow(zeros));
    number.and_then(|(number, scale)| number.checked_mul(scale)).ok_or(NumberFault::TooLarge)
}

/// What may stand between groups of digits.
const SEPARATORS: [char; 8] = [',', '_', ' ', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];

/// Takes off an ending such as `k` or `e6`, and gives its power of ten.
fn split_power(text: &str) -> Result<(&str, Option<u32>), NumberFault> {
    let Some(start) = text.find(char::is_alphabetic) else { return Ok((text, None)) };
    let (figures, ending) = text.split_at(start);
    let power = match ending.to_lowercase().as_str() {
        "k" => 3,
        "m" => 6,
        other => other
            .strip_prefix('e')
            .and_then(|power| power.parse().ok())
            .ok_or(NumberFault::NotANumber)?,
    };
    Ok((figures.trim_end(), Some(power)))
}

/// In threes, or as in India, in twos before the last three.
fn are_thousands(figures: &str, separators: &[char]) -> bool {
    let lengths: Vec<usize> = figures.split(separators).map(str::len).collect();
    let [first, middle @ .., 3] = &lengths[..] else { return false };
    let are_in = |size| (1..=size).contains(first) && middle.iter().all(|&length| length == size);
    !figures.starts_with('0') && (are_in(3) || are_in(2))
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
        for comma in (1 + usize::from(text.starts_with('-'))..digits).rev().skip(2).step_by(3) {
            text.insert(comma, ',');
        }
        f.pad(&text)
    }
}
