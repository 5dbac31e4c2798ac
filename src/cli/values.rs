//! Reads the values of flags, for clap.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::engine::stall::StallSettings;
use crate::model::attractions::Attractions;
use crate::model::number::{NumberFault, parse_whole};
use crate::model::refusal::Refusal;
use crate::store::settings::Named;
use crate::wording::usage as words;

/// Returns a parser for a whole number from `min` to `max`.
pub fn whole(min: u64, max: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| match parse_whole(text) {
        Ok(number) if (min..=max).contains(&number) => Ok(number),
        Err(NumberFault::Ambiguous) => Err(Refusal::AmbiguousPoint.to_string()),
        _ => Err(words::not_whole(min, max)),
    }
}

pub fn attractions(text: &str) -> Result<Attractions, String> {
    Attractions::parse(text).map_err(|refusal| refusal.to_string())
}

pub fn pin(text: &str) -> Result<String, &'static str> {
    StallSettings::parse_pin(text).map_err(|_| words::NOT_A_PIN)
}

/// Returns a parser for one of a setting's names, in upper or lower case.
pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.name()));
    names.try_map(|text| T::from_name(&text).ok_or(text))
}
