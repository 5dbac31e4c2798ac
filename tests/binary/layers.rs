//! Tests the shape of the source: imports run one way, and only the hosts touch the outside world.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The top modules, from the inside out. Each may use only those of earlier layers.
const LAYERS: [&[&str]; 13] = [
    &["model"],
    &["store"],
    &["engine", "cues"],
    &["wording"],
    &["export"],
    &["scene", "sound"],
    &["repeats"],
    &["ui"],
    &["screens"],
    &["app"],
    &["plain", "report"],
    &["terminal", "web"],
    &["cli"],
];
/// The top modules that may touch the outside world.
const HOSTS: [&str; 3] = ["terminal", "web", "cli"];

/// The path of a module or an item, from the root of the crate.
type ItemPath = Vec<String>;

/// A file of the product, without its comments and its tests.
struct Source {
    module: ItemPath,
    code: String,
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    let entries = fs::read_dir(path).unwrap();
    entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect()
}

/// Reads every file of the product.
fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    for file in files_under(&root) {
        let name = file.strip_prefix(&root).unwrap().with_extension("");
        let mut module: ItemPath = name.iter().map(|part| part.to_string_lossy().into()).collect();
        module.retain(|part| part != "mod");
        if module.contains(&"tests".into()) {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.lines().take_while(|line| !matches!(*line, "mod tests {" | "#[test]"));
        let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        sources.push(Source { module, code: code.join("\n") });
    }
    sources
}

impl Source {
    /// Returns every path into this crate that it names, in a `use` or in the middle of a line.
    fn paths(&self) -> Vec<ItemPath> {
        let is_in_path = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | ':');
        let mut paths = Vec::new();
        let mut rest = self.code.as_str();
        while let Some(start) = rest.find(is_in_path) {
            let length = rest[start..].find(|letter| !is_in_path(letter));
            let (path, after) = rest[start..].split_at(length.unwrap_or(rest.len() - start));
            match after.strip_prefix('{').and_then(|group| group.split_once('}')) {
                Some((names, _)) if path.ends_with("::") => {
                    for name in names.split(',').filter_map(|name| name.split_whitespace().next()) {
                        paths.extend(self.resolve(&format!("{path}{name}")));
                    }
                }
                _ => paths.extend(self.resolve(path)),
            }
            rest = after;
        }
        paths
    }

    /// Returns a path as seen from the root of the crate, if it starts with `crate` or `super`.
    fn resolve(&self, path: &str) -> Option<ItemPath> {
        if !path.starts_with("crate::") && !path.starts_with("super::") {
            return None;
        }
        let mut resolved = self.module.clone();
        for part in path.split("::") {
            match part {
                "crate" => resolved.clear(),
                "super" => resolved.truncate(resolved.len() - 1),
                name => resolved.push(name.into()),
            }
        }
        Some(resolved)
    }
}

/// Checks that the code under these top modules has none of these words.
fn assert_never_names(top_modules: &[&str], words: &[&str]) {
    let sources = sources();
    for top in top_modules {
        let inside: Vec<&Source> =
            sources.iter().filter(|source| source.module[0] == *top).collect();
        assert!(!inside.is_empty(), "there is no module called {top}");
        for source in inside {
            for word in words {
                assert!(!source.code.contains(word), "{} names {word}", source.module.join("::"));
            }
        }
    }
}

#[test]
fn only_the_hosts_have_files_threads_a_clock_or_fresh_seeds() {
    let mut below_hosts = LAYERS.concat();
    below_hosts.retain(|module| !HOSTS.contains(module));
    let outside_world = [
        "std::fs",
        "std::thread",
        "std::env",
        "std::process",
        "Instant::",
        "SystemTime",
        "println!",
        "SysRng",
        "crossterm",
        "rayon",
        "clap::",
    ];
    assert_never_names(&below_hosts, &outside_world);
}

#[test]
fn the_model_knows_nothing_of_drawing_or_output() {
    assert_never_names(&["model"], &["ratatui", "std::io", "std::time"]);
}

#[test]
fn imports_run_one_way() {
    let layer_of = |module: &str| {
        let layer = LAYERS.iter().position(|layer| layer.contains(&module));
        layer.unwrap_or_else(|| panic!("{module} is in no layer"))
    };
    for source in sources().iter().filter(|source| source.module != ["main"]) {
        let own = &source.module[0];
        for path in source.paths().iter().filter(|path| path[0] != *own) {
            assert!(
                layer_of(&path[0]) < layer_of(own),
                "{} uses {}",
                source.module.join("::"),
                path.join("::")
            );
        }
    }
}

#[test]
fn only_the_engine_plays() {
    assert_never_names(&["ui", "screens", "app", "terminal", "plain"], &["model::arcade::Arcade"]);
}

#[test]
fn no_screen_knows_how_it_is_shown() {
    let ways_of_showing =
        ["scene::blocks", "scene::pixels", "Theme", "Resolution::Pixels", ".ascii"];
    assert_never_names(&["screens"], &ways_of_showing);
}

/// Returns the files that each file uses. A folder's `mod.rs` names its files, and they may use
/// it in turn, so that does not count.
fn dependencies() -> BTreeMap<ItemPath, BTreeSet<ItemPath>> {
    let sources = sources();
    let files: BTreeSet<&ItemPath> = sources.iter().map(|source| &source.module).collect();
    let mut dependencies = BTreeMap::new();
    for source in &sources {
        let mut used = BTreeSet::new();
        for mut path in source.paths() {
            while !path.is_empty() && !files.contains(&path) {
                path.pop();
            }
            if !source.module.starts_with(&path) {
                used.insert(path);
            }
        }
        dependencies.insert(source.module.clone(), used);
    }
    dependencies
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let mut left = dependencies();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 500);
    // A file is in no circle if it uses none of those that are left, or if none of them uses it.
    loop {
        let is_outside_circles = |file: &&ItemPath| {
            let uses_none = left[*file].iter().all(|other| !left.contains_key(other));
            uses_none || left.values().all(|used| !used.contains(*file))
        };
        let Some(file) = left.keys().find(is_outside_circles).cloned() else { break };
        left.remove(&file);
    }
    assert!(left.is_empty(), "these are in a circle: {:?}", left.keys());
}

#[test]
fn a_path_is_seen_in_a_use_and_in_the_middle_of_a_line() {
    let code = "use crate::a::{B, c as d};\nfn f() { super::e::g(std::h::i) }".into();
    let source = Source { module: vec!["wording".into(), "odds".into()], code };
    let paths: Vec<String> = source.paths().iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["a::B", "a::c", "wording::e::g"]);
}
