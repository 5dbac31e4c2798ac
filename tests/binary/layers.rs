//! The shape of the source: imports run one way, and the model stands alone.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn assert_never_names(module: &str, words: &[&str]) {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
    // The bots print the figures that the docs give.
    for file in files.into_iter().filter(|file| !file.ends_with("model/tests/tour_bots.rs")) {
        let text = fs::read_to_string(&file).unwrap();
        for word in words {
            assert!(!text.contains(word), "{} names {word}", file.display());
        }
    }
}

#[test]
fn the_model_knows_no_terminal_clock_or_file() {
    let outside = [
        "ratatui",
        "crossterm",
        "time::",
        "fs::",
        "std::fs",
        "std::io",
        "std::env::args",
        "thread::",
        "println!",
        "SysRng",
    ];
    assert_never_names("model", &outside);
}

#[test]
fn imports_run_one_way() {
    let layers: [&[&str]; 11] = [
        &["model"],
        &["store"],
        &["wording"],
        &["engine", "cues"],
        &["scene", "sound"],
        &["repeats.rs"],
        &["ui"],
        &["screens"],
        &["app"],
        &["terminal", "plain", "report"],
        &["cli"],
    ];
    for (depth, layer) in layers.iter().enumerate() {
        for module in *layer {
            let not_below = layers[depth..].concat().into_iter().filter(|other| other != module);
            let mut paths: Vec<String> = not_below
                .map(|other| format!("crate::{}", other.trim_end_matches(".rs")))
                .collect();
            // That form would hide what it imports from this search.
            paths.push("crate::{".into());
            assert_never_names(module, &Vec::from_iter(paths.iter().map(String::as_str)));
        }
    }
}

#[test]
fn only_the_engine_plays_and_no_screen_knows_how_it_is_shown() {
    for front_end in ["ui", "screens", "app", "terminal", "plain"] {
        assert_never_names(front_end, &["Arcade"]);
    }
    assert_never_names(
        "screens",
        &["scene::blocks", "scene::pixels", "Theme", "Resolution::Pixels", ".ascii"],
    );
}

type Module = Vec<String>;

/// Each file's module, with the full path of everything that it imports.
fn imports() -> BTreeMap<Module, Vec<Module>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |file: PathBuf| {
        let name = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Module = name
            .iter()
            .map(|part| part.to_string_lossy().into())
            .filter(|part| part != "mod")
            .collect();
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
        let paths = lines.flat_map(|line| {
            let (stem, names) = line.split_once('{').unwrap_or(("", line));
            names
                .split([',', '}'])
                .filter(|name| !name.trim().is_empty())
                .map(move |name| format!("{stem}{}", name.trim()))
        });
        let resolved = paths.filter_map(|path| resolve(&module, &path)).collect();
        (module, resolved)
    };
    sources(&root)
        .into_iter()
        .filter(|file| !file.to_string_lossy().contains("tests"))
        .map(read)
        .collect()
}

/// `None` for another crate.
fn resolve(from: &Module, path: &str) -> Option<Module> {
    let mut module = from.clone();
    for (index, part) in path.split("::").enumerate() {
        match part {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ if index == 0 => return None,
            _ => module.push(part.into()),
        }
    }
    Some(module)
}

/// A folder's `mod.rs` names its files, so a file may use it. Any other circle is a fault.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let imports = imports();
    let file_of = |path: &Module| {
        (1..=path.len())
            .rev()
            .map(|parts| path[..parts].to_vec())
            .find(|file| imports.contains_key(file))
    };
    let needs = |(file, paths): (&Module, &Vec<Module>)| {
        (
            file.clone(),
            paths.iter().filter_map(file_of).filter(|other| !file.starts_with(other)).collect(),
        )
    };
    let mut left: BTreeMap<Module, Vec<Module>> = imports.iter().map(needs).collect();
    assert!(left.values().map(Vec::len).sum::<usize>() > 500);
    while let Some(free) =
        left.keys().find(|file| left[*file].iter().all(|other| !left.contains_key(other))).cloned()
    {
        left.remove(&free);
    }
    assert!(left.is_empty(), "in a circle, or importing one: {:?}", left.keys());
}
