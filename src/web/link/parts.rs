//! Splits a link into its words and values, and hands each of them out once.

use std::collections::BTreeMap;
use std::fmt::Display;

use percent_encoding::percent_decode_str;

use crate::store::settings::Named;
use crate::wording::page as words;

/// The parts of a link that have not been used yet. A mistake in one is returned as a sentence.
pub struct Parts(BTreeMap<String, Option<String>>);

impl Parts {
    /// Splits the text after a link's `#`. Every name must be among `known`.
    pub fn new(fragment: &str, known: &[&str]) -> Result<Self, String> {
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let mut parts = BTreeMap::new();
        for part in fragment.split('&').filter(|part| !part.is_empty()) {
            let (name, value) = match part.split_once('=') {
                Some((name, value)) => (name, Some(decoded(value))),
                None => (part, None),
            };
            // People copy flags from the command line, dashes and all.
            let name = decoded(name).trim().trim_start_matches('-').to_lowercase();
            if !known.contains(&name.as_str()) {
                return Err(words::unknown_word(&name, known));
            }
            if parts.insert(name.clone(), value).is_some() {
                return Err(words::given_twice(&name));
            }
        }
        Ok(Self(parts))
    }

    /// Returns whether the link has a word that stands alone.
    pub fn flag(&mut self, name: &str) -> Result<bool, String> {
        match self.0.remove(name) {
            None => Ok(false),
            Some(None) => Ok(true),
            Some(Some(_)) => Err(words::takes_no_value(name)),
        }
    }

    /// Returns what a pair of words such as `sound` and `no-sound` asks for, if either is there.
    pub fn switch(&mut self, name: &str) -> Result<Option<bool>, String> {
        let opposite = format!("no-{name}");
        match (self.flag(name)?, self.flag(&opposite)?) {
            (true, true) => Err(words::two_places(name, &opposite)),
            (false, false) => Ok(None),
            (is_on, _) => Ok(Some(is_on)),
        }
    }

    pub fn text(&mut self, name: &str) -> Result<Option<String>, String> {
        match self.0.remove(name) {
            None => Ok(None),
            Some(Some(value)) if !value.is_empty() => Ok(Some(value)),
            Some(_) => Err(words::needs_value(name)),
        }
    }

    pub fn value<T, E: Display>(
        &mut self,
        name: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        read(text.trim()).map(Some).map_err(|reason| words::bad_value(name, &text, reason))
    }

    /// Reads one of a few names, in either case.
    pub fn named<T: Named>(&mut self, name: &str) -> Result<Option<T>, String> {
        self.value(name, |text| {
            let names: Vec<&str> = T::ALL.iter().map(|choice| choice.name()).collect();
            T::from_name(text).ok_or_else(|| words::choose_among(&names))
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }
}
