//! One value in a rules file, which knows its line and can say what is wrong with it.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::DeValue;

use super::fault::{Cause, Counted, Fault, Hint, ProperPlace, Wanted};
use super::meant::respelt;
use crate::model::amount::Amount;
use crate::model::games::chance::Chance;
use crate::model::label::{Label, likely_meant};
use crate::model::limit::Limit;
use crate::model::number::parse_whole;
use crate::model::refusal::Refusal;

/// A value in a rules file, with its key and the text of the whole file.
#[derive(Clone)]
pub struct TomlNode<'a> {
    /// The key in lower case. The items of a list have the key of the list.
    pub key: String,
    text: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> TomlNode<'a> {
    pub fn root(text: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { key: String::new(), text, value }
    }

    /// Returns a fault at the line of this value.
    pub fn fault(&self, cause: Cause) -> Fault {
        Fault::at(self.text.as_bytes(), self.value.span().start, cause)
    }

    pub fn span(&self) -> Range<usize> {
        self.value.span()
    }

    fn name(&self) -> Label {
        Label::lossy(&self.key)
    }

    /// Returns the fault of a value that is not of the kind that is wanted.
    pub fn must_be(&self, wanted: Wanted) -> Fault {
        let written = self.text.get(self.value.span()).and_then(|text| text.lines().next());
        let written = written.unwrap_or_default();
        // Taking the quotes off "£0.50" or "yes" would only lead to another fault.
        let is_single = !matches!(wanted, Wanted::Table | Wanted::List);
        if is_single
            && let Some(text) = self.value.get_ref().as_str()
            && let Some(cause) = respelt(&self.key, written, text)
        {
            return self.fault(cause);
        }
        self.fault(Cause::MustBe { key: self.name(), wanted, written: Label::lossy(written) })
    }

    /// Returns the entries of a table, in the order of the file.
    pub fn entries(&self) -> Result<Vec<Self>, Fault> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.must_be(Wanted::Table))?;
        let mut entries = Vec::new();
        for (key, value) in table.iter() {
            let key = key.get_ref().trim().to_lowercase();
            entries.push(Self { key, text: self.text, value });
        }
        entries.sort_by_key(|entry| entry.value.span().start);
        let mut seen = HashSet::new();
        match entries.iter().find(|entry| !seen.insert(&entry.key)) {
            Some(twice) => Err(twice.set_twice()),
            None => Ok(entries),
        }
    }

    /// Returns the fault of a key that the file gives more than once.
    pub fn set_twice(&self) -> Fault {
        self.fault(Cause::SetTwice(self.name()))
    }

    /// Returns the items of a list.
    pub fn items(&self) -> Result<Vec<Self>, Fault> {
        let array = self.value.get_ref().as_array().ok_or_else(|| self.must_be(Wanted::List))?;
        Ok(array.iter().map(|value| Self { value, ..self.clone() }).collect())
    }

    /// Reads a whole number that must be within a limit.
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

    /// Reads an amount from its digits as they are written, so that no float can round it.
    pub fn amount(&self) -> Result<Amount, Fault> {
        let amount = match self.value.get_ref() {
            DeValue::Float(float) => Amount::parse(float.as_str()).ok(),
            _ => self.whole(Limit::between(0, u64::MAX)).ok().map(Amount::whole),
        };
        let was_quoted = self.value.get_ref().is_str();
        amount
            .filter(|&amount| amount <= Amount::MAX_PRICE)
            .ok_or_else(|| self.must_be(Wanted::Amount { was_quoted }))
    }

    pub fn is_table(&self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn switch(&self) -> Result<bool, Fault> {
        self.value.get_ref().as_bool().ok_or_else(|| self.must_be(Wanted::Switch))
    }

    /// Reads a whole number whose limit fits in a byte.
    pub fn byte(&self, limit: Limit) -> Result<u8, Fault> {
        Ok(self.whole(limit)? as u8)
    }

    /// Reads the key itself as a number of spots or hits.
    pub fn key_number(&self, of: Counted, range: RangeInclusive<u8>) -> Result<u8, Fault> {
        let number = parse_whole(&self.key).ok().and_then(|number| u8::try_from(number).ok());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.fault(Cause::KeyNotACount { key: self.name(), of, range }))
    }

    /// Reads a label. Returns `None` if the text is blank.
    pub fn label(&self) -> Result<Option<Label>, Fault> {
        let text = self.value.get_ref().as_str().ok_or_else(|| self.must_be(Wanted::Text))?;
        let label = Label::try_from(text.trim_matches(' ').to_owned())
            .map_err(|fault| self.fault(Cause::BadText { key: self.name(), fault }))?;
        if label.as_str().is_empty() { Ok(None) } else { Ok(Some(label)) }
    }

    pub fn chance(&self) -> Result<Chance, Fault> {
        let text = match self.value.get_ref() {
            DeValue::String(text) => text.as_ref(),
            DeValue::Float(float) => float.as_str(),
            DeValue::Integer(integer) => integer.as_str(),
            _ => "",
        };
        text.parse().map_err(|refusal| match refusal {
            Refusal::ChanceTooFine => self.must_be(Wanted::CoarserChance),
            _ => self.must_be(Wanted::Chance),
        })
    }

    /// Returns the fault of a key that is not among `known`. `place` says where else it would be
    /// right.
    pub fn unknown(&self, known: &'static [&'static str], place: Option<ProperPlace>) -> Fault {
        let hint = if let Some(place) = place {
            Hint::BelongsIn(place)
        } else if let Some(meant) = likely_meant(&self.key, known.iter().copied()) {
            Hint::Meant(meant)
        } else {
            Hint::Known(known)
        };
        self.fault(Cause::UnknownKey { key: self.name(), hint })
    }
}
