//! Whole numbers as people type and read them.

use std::fmt;

/// The characters that may stand between groups of digits.
const SEPARATORS: [char; 8] = [',', '_', ' ', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];
/// How far the full-width characters lie above their ASCII forms in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The reason why some text is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberFault {
    NotANumber,
    Negative,
    Fractional,
    /// `1.000` is one to some people, and a thousand to others.
    Ambiguous,
    TooLarge,
}

/// Returns the ASCII form of a character that a Japanese or Chinese keyboard types in full width.
/// Any other character is returned as it is.
pub fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET).unwrap_or(letter),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        _ => letter,
    }
}

/// Reads `1000`, `+1,000`, `1 000`, `1_000`, `1,00,000`, `1e3` or `1k`, in digits of either width.
/// It refuses `1,5`, which means one and a half to some people.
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
    let (whole, places) = split_places(figures, power.is_some())?;
    check_separators(whole)?;
    let zeros =
        power.unwrap_or(0).checked_sub(places.len() as u32).ok_or(NumberFault::Fractional)?;
    let digits = format!("0{}{places}", whole.replace(SEPARATORS, ""));
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NumberFault::NotANumber);
    }
    let number: u64 = digits.parse().map_err(|_| NumberFault::TooLarge)?;
    let scale = 10u64.checked_pow(zeros).ok_or(NumberFault::TooLarge)?;
    number.checked_mul(scale).ok_or(NumberFault::TooLarge)
}

/// Splits figures into the whole part and the decimal places. Only a number with a power of ten,
/// such as `1.5k`, may have any places.
fn split_places(figures: &str, has_power: bool) -> Result<(&str, &str), NumberFault> {
    match figures.split_once('.') {
        Some((whole, places)) if has_power => Ok((whole, places.trim_end_matches('0'))),
        Some(_) if are_thousands(figures, &['.']) => Err(NumberFault::Ambiguous),
        Some(_) => Err(NumberFault::Fractional),
        None if figures.contains('/') => Err(NumberFault::Fractional),
        None => Ok((figures, "")),
    }
}

/// Checks that any separators in the whole part of a number stand between thousands.
fn check_separators(whole: &str) -> Result<(), NumberFault> {
    if !whole.contains(SEPARATORS) || are_thousands(whole, &SEPARATORS) {
        return Ok(());
    }
    let is_decimal_comma = whole.matches(SEPARATORS).eq([","]);
    if is_decimal_comma { Err(NumberFault::Fractional) } else { Err(NumberFault::NotANumber) }
}

/// Splits off an ending such as `k` or `e6`, and returns the figures with its power of ten.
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

/// Returns whether the digits are grouped in threes or, as in India, in twos before the last three.
fn are_thousands(figures: &str, separators: &[char]) -> bool {
    let lengths: Vec<usize> = figures.split(separators).map(str::len).collect();
    let [first, middle @ .., 3] = &lengths[..] else { return false };
    let has_groups_of =
        |size| (1..=size).contains(first) && middle.iter().all(|&length| length == size);
    !figures.starts_with('0') && (has_groups_of(3) || has_groups_of(2))
}

/// Returns the next of `count` places, or the previous one, wrapping round at the ends.
pub fn next_around(place: usize, count: usize, forward: bool) -> usize {
    let step = if forward { 1 } else { count - 1 };
    (place + step) % count
}

/// A number that is displayed with commas between groups of three digits.
#[derive(Clone, Copy)]
pub struct Grouped<T>(pub T);

impl<T: fmt::Display> fmt::Display for Grouped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.0.to_string();
        let first_digit = usize::from(text.starts_with('-'));
        let point = text.find('.').unwrap_or(text.len());
        // Working from the right leaves the places of the remaining commas unchanged.
        for comma in (first_digit + 1..point).rev().skip(2).step_by(3) {
            text.insert(comma, ',');
        }
        f.pad(&text)
    }
}
