//! The contents of the save file. They are kept as JSON, so that fields which this release does not
//! know are preserved.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::migrate;
use super::place::RulesPlace;
use super::salvage::{Salvaged, salvage};
use super::settings::Settings;
use crate::model::label::Label;
use crate::model::merge::Merge;
use crate::model::progress::Progress;
use crate::model::tour::TourRecord;

/// The version of the save's format that this release writes.
const FORMAT: u64 = 2;

/// The name that a save has, unless the player has chosen another.
const USUAL_FILE_NAME: &str = "save.json";

/// A save that was cut off before this many bytes may not have reached its `format` field.
const SHORTEST_WITH_FORMAT: usize = 12;

/// The rules to which some progress belongs. A file that shares a preset's name still has progress
/// of its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RulesSource {
    Preset(Label),
    File(Label),
}

impl RulesSource {
    /// Returns the section of the save that holds this progress, and its name in that section.
    pub fn place(&self) -> (&'static str, &str) {
        match self {
            Self::Preset(name) => ("presets", name.as_str()),
            Self::File(name) => ("files", name.as_str()),
        }
    }
}

/// Some play under one set of rules, as the progress before it and after it.
#[derive(Debug)]
pub struct Change {
    pub source: RulesSource,
    pub before: Progress,
    pub after: Progress,
}

/// A move in the Tour, as the record before it and after it.
#[derive(Debug)]
pub struct TourChange {
    pub before: TourRecord,
    pub after: TourRecord,
}

/// Settings by name. Only those that the player has chosen are saved.
pub type ChosenSettings = Map<String, Value>;

/// The whole of a save.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Document {
    json: Value,
}

/// The reason that a file cannot be read as a save.
#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It seems to have been a save once.
    Damaged,
    /// It has the format of a newer release.
    Newer,
    /// It is some other kind of file.
    NeverASave,
}

impl Default for Document {
    fn default() -> Self {
        Self { json: json!({ "format": FORMAT, "settings": {}, "presets": {}, "files": {} }) }
    }
}

impl Document {
    /// Parses a save, and brings it up to the present format. `file_name` helps to tell a damaged
    /// save from some other file.
    pub fn read(bytes: &[u8], file_name: &str) -> Result<Self, Unreadable> {
        // Notepad adds a byte-order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut json: Value = serde_json::from_slice(bytes).unwrap_or_default();
        let has_sections = json["settings"].is_object() && json["presets"].is_object();
        match json["format"].as_u64() {
            Some(newer) if newer > FORMAT => return Err(Unreadable::Newer),
            _ if is_foreign(&json) && file_name != USUAL_FILE_NAME => {
                return Err(Unreadable::NeverASave);
            }
            Some(FORMAT) => {}
            Some(1) => migrate::from_first_format(&mut json),
            _ if has_sections => {}
            _ if could_be_a_save(&String::from_utf8_lossy(bytes), file_name) => {
                return Err(Unreadable::Damaged);
            }
            _ => return Err(Unreadable::NeverASave),
        }
        json["format"] = FORMAT.into();
        Ok(Self { json })
    }

    pub fn settings(&self) -> Salvaged<Settings> {
        let empty = json!({});
        let saved = self.json.get("settings").unwrap_or(&empty);
        salvage(saved, &Settings::default(), json!({}), "settings")
    }

    /// Adds these choices to the saved settings.
    pub fn choose(&mut self, choices: &ChosenSettings) {
        let mut saved = self.settings().json;
        ensure_object(&mut saved).extend(choices.clone());
        self.json["settings"] = saved;
    }

    pub fn tour(&self) -> Salvaged<TourRecord> {
        let empty = json!({});
        let saved = self.json.get("tour").unwrap_or(&empty);
        salvage(saved, &TourRecord::default(), json!({}), "tour")
    }

    /// Makes a change to the tour, unless another window has moved first. Returns whether it did.
    #[must_use]
    pub fn keep_tour(&mut self, TourChange { before, after }: &TourChange) -> bool {
        let Salvaged { value: found, mut json, .. } = self.tour();
        if found != *before {
            return false;
        }
        patch(&mut json, &json!(found), json!(after));
        self.json["tour"] = json;
        true
    }

