//! Finds the rules that `--rules` names.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::usage::Usage;
use crate::model::label::likely_meant;
use crate::model::rules::doubts::doubts;
use crate::model::rules::{LARGEST_FILE, PRESETS, Rules};
use crate::store::RulesSource;
use crate::wording::usage as words;

pub struct Loaded {
    pub rules: Rules,
    pub source: RulesSource,
    pub warnings: Vec<String>,
}

/// A preset's name wins over a file of that name, which `./name` still reaches.
pub fn load(source: Option<&Path>) -> Result<Loaded, Usage> {
    let preset = |rules: Rules| {
        Ok(Loaded { source: RulesSource::Preset(rules.name.clone()), rules, warnings: Vec::new() })
    };
    let Some(path) = source else { return preset(Rules::default()) };
    if let Some(rules) = path.to_str().and_then(Rules::preset) {
        return preset(rules);
    }
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| match error.kind() {
        ErrorKind::NotFound => missing(path),
        _ => Usage(words::unreadable_rules(path, &error)),
    })?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let rules =
        Rules::read(&bytes, &name).map_err(|fault| Usage(words::faulty_rules(path, &fault)))?;
    let warnings = doubts(&bytes).iter().map(|doubt| words::faulty_rules(path, doubt)).collect();
    Ok(Loaded { source: RulesSource::File(rules.name.clone()), rules, warnings })
}

fn missing(path: &Path) -> Usage {
    let name = path.to_string_lossy();
    let presets = PRESETS.map(|preset| preset.0);
    // Notepad adds .txt, and Windows then hides it.
    let mut longer_names =
        [".toml", ".txt", ".toml.txt"].map(|ending| format!("{name}{ending}")).into_iter();
    let meant = longer_names.find(|longer| Path::new(longer).is_file());
    Usage(words::missing_rules(&name, meant.as_deref().or(likely_meant(&name, presets))))
}
