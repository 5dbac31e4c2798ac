//! One value in a rules file, which knows its line and can say what is wrong with it.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::DeValue;

use super::{Fault, likely_meant};
use crate::model::games::chance::Chance;
use crate::model::label::Label;
use crate::model::number::{Grouped, parse_whole};
use crate::model::refusal::Refusal;

#[derive(Clone)]
pub struct Node<'a> {
    /// In lower case.
    pub key: String,
    text: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Node<'a> {
    pub fn root(text: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { key: String::new(), text, value }
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::at(self.text.as_bytes(), self.value.span().start, cause)
    }

    fn must_be(&self, wanted: &str) -> Fault {
        let written = self.text.get(self.value.span()).and_then(|text| text.lines().next());
        let written = Label::lossy(written.unwrap_or_default());
        self.fault(format!("`{}` must be {wanted}, not {written}.", Label::lossy(&self.key)))
    }

    /// The entries of a table, in the order of the file.
    pub fn entries(&self) -> Result<Vec<Self>, Fault> {
        let table = self
            .value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.must_be("a table of key = value"))?;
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
        self.fault(format!("`{}` is set twice. Keep only one.", Label::lossy(&self.key)))
    }

    pub fn items(&self) -> Result<Vec<Self>, Fault> {
        let array = self
            .value
            .get_ref()
            .as_array()
            .ok_or_else(|| self.must_be("a list in [square brackets]"))?;
        Ok(array.iter().map(|value| Self { value, ..self.clone() }).collect())
    }

    pub fn whole(&self, range: RangeInclusive<u64>) -> Result<u64, Fault> {
        let integer = self.value.get_ref().as_integer();
        let number =
            integer.and_then(|integer| u64::from_str_radix(integer.as_str(), integer.radix()).ok());
        let (min, max) = (range.start(), Grouped(range.end()));
        let quotes = if self.value.get_ref().is_str() { ", with no quotes" } else { "" };
        let wanted = || self.must_be(&format!("a whole number from {min} to {max}{quotes}"));
        number.filter(|number| range.contains(number)).ok_or_else(wanted)
    }

    pub fn small(&self, range: RangeInclusive<u8>) -> Result<u8, Fault> {
        Ok(self.whole((*range.start()).into()..=(*range.end()).into())? as u8)
    }

    /// The key itself as a count of `what`.
    pub fn key_number(&self, what: &str, range: RangeInclusive<u8>) -> Result<u8, Fault> {
        let number = parse_whole(&self.key).ok().and_then(|number| u8::try_from(number).ok());
        let (key, min, max) = (Label::lossy(&self.key), range.start(), range.end());
        let wanted =
            || self.fault(format!("`{key}` must be a number of {what} from {min} to {max}."));
        number.filter(|number| range.contains(number)).ok_or_else(wanted)
    }

    /// `None` for blank text.
    pub fn label(&self) -> Result<Option<Label>, Fault> {
        let text =
            self.value.get_ref().as_str().ok_or_else(|| self.must_be("text in \"quotes\""))?;
        let label = Label::try_from(text.trim_matches(' ').to_owned())
            .map_err(|why| self.fault(format!("Text in `{}` {why}.", self.key)))?;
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
            Refusal::DecimalComma => self.fault(super::syntax::DECIMAL_COMMA),
            Refusal::ChanceTooFine => self.must_be("no finer than nine decimal places"),
            _ => self.must_be("a chance from 0 to 1, such as 0.5, \"1/3\" or \"50%\""),
        })
    }

    /// The fault of a key that is not among `known`. `home` says where else it would be right.
    pub fn unknown(&self, known: &[&str], home: Option<&str>) -> Fault {
        let mend = match (home, likely_meant(&self.key, known.iter().copied())) {
            (Some(home), _) => format!("It belongs {home}."),
            (None, Some(meant)) => format!("Did you mean `{meant}`?"),
            (None, None) => format!("The keys here are: {}.", known.join(", ")),
        };
        self.fault(format!("Unknown key `{}`. {mend}", Label::lossy(&self.key)))
    }
}