    /// Returns the place of the rules of the stall that was last open.
    pub fn last_stall(&self) -> Option<RulesPlace> {
        RulesPlace::deserialize(&self.json["last_stall"]).ok()
    }

    pub fn keep_last_stall(&mut self, place: &RulesPlace) {
        self.json["last_stall"] = json!(place);
    }

    /// Returns the progress under some rules. `fresh` stands in for all that is missing or
    /// unreadable.
    pub fn progress(&self, source: &RulesSource, fresh: &Progress) -> Salvaged<Progress> {
        let (section, name) = source.place();
        let fresh_json = json!(fresh);
        match self.json.get(section) {
            Some(Value::Object(saved)) => {
                let found = saved.get(name).unwrap_or(&fresh_json);
                salvage(found, fresh, fresh_json.clone(), &format!("{section}.{name}"))
            }
            // A section that is not an object is reported as lost.
            Some(_) => salvage(&Value::Null, fresh, fresh_json, section),
            None => salvage(&fresh_json, fresh, fresh_json.clone(), section),
        }
    }

    /// Adds some play to whatever is there now. Returns the progress that results.
    pub fn apply(&mut self, Change { source, before, after }: &Change) -> Progress {
        let Salvaged { value: found, mut json, .. } = self.progress(source, before);
        let (section, name) = source.place();
        let mut merged = found.clone();
        merged.apply_change(before, after);
        patch(&mut json, &json!(found), json!(merged));
        ensure_object(&mut self.json[section]).insert(name.into(), json);
        merged
    }
}

/// Returns whether this is another program's JSON, which may well have a field called `format`.
fn is_foreign(json: &Value) -> bool {
    let has_a_section =
        ["settings", "presets", "files", "tour"].into_iter().any(|key| json[key].is_object());
    let has_other_fields =
        json.as_object().is_some_and(|fields| fields.keys().any(|key| key != "format"));
    !has_a_section && has_other_fields
}

/// Returns whether some text could be a damaged save. A power cut can leave a file empty, full of
/// zeros, or cut short.
fn could_be_a_save(text: &str, file_name: &str) -> bool {
    let is_very_short = text.len() < SHORTEST_WITH_FORMAT;
    if text.trim_start().starts_with('{') && (text.contains("\"format\"") || is_very_short) {
        return true;
    }
    let has_toml_line = text.lines().any(|line| line.starts_with('#') || line.contains(" = "));
    if file_name.ends_with(".toml") || has_toml_line {
        return false;
    }
    let is_blank = text.trim_matches(['\0', ' ', '\n']).is_empty();
    file_name == USUAL_FILE_NAME || is_blank
}

/// Returns the fields of a JSON object. Any other value is first replaced by an empty object.
fn ensure_object(value: &mut Value) -> &mut Map<String, Value> {
    match value {
        Value::Object(fields) => fields,
        other => {
            *other = json!({});
            ensure_object(other)
        }
    }
}

