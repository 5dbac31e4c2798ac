//! An exact amount of credits or points, to two decimal places.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

use num_rational::BigRational;
use serde::{Deserialize, Serialize, Serializer};

use super::merge::Merge;
use super::number::{Grouped, NumberFault, narrow, parse_whole};

/// An amount of credits or points, held in hundredths. Arithmetic on it stops at zero and at
/// [`Self::MAX`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "Saved")]
pub struct Amount(u128);

impl Amount {
    pub const ZERO: Self = Self(0);
    /// The most that any amount, such as a purse or a total, can be.
    pub const MAX: Self = Self::whole(u64::MAX);
    /// The largest amount that may be given as a price or a pay.
    pub const MAX_PRICE: Self = Self::whole(1_000_000_000);

    pub const fn whole(number: u64) -> Self {
        Self(number as u128 * 100)
    }

    pub fn from_hundredths(hundredths: u128) -> Self {
        Self(hundredths).min(Self::MAX)
    }

    pub fn hundredths(self) -> u128 {
        self.0
    }

    /// Returns the amount rounded down to a whole number.
    pub const fn whole_part(self) -> u64 {
        (self.0 / 100) as u64
    }

    pub fn is_whole(self) -> bool {
        self.0.is_multiple_of(100)
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub fn to_float(self) -> f64 {
        self.0 as f64 / 100.0
    }

    pub fn to_fraction(self) -> BigRational {
        BigRational::new(self.0.into(), 100.into())
    }

    /// Returns how many things at this price the amount pays for, or `u64::MAX` if they are free.
    pub fn pays_for(self, price: Self) -> u64 {
        match self.0.checked_div(price.0) {
            Some(count) => count.try_into().unwrap_or(u64::MAX),
            None => u64::MAX,
        }
    }

    /// Returns the amount as a file spells it, with no commas.
    pub fn without_commas(self) -> String {
        if self.is_whole() {
            self.whole_part().to_string()
        } else {
            format!("{}.{:02}", self.whole_part(), self.0 % 100)
        }
    }

    /// Reads any whole number, or one with one or two decimal places after a point or a comma. So
    /// `1,50` is one and a half, and `1,500` is fifteen hundred. A currency sign at either end is
    /// passed over.
    pub fn parse(text: &str) -> Result<Self, NumberFault> {
        let text: String = text.chars().map(narrow).collect();
        let text = text.trim().trim_matches(is_currency_sign).trim();
        let Some((whole, places)) = split_decimal(text) else {
            return parse_whole(text).map(Self::whole);
        };
        let whole = if whole.is_empty() { 0 } else { parse_whole(&whole)? };
        let hundredths = parse_whole(&format!("{places:0<2}"))?;
        Ok(Self::whole(whole) + Self(hundredths.into()))
    }

    /// Returns the amount that is meant by text in pence or cents, such as `50p`.
    pub fn from_small_change(text: &str) -> Option<Self> {
        const ENDINGS: [&str; 7] = ["p", "pence", "c", "ct", "cent", "cents", "¢"];
        let text = text.trim().to_lowercase();
        let figures = ENDINGS.iter().find_map(|ending| text.strip_suffix(ending))?;
        let amount = Self::parse(figures).ok()?;
        // People also write 0.50p and £1.50p, where the letter adds nothing.
        let is_in_main_unit =
            figures.contains(is_currency_sign) || split_decimal(figures.trim()).is_some();
        Some(if is_in_main_unit { amount } else { Self(amount.0 / 100) })
    }
}

fn is_currency_sign(sign: char) -> bool {
    // The range is Unicode's block of currency symbols, which has the euro and the rupee.
    matches!(sign, '$' | '£' | '¥' | '฿' | '￡' | '￥' | '\u{20a0}'..='\u{20cf}')
}

/// Splits off one or two decimal places, if the text has them. Points before a decimal comma mark
/// thousands, and are returned as commas.
fn split_decimal(text: &str) -> Option<(String, &str)> {
    let (whole, places) = text.rsplit_once(['.', ','])?;
    let mark = char::from(text.as_bytes()[whole.len()]);
    let are_places =
        (1..=2).contains(&places.len()) && places.bytes().all(|byte| byte.is_ascii_digit());
    (are_places && !whole.contains(mark)).then(|| (whole.replace('.', ","), places))
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Grouped(self.without_commas()).fmt(f)
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_hundredths(self.0 + other.0)
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u64> for Amount {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self::from_hundredths(self.0.saturating_mul(times.into()))
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl Merge for Amount {
    fn apply_change(&mut self, before: &Self, after: &Self) {
        // Subtraction stops at zero, so at most one of these two is more than zero.
        let gained = *after - *before;
        let lost = *before - *after;
        *self = *self + gained - lost;
    }
}

/// An amount as the save holds it. A whole amount is a number, and any other is text, so that it
/// never passes through a float.
#[derive(Deserialize)]
#[serde(untagged)]
enum Saved {
    Whole(u64),
    Text(String),
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() {
            serializer.serialize_u64(self.whole_part())
        } else {
            serializer.serialize_str(&self.without_commas())
        }
    }
}

impl TryFrom<Saved> for Amount {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        match saved {
            Saved::Whole(number) => Ok(Self::whole(number)),
            Saved::Text(text) => Self::parse(&text).map_err(|_| "not an amount"),
        }
    }
}
