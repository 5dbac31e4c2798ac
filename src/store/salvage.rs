//! Reads all that can be read of some JSON, so that one bad field costs only itself.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

/// Once this many values have been lost, whatever else has a fault is given up whole.
const MOST_LOSSES: usize = 2000;

/// A value that has been read from JSON, with a note of what could not be read.
pub struct Salvaged<T> {
    pub value: T,
    /// The JSON without its bad fields. It keeps any fields that `T` does not know.
    pub json: Value,
    /// The names of the bad fields.
    pub lost: Vec<String>,
}

/// Reads as much of `found` as is valid. `least` is JSON that reads as `fallback`, and stands in
/// for what is lost. The names of lost fields begin with `name`.
pub fn salvage<T: DeserializeOwned + Clone>(
    found: &Value,
    fallback: &T,
    least: Value,
    name: &str,
) -> Salvaged<T> {
    let is_valid = |json: &Value| json.is_object() && T::deserialize(json).is_ok();
    let frame = without_items(&least);
    let mut salvager = Salvager { frame, lost: Vec::new(), is_valid: &is_valid };
    let json = salvager.take(found, &least, &[], name).unwrap_or(least);
    let value = T::deserialize(&json).unwrap_or_else(|_| fallback.clone());
    Salvaged { value, json, lost: salvager.lost }
}

/// Returns some JSON with all of its arrays emptied.
fn without_items(json: &Value) -> Value {
    match json {
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| (key.clone(), without_items(field))).collect()
        }
        Value::Array(_) => json!([]),
        other => other.clone(),
    }
}

/// The state of a salvage.
struct Salvager<'a> {
    /// Small and valid JSON, in which each piece is tried alone. A try therefore takes no longer
    /// for all that has been kept before it.
    frame: Value,
    lost: Vec<String>,
    is_valid: &'a dyn Fn(&Value) -> bool,
}

impl Salvager<'_> {
    /// Returns what can be kept of `found` at this path: all of it if that is valid, and otherwise
    /// each part of it that is. `least` is what stands there if nothing is kept.
    fn take(&mut self, found: &Value, least: &Value, path: &[&str], name: &str) -> Option<Value> {
        if self.fits(path, found.clone()) {
            return Some(found.clone());
        }
        let parts = match found {
            _ if self.has_given_up() => None,
            Value::Object(fields) if least.is_object() || self.fits(path, json!({})) => {
                Some(self.take_fields(fields, least, path, name))
            }
            Value::Array(items) if !least.is_object() && self.fits(path, json!([])) => {
                Some(self.take_items(items, 1, path, name).into())
            }
            _ => None,
        };
        let kept = parts.filter(|parts| self.fits(path, parts.clone()));
        if kept.is_none() {
            self.lost.push(name.into());
        }
        kept
    }

    /// Returns `least` with those fields of an object that are valid.
    fn take_fields(
        &mut self,
        fields: &Map<String, Value>,
        least: &Value,
        path: &[&str],
        name: &str,
    ) -> Value {
        let mut kept = least.as_object().cloned().unwrap_or_default();
        for (key, field) in fields {
            let field_path = [path, &[key.as_str()]].concat();
            let field_name = format!("{name}.{key}");
            if let Some(field) = self.take(field, &least[key], &field_path, &field_name) {
                kept.insert(key.clone(), field);
            }
        }
        kept.into()
    }

    /// Returns those items of an array that are valid, and finds the others by halving. Lost ones
    /// are numbered on from `first`.
    fn take_items(
        &mut self,
        items: &[Value],
        first: usize,
        path: &[&str],
        name: &str,
    ) -> Vec<Value> {
        if self.fits(path, items.into()) {
            return items.to_vec();
        }
        if items.len() <= 1 {
            self.lost.push(format!("{name}.{first}"));
            return Vec::new();
        }
        if self.has_given_up() {
            self.lost.extend((first..).take(items.len()).map(|number| format!("{name}.{number}")));
            return Vec::new();
        }
        let (front, back) = items.split_at(items.len() / 2);
        let mut kept = self.take_items(front, first, path, name);
        kept.extend(self.take_items(back, first + front.len(), path, name));
        kept
    }

    fn has_given_up(&self) -> bool {
        self.lost.len() >= MOST_LOSSES
    }

    /// Returns whether a value is valid at a path. Everything before the last key of the path must
    /// be an object, or be missing.
    fn fits(&self, path: &[&str], value: Value) -> bool {
        let mut tried = self.frame.clone();
        let place = path.iter().fold(&mut tried, |json, key| &mut json[key]);
        *place = value;
        (self.is_valid)(&tried)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Returns how many items are read in salvaging an array of this length with one bad item.
    fn items_read(length: usize) -> usize {
        let read = Cell::new(0);
        let is_valid = |json: &Value| {
            let items = json["items"].as_array().unwrap();
            read.set(read.get() + items.len());
            items.iter().all(Value::is_u64)
        };
        let least = json!({ "items": [] });
        let mut found = json!({ "items": vec![1; length] });
        found["items"][length / 3] = "bad".into();
        let mut salvager = Salvager { frame: least.clone(), lost: Vec::new(), is_valid: &is_valid };
        let kept = salvager.take(&found, &least, &[], "all").unwrap();
        assert_eq!(kept, json!({ "items": vec![1; length - 1] }));
        assert_eq!(salvager.lost, [format!("all.items.{}", length / 3 + 1)]);
        read.get()
    }

    #[test]
    fn one_bad_item_costs_only_itself_and_work_in_proportion_to_the_length() {
        for length in [300, 3000, 30_000] {
            assert!(items_read(length) <= 8 * length);
        }
    }
}