/// Turns `known` into `wanted` within `json`, which may hold more than `known` does.
fn patch(json: &mut Value, known: &Value, wanted: Value) {
    match (json, known, wanted) {
        (Value::Object(fields), Value::Object(known), Value::Object(wanted)) => {
            fields.retain(|key, _| wanted.contains_key(key) || !known.contains_key(key));
            for (key, wanted) in wanted {
                let known = known.get(&key).unwrap_or(&Value::Null);
                patch(fields.entry(key).or_insert(Value::Null), known, wanted);
            }
        }
        (Value::Array(items), Value::Array(known), Value::Array(wanted)) => {
            // An item that is still wanted keeps its saved form, with any unknown fields.
            let mut old: VecDeque<_> = known.iter().zip(std::mem::take(items)).collect();
            for item in wanted {
                let index = old.iter().position(|(known, _)| **known == item);
                match index.and_then(|index| old.remove(index)) {
                    Some((_, saved)) => items.push(saved),
                    None => items.push(item),
                }
            }
        }
        (json, _, wanted) => *json = wanted,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::model::rules::Rules;
    use crate::model::tests::strategies::seeded_and_slow;

    const SAVES: [&str; 2] = [
        include_str!("../../tests/fixtures/save-1.json"),
        include_str!("../../tests/fixtures/save-2.json"),
    ];

    /// JSON values that are put in place of a save's own.
    const WRONG_VALUES: [&str; 10] = [
        "null",
        "-1",
        "1e308",
        "18446744073709551615",
        "0",
        "[]",
        "[1]",
        "{}",
        "\"\\u001b\"",
        "true",
    ];

    /// Reads a save, changes it and writes it, as play does.
    fn play_on(bytes: &[u8]) {
        let mut document = match Document::read(bytes, "save.json") {
            Ok(document) => document,
            Err(reason) => return assert_is_fairly_refused(bytes, &reason),
        };
        for name in ["classic", "prizes"] {
            let source = RulesSource::Preset(Label::lossy(name));
            let before = document.progress(&source, &Progress::fresh(&Rules::default())).value;
            let mut after = before.clone();
            after.stall.discs = after.stall.discs.saturating_add(1);
            document.apply(&Change {
                source: source.clone(),
                before: before.clone(),
                after: after.clone(),
            });
            document.choose(&ChosenSettings::new());
            let written = serde_json::to_vec(&document).unwrap();
            let again = Document::read(&written, "save.json").unwrap();
            let progress = again.progress(&source, &before);
            assert_eq!(progress.value.purse, after.purse);
            assert_eq!(progress.value.stall.discs, after.stall.discs);
            assert_eq!(progress.lost, Vec::<String>::new());
            assert_eq!(again.settings().lost, Vec::<String>::new());
        }
    }

    /// Checks that a refused save says that it is newer, or that nothing shows it to be a save.
    fn assert_is_fairly_refused(bytes: &[u8], reason: &Unreadable) {
        let json: Value = serde_json::from_slice(bytes).unwrap_or_default();
        let format = json["format"].as_u64();
        if format.is_some_and(|format| format > FORMAT) {
            assert_eq!(*reason, Unreadable::Newer);
            return;
        }
        assert!(!matches!(format, Some(1 | FORMAT)), "a save of a known format was refused");
        let has_sections = json["settings"].is_object() && json["presets"].is_object();
        assert!(!has_sections, "a save with its sections was refused");
        assert_ne!(*reason, Unreadable::Newer);
    }

    /// Returns the JSON pointer `at` of a value, followed by those of all the values inside it.
    fn pointers(value: &Value, at: String) -> Vec<String> {
        let mut all = vec![at.clone()];
        match value {
            Value::Object(fields) => {
                for (key, field) in fields {
                    all.extend(pointers(field, format!("{at}/{key}")));
                }
            }
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    all.extend(pointers(item, format!("{at}/{index}")));
                }
            }
            _ => {}
        }
        all
    }

    proptest! {
        #![proptest_config(seeded_and_slow(1500))]

        #[test]
        fn whatever_its_fields_hold_a_save_plays_on_and_is_written_whole(
            save in select(&SAVES[..]),
            harms in prop::collection::vec((any::<Index>(), select(&WRONG_VALUES[..])), 1..5),
        ) {
            let mut json: Value = serde_json::from_str(save).unwrap();
            for (place, wrong) in harms {
                let pointer = place.get(&pointers(&json, String::new())).clone();
                *json.pointer_mut(&pointer).unwrap() = serde_json::from_str(wrong).unwrap();
            }
            play_on(json.to_string().as_bytes());
        }

        #[test]
        fn the_same_holds_for_garbled_bytes(save in select(&SAVES[..]), harms: Vec<(Index, u8)>) {
            let mut bytes = save.as_bytes().to_vec();
            for (place, byte) in harms.into_iter().take(2) {
                *place.get_mut(&mut bytes) = byte;
            }
            play_on(&bytes);
        }
    }
}
