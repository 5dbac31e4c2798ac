//! Reads the values of flags, for clap.

use crate::engine::stall::StallSettings;
use crate::model::number::NumberFault;
use crate::model::number::parse_whole;
use crate::model::refusal::Refusal;
use crate::wording::usage as words;

pub fn whole(min: u64, max: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| match parse_whole(text) {
        Ok(number) if (min..=max).contains(&number) => Ok(number),
        Err(NumberFault::Ambiguous) => Err(Refusal::AmbiguousPoint.to_string()),
        _ => Err(words::not_whole(min, max)),
    }
}

pub fn pin(text: &str) -> Result<String, &'static str> {
    StallSettings::parse_pin(text).map_err(|_| words::NOT_A_PIN)
}
