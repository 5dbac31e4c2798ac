//! What the save file holds. It is kept as JSON, so that what this release does not know survives.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::migrate;
use super::salvage::{Salvaged, salvage};
use super::settings::Settings;
use crate::model::label::Label;
use crate::model::merge::Merge;
use crate::model::progress::Progress;
use crate::model::tour::TourRecord;

const FORMAT: u64 = 2;

/// Whose progress it is. A file that shares a preset's name still has progress of its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RulesSource {
    Preset(Label),
    File(Label),
}

impl RulesSource {
    /// Its section of the save, and its name there.
    pub fn place(&self) -> (&'static str, &str) {
        match self {
            Self::Preset(name) => ("presets", name.as_str()),
            Self::File(name) => ("files", name.as_str()),
        }
    }
}

/// Some play under one set of rules.
#[derive(Debug)]
pub struct Change {
    pub source: RulesSource,
    pub before: Progress,
    pub after: Progress,
}

/// Settings by name. Only those that the player has chosen are saved.
pub type ChosenSettings = Map<String, Value>;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Document(Value);

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
    NeverASave,
}

impl Default for Document {
    fn default() -> Self {
        Self(json!({ "format": FORMAT, "settings": {}, "presets": {}, "files": {} }))
    }
}

impl Document {
    /// `file_name` helps to tell a damaged save from some other file.
    pub fn read(bytes: &[u8], file_name: &str) -> Result<Self, Unreadable> {
        // Notepad adds a byte-order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut json: Value = serde_json::from_slice(bytes).unwrap_or_default();
        let has_sections = json["settings"].is_object() && json["presets"].is_object();
        match json["format"].as_u64() {
            Some(newer) if newer > FORMAT => return Err(Unreadable::Newer),
            _ if is_foreign(&json) && file_name != "save.json" => {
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
        Ok(Self(json))
    }

    pub fn settings(&self) -> Salvaged<Settings> {
        salvage(
            self.0.get("settings").unwrap_or(&json!({})),
            &Settings::default(),
            json!({}),
            "settings",
        )
    }

    pub fn choose(&mut self, choices: &ChosenSettings) {
        let mut saved = self.settings().json;
        object(&mut saved).extend(choices.clone());
        self.0["settings"] = saved;
    }

    pub fn tour(&self) -> Salvaged<TourRecord> {
        salvage(self.0.get("tour").unwrap_or(&json!({})), &TourRecord::default(), json!({}), "tour")
    }

    pub fn keep_tour(&mut self, record: &TourRecord) {
        let Salvaged { value: found, mut json, .. } = self.tour();
        let mut kept = record.clone();
        kept.best = kept.best.max(found.best);
        patch(&mut json, &json!(found), json!(kept));
        self.0["tour"] = json;
    }

    /// `fresh` stands in for all that is missing or cannot be read.
    pub fn progress(&self, source: &RulesSource, fresh: &Progress) -> Salvaged<Progress> {
        let (section, name) = source.place();
        match self.0.get(section) {
            Some(Value::Object(saved)) => salvage(
                saved.get(name).unwrap_or(&json!(fresh)),
                fresh,
                json!(fresh),
                &format!("{section}.{name}"),
            ),
            Some(_) => salvage(&Value::Null, fresh, json!(fresh), section),
            None => salvage(&json!(fresh), fresh, json!(fresh), section),
        }
    }

    /// Adds some play to whatever is there now. Returns the progress that results.
    pub fn apply(&mut self, Change { source, before, after }: &Change) -> Progress {
        let (Salvaged { value: found, mut json, .. }, (section, name)) =
            (self.progress(source, before), source.place());
        let mut merged = found.clone();
        merged.apply_change(before, after);
        patch(&mut json, &json!(found), json!(merged));
        object(&mut self.0[section]).insert(name.into(), json);
        merged
    }
}

/// Another program's JSON may well have a field called `format`.
fn is_foreign(json: &Value) -> bool {
    let has_a_section =
        ["settings", "presets", "files", "tour"].into_iter().any(|key| json[key].is_object());
    !has_a_section
        && json.as_object().is_some_and(|fields| fields.keys().any(|key| key != "format"))
}

/// A power cut can leave a file empty, full of zeros, or cut short.
fn could_be_a_save(text: &str, file_name: &str) -> bool {
    let (start, is_named_as_one) = (text.trim_start(), file_name == "save.json");
    let is_rules = file_name.ends_with(".toml")
        || text.lines().any(|line| line.starts_with('#') || line.contains(" = "));
    let starts_as_one = start.starts_with('{') && (text.contains("\"format\"") || text.len() < 12);
    starts_as_one
        || (!is_rules && (is_named_as_one || text.trim_matches(['\0', ' ', '\n']).is_empty()))
}

/// Anything else gives way to an empty one.
fn object(value: &mut Value) -> &mut Map<String, Value> {
    match value {
        Value::Object(fields) => fields,
        other => {
            *other = json!({});
            object(other)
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
            let mut old: Vec<_> = known.iter().zip(std::mem::take(items)).collect();
            let kept = |item| {
                old.iter()
                    .position(|pair| *pair.0 == item)
                    .map_or(item, |index| old.remove(index).1)
            };
            *items = wanted.into_iter().map(kept).collect();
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
    use crate::model::tests::strategies::seeded;

    const SAVES: [&str; 2] = [
        include_str!("../../tests/fixtures/save-1.json"),
        include_str!("../../tests/fixtures/save-2.json"),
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
            let again =
                Document::read(&serde_json::to_vec(&document).unwrap(), "save.json").unwrap();
            let progress = again.progress(&source, &before);
            assert_eq!(
                (progress.value.purse, progress.value.stall.discs),
                (after.purse, after.stall.discs)
            );
            assert_eq!([progress.lost, again.settings().lost].concat(), [""; 0]);
        }
    }

    /// A save may be refused only if it says that it is newer, or if nothing shows it to be a save.
    fn assert_is_fairly_refused(bytes: &[u8], reason: &Unreadable) {
        let json: Value = serde_json::from_slice(bytes).unwrap_or_default();
        let format = json["format"].as_u64();
        if format.is_some_and(|format| format > FORMAT) {
            return assert_eq!(*reason, Unreadable::Newer);
        }
        assert!(!matches!(format, Some(1 | FORMAT)), "a save of a known format was refused");
        let has_sections = json["settings"].is_object() && json["presets"].is_object();
        assert!(!has_sections, "a save with its sections was refused");
        assert_ne!(*reason, Unreadable::Newer);
    }

    fn pointers(value: &Value, at: String) -> Vec<String> {
        let inside: Vec<String> = match value {
            Value::Object(fields) => fields
                .iter()
                .flat_map(|(key, field)| pointers(field, format!("{at}/{key}")))
                .collect(),
            Value::Array(items) => items
                .iter()
                .enumerate()
                .flat_map(|(index, item)| pointers(item, format!("{at}/{index}")))
                .collect(),
            _ => Vec::new(),
        };
        [vec![at], inside].concat()
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn whatever_its_fields_hold_a_save_plays_on_and_is_written_whole(
            save in select(&SAVES[..]),
            harms in prop::collection::vec((any::<Index>(), select(&["null", "-1", "1e308", "18446744073709551615", "0", "[]", "[1]", "{}", "\"\\u001b\"", "true"][..])), 1..5),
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
            harms.into_iter().take(2).for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
            play_on(&bytes);
        }
    }
}
