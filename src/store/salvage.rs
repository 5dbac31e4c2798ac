//! Reads all that can be read of some JSON, so that one bad field costs only itself.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Each try reads all that has been kept, so a huge and broken section is given up part way.
const MOST_TRIES: usize = 2000;

pub struct Salvaged<T> {
    pub value: T,
    /// Without the bad fields, and with any that `T` does not know.
    pub json: Value,
    /// The names of the bad fields.
    pub lost: Vec<String>,
}

/// `least` is JSON that reads as `fallback`. What is found is added to it, piece by piece.
pub fn salvage<T: DeserializeOwned + Clone>(
    found: &Value,
    fallback: &T,
    least: Value,
    name: &str,
) -> Salvaged<T> {
    let is_valid = |json: &Value| json.is_object() && T::deserialize(json).is_ok();
    let mut work = Work { kept: least, lost: Vec::new(), is_valid: &is_valid, tries: 0 };
    work.take(found, &[], name);
    let value = T::deserialize(&work.kept).unwrap_or_else(|_| fallback.clone());
    Salvaged { value, json: work.kept, lost: work.lost }
}

struct Work<'a> {
    kept: Value,
    lost: Vec<String>,
    is_valid: &'a dyn Fn(&Value) -> bool,
    tries: usize,
}

impl Work<'_> {
    fn take(&mut self, found: &Value, path: &[&str], name: &str) {
        if self.try_put(path, found) {
            return;
        }
        let is_object = path.iter().fold(&self.kept, |json, key| &json[key]).is_object();
        match found {
            Value::Object(fields) if is_object || self.try_put(path, &json!({})) => {
                for (key, field) in fields {
                    self.take(field, &[path, &[key]].concat(), &format!("{name}.{key}"));
                }
            }
            Value::Array(items) if !is_object && self.try_put(path, &json!([])) => {
                let mut good = Vec::new();
                for (number, item) in (1..).zip(items) {
                    good.push(item);
                    if !self.try_put(path, &json!(good)) {
                        good.pop();
                        self.lost.push(format!("{name}.{number}"));
                    }
                }
            }
            _ => self.lost.push(name.into()),
        }
    }

    /// Everything before the last key of the path is an object already.
    fn try_put(&mut self, path: &[&str], value: &Value) -> bool {
        self.tries += 1;
        if self.tries > MOST_TRIES {
            return false;
        }
        let mut tried = self.kept.clone();
        *path.iter().fold(&mut tried, |json, key| &mut json[key]) = value.clone();
        let is_valid = (self.is_valid)(&tried);
        if is_valid {
            self.kept = tried;
        }
        is_valid
    }
}
