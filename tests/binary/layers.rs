//! The shape of the source: imports run one way, and the model stands alone.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn assert_never_names(module: &str, words: &[&str]) {
    for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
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
    let layers: [&[&str]; 7] = [
        &["model"],
        &["wording", "settings.rs"],
        &["store"],
        &["visit.rs"],
        &["sheet.rs"],
        &["tui", "plain", "report"],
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
