//! One value in a rules file, which knows its line and can say what is wrong with it.

use crate::model::limit::Limit;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::DeValue;

use super::fault::{Cause, CommonMistake, Counted, Fault, Hint, ProperPlace, Wanted};
use crate::model::amount::Amount;
use crate::model::games::chance::Chance;
use crate::model::label::{Label, likely_meant};
use crate::model::number::parse_whole;
use crate::model::refusal::Refusal;

#[derive(Clone)]
pub struct TomlNode<'a> {
    /// In lower case.
    pub key: String,
    text: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> TomlNode<'a> {
    pub fn root(text: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { key: String::new(), text, value }
    }

    pub fn fault(&self, cause: Cause) -> Fault {
        Fault::at(self.text.as_bytes(), self.value.span().start, cause)
    }

    pub fn span(&self) -> std::ops::Range<usize> {
        self.value.span()
    }

    fn name(&self) -> Label {
        Label::lossy(&self.key)
    }

    fn must_be(&self, wanted: Wanted) -> Fault {
        let written = self.text.get(self.value.span()).and_then(|text| text.lines().next());
        let written = Label::lossy(written.unwrap_or_default());
        self.fault(Cause::MustBe { key: self.name(), wanted, written })
    }

    /// The entries of a table, in the order of the file.
    pub fn entries(&self) -> Result<Vec<Self>, Fault> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.must_be(Wanted::Table))?;
        let mut entries: Vec<Self> = (table.iter())
            .map(|(key, value)| Self {
                key: key.get_ref().trim().to_lowercase(),
                text: self.text,
                value,
            })
            .collect();
        entries.sort_by_key(|entry| entry.value.span().start);
        let mut seen = std::collections::HashSet::new();
        match entries.iter().find(|entry| !seen.insert(&entry.key)) {
            Some(twice) => Err(twice.set_twice()),
            None => Ok(entries),
        }
    }

    pub fn set_twice(&self) -> Fault {
        self.fault(Cause::SetTwice(self.name()))
    }

    pub fn items(&self) -> Result<Vec<Self>, Fault> {
        let array = self.value.get_ref().as_array().ok_or_else(|| self.must_be(Wanted::List))?;
        Ok(array.iter().map(|value| Self { value, ..self.clone() }).collect())
    }

    pub fn whole(&self, limit: Limit) -> Result<u64, Fault> {
        let range = limit.min..=limit.max;
        let integer = self.value.get_ref().as_integer();
        let number =
            integer.and_then(|integer| u64::from_str_radix(integer.as_str(), integer.radix()).ok());
        let was_quoted = self.value.get_ref().is_str();
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.must_be(Wanted::Whole { range, was_quoted }))
    }

    /// From the digits as they are written, and never through a float.
    pub fn amount(&self) -> Result<Amount, Fault> {
        let amount = match self.value.get_ref() {
            DeValue::Float(float) => Amount::parse(float.as_str()).ok(),
            _ => self.whole(Limit::between(0, u64::MAX)).ok().map(Amount::whole),
        };
        let was_quoted = self.value.get_ref().is_str();
        amount
            .filter(|&amount| amount <= Amount::LARGEST)
            .ok_or_else(|| self.must_be(Wanted::Amount { was_quoted }))
    }

    pub fn is_table(&self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn switch(&self) -> Result<bool, Fault> {
        self.value.get_ref().as_bool().ok_or_else(|| self.must_be(Wanted::Switch))
    }

    /// The limit is within a byte.
    pub fn small(&self, limit: Limit) -> Result<u8, Fault> {
        Ok(self.whole(limit)? as u8)
    }

    /// The key itself, as a count.
    pub fn key_number(&self, of: Counted, range: RangeInclusive<u8>) -> Result<u8, Fault> {
        let number = parse_whole(&self.key).ok().and_then(|number| u8::try_from(number).ok());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.fault(Cause::KeyNotACount { key: self.name(), of, range }))
    }

    /// `None` for blank text.
    pub fn label(&self) -> Result<Option<Label>, Fault> {
        let text = self.value.get_ref().as_str().ok_or_else(|| self.must_be(Wanted::Text))?;
        let label = Label::try_from(text.trim_matches(' ').to_owned())
            .map_err(|fault| self.fault(Cause::BadText { key: self.name(), fault }))?;
        Ok(Some(label).filter(|label| !label.as_str().is_empty()))
    }

    pub fn chance(&self) -> Result<Chance, Fault> {
        let text = match self.value.get_ref() {
            DeValue::String(text) => text.as_ref(),
            DeValue::Float(float) => float.as_str(),
            DeValue::Integer(integer) => integer.as_str(),
            _ => "",
        };
        text.parse().map_err(|refusal| match refusal {
            Refusal::DecimalComma => self.fault(Cause::Mistake(CommonMistake::DecimalComma)),
            Refusal::ChanceTooFine => self.must_be(Wanted::CoarserChance),
            _ => self.must_be(Wanted::Chance),
        })
    }

    /// The fault of a key that is not among `known`. `home` says where else it would be right.
    pub fn unknown(&self, known: &'static [&'static str], home: Option<ProperPlace>) -> Fault {
        let meant = || likely_meant(&self.key, known.iter().copied()).map(Hint::Meant);
        let hint = home.map(Hint::BelongsIn).or_else(meant).unwrap_or(Hint::Known(known));
        self.fault(Cause::UnknownKey { key: self.name(), hint })
    }
}
