//! Formats counts, amounts and chances for people to read.

use std::fmt::Display;

use crate::model::amount::Amount;
use crate::model::number::Grouped;
use crate::model::stall::StallRules;

/// How far a float may fall short of the exact value that it stands for, as a share of that value.
/// Adding it carries every exact half over the line: those such as 1.005, which a float holds as a
/// little less, and those such as 3.125, which `format!` would round to the even digit.
const FLOAT_ERROR: f64 = 1e-14;

/// Counts something in words, as in `1 disc` or `1,000 discs`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", Grouped(number), if number == 1 { "" } else { "s" })
}

/// Gives an amount with its unit, as in `1 credit` or `2.50 credits`.
pub fn amount_of(amount: Amount, noun: &str) -> String {
    format!("{amount} {noun}{}", if amount == Amount::whole(1) { "" } else { "s" })
}

pub fn credits(amount: Amount) -> String {
    amount_of(amount, "credit")
}

pub fn points(amount: Amount) -> String {
    amount_of(amount, "point")
}

/// Lists things as a sentence does, with a word such as "and" before the last.
pub fn series<T: Display>(items: &[T], conjunction: &str) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", list(others, ", "))
        }
        _ => list(items, ""),
    }
}

/// Puts a stall's currency before a figure. Letters, unlike a sign, are set apart from it.
pub fn in_currency(figure: impl Display, stall: &StallRules) -> String {
    match &stall.currency {
        Some(name) if name.as_str().ends_with(char::is_alphabetic) => format!("{name} {figure}"),
        Some(sign) => format!("{sign}{figure}"),
        None => figure.to_string(),
    }
}

pub fn list<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Formats a number to this many decimal places, with commas between the thousands. A half rounds
/// up, as schools teach.
pub fn rounded(value: f64, places: usize) -> String {
    let last_place = 0.1f64.powi(places as i32);
    // A small profit carries the error of the larger sums that it came from, so there is a least
    // allowance. There is a greatest too, which keeps it clear of the digits of a huge number.
    let allowance = (value.abs() * FLOAT_ERROR).clamp(1e-10 * last_place, 0.01 * last_place);
    let value = value + allowance.copysign(value);
    Grouped(format!("{value:.places$}")).to_string()
}

/// Formats a number with a power of ten, as in `1.3e-7`. A half rounds up.
fn scientific(value: f64) -> String {
    format!("{:.1e}", value + value * FLOAT_ERROR)
}

/// Formats a number with fewer decimal places the larger it is, so that a tiny one never shows as
/// zero.
pub fn decimal(value: f64) -> String {
    match value {
        1000.0.. => rounded(value, 1),
        100.0.. => rounded(value, 2),
        0.0 | 0.01.. => rounded(value, 3),
        0.000_01.. => rounded(value, 6),
        _ => scientific(value),
    }
}

/// Formats a chance as a percentage. It never rounds a possible thing to 0%, or an uncertain one to
/// 100%.
pub fn percent(probability: f64) -> String {
    match probability * 100.0 {
        0.0 => "0%".into(),
        100.0 => "100%".into(),
        share if share + share * FLOAT_ERROR >= 99.995 => ">99.99%".into(),
        share @ 0.1.. => format!("{}%", rounded(share, 2)),
        share @ 0.000_1.. => format!("{}%", rounded(share, 4)),
        _ => "<0.0001%".into(),
    }
}

/// Formats a share of the price as a percentage, which may be over 100%.
pub fn payback(share: f64) -> String {
    let places = if share < 10.0 { 1 } else { 0 };
    format!("{}%", rounded(share * 100.0, places))
}

/// Returns the N of "1 in N", or "never" for what is impossible.
pub fn one_in(probability: f64) -> String {
    match probability.recip() {
        f64::INFINITY => "never".into(),
        rarity @ 1e9.. => scientific(rarity),
        rarity @ 100.0.. => rounded(rarity, 0),
        rarity => rounded(rarity, 1),
    }
}

/// Lists numbers. Spoken ones get commas, or "20 3" would be read out as twenty-three.
pub fn numbers<T: Display>(numbers: impl IntoIterator<Item = T>, spoken: bool) -> String {
    list(numbers, if spoken { ", " } else { " " })
}

/// Returns the same as [`one_in`] for a narrow column, with thousands as `k` and millions as `M`.
pub fn one_in_briefly(probability: f64) -> String {
    match probability.recip() {
        rounds @ 9_999.5..999_500.0 => format!("{}k", rounded(rounds / 1e3, 0)),
        rounds @ 999_500.0..9_950_000.0 => format!("{}M", rounded(rounds / 1e6, 1)),
        rounds @ 9_950_000.0..1e9 => format!("{}M", rounded(rounds / 1e6, 0)),
        _ => one_in(probability),
    }
}
