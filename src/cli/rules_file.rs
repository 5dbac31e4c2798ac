//! Finds the rules that `--rules` names.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::Usage;
use crate::model::label::likely_meant;
use crate::model::rules::{LARGEST_FILE, PRESETS, Rules};
use crate::store::Shelf;
use crate::wording::figures::list;

/// A preset's name wins over a file of that name, which `./name` still reaches.
pub fn load(source: Option<&Path>) -> Result<(Rules, Shelf), Usage> {
    let preset = |rules: Rules| Ok((rules.clone(), Shelf::Preset(rules.name)));
    let Some(path) = source else { return preset(Rules::default()) };
    if let Some(rules) = path.to_str().and_then(Rules::preset) {
        return preset(rules);
    }
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| match error.kind() {
        ErrorKind::NotFound => missing(path),
        _ => Usage(format!("Cannot read the rules file {}: {error}.", path.display())),
    })?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let rules = Rules::read(&bytes, &name).map_err(|fault| {
        Usage(format!("{}, line {}: {}", path.display(), fault.line, fault.cause))
    })?;
    Ok((rules.clone(), Shelf::File(rules.name)))
}

fn missing(path: &Path) -> Usage {
    let name = path.to_string_lossy();
    let presets = PRESETS.map(|preset| preset.0);
    // Notepad adds .txt, and Windows then hides it.
    let mut longer_names =
        [".toml", ".txt", ".toml.txt"].map(|ending| format!("{name}{ending}")).into_iter();
    let meant = longer_names.find(|longer| Path::new(longer).is_file());
    let mend = match meant.as_deref().or(likely_meant(&name, presets)) {
        Some(meant) => format!("Did you mean {meant}?"),
        None => format!("The presets are {}.", list(presets, ", ")),
    };
    Usage(format!("There is no preset or rules file called {name}. {mend}"))
}
