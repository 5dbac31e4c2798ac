//! Reads all that can be read of some JSON, so that one bad field costs only itself.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The most additions that are tried. Each try reads all that has been kept, so a huge and broken
/// section is given up part way.
const MOST_TRIES: usize = 2000;

/// A value that has been read from JSON, with a note of what could not be read.
pub struct Salvaged<T> {
    pub value: T,
    /// The JSON without its bad fields. It keeps any fields that `T` does not know.
    pub json: Value,
    /// The names of the bad fields.
    pub lost: Vec<String>,
}

/// Reads as much of `found` as is valid. It starts from `least`, which is JSON that reads as
/// `fallback`, and adds what was found piece by piece. The names of lost fields begin with `name`.
pub fn salvage<T: DeserializeOwned + Clone>(
    found: &Value,
    fallback: &T,
    least: Value,
    name: &str,
) -> Salvaged<T> {
    let is_valid = |json: &Value| json.is_object() && T::deserialize(json).is_ok();
    let mut salvager = Salvager { kept: least, lost: Vec::new(), is_valid: &is_valid, tries: 0 };
    salvager.take(found, &[], name);
    let value = T::deserialize(&salvager.kept).unwrap_or_else(|_| fallback.clone());
    Salvaged { value, json: salvager.kept, lost: salvager.lost }
}

/// The state of a salvage. The JSON that has been kept is valid at every step.
struct Salvager<'a> {
    kept: Value,
    lost: Vec<String>,
    is_valid: &'a dyn Fn(&Value) -> bool,
    tries: usize,
}

impl Salvager<'_> {
    /// Keeps `found` at this path: whole if that is valid, and otherwise each part of it that is.
    fn take(&mut self, found: &Value, path: &[&str], name: &str) {
        if self.try_put(path, found) {
            return;
        }
        let is_object = path.iter().fold(&self.kept, |json, key| &json[key]).is_object();
        match found {
            Value::Object(fields) if is_object || self.try_put(path, &json!({})) => {
                for (key, field) in fields {
                    let mut field_path = path.to_vec();
                    field_path.push(key);
                    self.take(field, &field_path, &format!("{name}.{key}"));
                }
            }
            Value::Array(items) if !is_object && self.try_put(path, &json!([])) => {
                self.take_items(items, path, name);
            }
            _ => self.lost.push(name.into()),
        }
    }

    /// Keeps those items of an array that are valid. Lost ones are numbered from 1.
    fn take_items(&mut self, items: &[Value], path: &[&str], name: &str) {
        let mut good = Vec::new();
        for (number, item) in (1..).zip(items) {
            good.push(item);
            if !self.try_put(path, &json!(good)) {
                good.pop();
                self.lost.push(format!("{name}.{number}"));
            }
        }
    }

    /// Puts a value at a path if the result is valid, and returns whether it did. Everything before
    /// the last key of the path must be an object already.
    fn try_put(&mut self, path: &[&str], value: &Value) -> bool {
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return false;
        }
        let mut tried = self.kept.clone();
        let place = path.iter().fold(&mut tried, |json, key| &mut json[key]);
        *place = value.clone();
        let is_valid = (self.is_valid)(&tried);
        if is_valid {
            self.kept = tried;
        }
        is_valid
    }
}
