//! The chance of bouncing right, kept exactly as it was written.

use std::fmt;
use std::str::FromStr;

use num_rational::Ratio;
use num_traits::CheckedDiv;

use crate::model::number::{narrow, parse_whole};
use crate::model::random::Stream;
use crate::model::refusal::Refusal;

/// A chance may not be finer than billionths.
const FINEST_DENOMINATOR: u64 = 1_000_000_000;
/// Stepping moves in twentieths.
const STEPS: u64 = 20;

/// A fraction from 0 to 1, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chance(Ratio<u64>);

impl Chance {
    pub const EVEN: Self = Self(Ratio::new_raw(1, 2));

    pub fn numerator(self) -> u64 {
        *self.0.numer()
    }

    pub fn denominator(self) -> u64 {
        *self.0.denom()
    }

    /// Returns the chance of going the other way.
    pub fn complement(self) -> Self {
        Self(Ratio::from(1) - self.0)
    }

    pub fn to_float(self) -> f64 {
        self.numerator() as f64 / self.denominator() as f64
    }

    /// Returns whether the chance is one half. It is quicker than comparing with [`Self::EVEN`],
    /// which divides.
    pub fn is_even(self) -> bool {
        self.denominator() == 2
    }

    /// Tosses from 1 to 64 coins. Bit `n` of the result is set if toss `n` says right, and the bits
    /// from `count` up mean nothing.
    #[inline]
    pub fn toss(self, count: u8, stream: &mut Stream) -> u64 {
        if self.is_even() {
            return stream.word();
        }
        let ways = self.numerator();
        let all = self.denominator();
        let mut coins = 0;
        for _ in 0..count {
            let says_right = stream.below(all) < ways;
            // Each coin enters at the top, so that no shift has to vary.
            coins = (coins >> 1) | (u64::from(says_right) << 63);
        }
        coins >> (64 - count)
    }

    /// Returns the next twentieth above or below, stopping at 0 and 1.
    pub fn stepped(self, up: bool) -> Self {
        let steps = self.0 * STEPS;
        let next = if up {
            (steps.floor().to_integer() + 1).min(STEPS)
        } else {
            steps.ceil().to_integer().saturating_sub(1)
        };
        Self(Ratio::new(next, STEPS))
    }
}

impl FromStr for Chance {
    type Err = Refusal;

    /// Reads `0.5`, `0,5`, `1/3` or `50%`.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text: String = text.trim().chars().map(narrow).collect();
        let text = text.strip_prefix('+').unwrap_or(&text);
        let (numerator, denominator) = match text.strip_suffix('%') {
            Some(percent) => (percent, "100"),
            None => text.split_once('/').unwrap_or((text, "1")),
        };
        let numerator = parse_decimal(numerator)?;
        let denominator = parse_decimal(denominator)?;
        let ratio = numerator.checked_div(&denominator).ok_or(Refusal::NotAChance)?;
        if ratio.numer() > ratio.denom() {
            Err(Refusal::NotAChance)
        } else if *ratio.denom() > FINEST_DENOMINATOR {
            Err(Refusal::ChanceTooFine)
        } else {
            Ok(Self(ratio))
        }
    }
}

/// Reads a decimal number, such as `0.25` or `0,25`, as an exact fraction.
fn parse_decimal(text: &str) -> Result<Ratio<u64>, Refusal> {
    let text = text.trim();
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let (whole, places) = text.split_once(['.', ',']).unwrap_or((text, ""));
    if !is_digits(whole) || !is_digits(places) || whole.len() + places.len() == 0 {
        return Err(Refusal::NotAChance);
    }
    // A comma that can mark thousands does so, or `1/1,000` would be a certainty.
    if let Ok(whole) = parse_whole(text) {
        return Ok(whole.into());
    }
    let places = places.trim_end_matches('0');
    let scale = 10u64.checked_pow(places.len() as u32).ok_or(Refusal::ChanceTooFine)?;
    let digits = format!("0{whole}{places}").parse().map_err(|_| Refusal::NotAChance)?;
    Ok(Ratio::new(digits, scale))
}

impl fmt::Display for Chance {
    /// Writes a decimal where nine places make it exact, and otherwise a fraction.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let billionths = self.0 * FINEST_DENOMINATOR;
        if self.0.is_integer() || !billionths.is_integer() {
            return self.0.fmt(f);
        }
        f.write_str(format!("0.{:09}", billionths.to_integer()).trim_end_matches('0'))
    }
}
