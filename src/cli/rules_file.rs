//! Finds the rules that `--rules` names.

use std::io::ErrorKind;
use std::path::Path;

use super::usage::Usage;
use crate::model::label::likely_meant;
use crate::model::rules::doubts::doubts;
use crate::model::rules::{PRESETS, Rules};
use crate::store::rules_files::{RulesFile, Unusable};
use crate::terminal::storage::read_rules;
use crate::wording::usage as words;

/// Returns the rules, and warnings about anything doubtful in their file. A preset's name wins over
/// a file of that name, which `./name` still reaches.
pub fn load(source: Option<&Path>) -> Result<(RulesFile, Vec<String>), Usage> {
    let Some(path) = source else {
        return Ok((RulesFile::of_preset(Rules::default()), Vec::new()));
    };
    if let Some(rules) = path.to_str().and_then(Rules::preset) {
        return Ok((RulesFile::of_preset(rules), Vec::new()));
    }
    let file = read_rules(path).map_err(|why| match why {
        Unusable::Unreadable(error) if error.kind() == ErrorKind::NotFound => missing(path),
        why => Usage(words::unusable_rules(path, &why)),
    })?;
    let warnings =
        doubts(file.text.as_bytes()).iter().map(|doubt| words::faulty_rules(path, doubt)).collect();
    Ok((file, warnings))
}

/// Returns the error for a file that is not there, with a guess at what was meant.
fn missing(path: &Path) -> Usage {
    let name = path.to_string_lossy();
    let presets = PRESETS.map(|(preset, _)| preset);
    // Notepad adds .txt, and Windows then hides it.
    let mut longer_names =
        [".toml", ".txt", ".toml.txt"].map(|ending| format!("{name}{ending}")).into_iter();
    let meant = longer_names.find(|longer| Path::new(longer).is_file());
    let meant = meant.as_deref().or(likely_meant(&name, presets));
    Usage(words::missing_rules(&name, meant))
}
