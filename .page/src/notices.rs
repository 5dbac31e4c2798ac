//! Gathers the licences that the crates and the font in a build ask to be passed on.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use color_eyre::eyre::{OptionExt, Result, bail};
use serde_json::Value;

use crate::cargo;

const NOTICE_NAMES: [&str; 4] = ["licen", "copying", "copyright", "notice"];

/// Returns each different licence once, under the names of all that is built in with it.
pub fn for_targets(root: &Path, targets: &[String]) -> Result<String> {
    let own_licence = fs::read_to_string(root.join("LICENSE"))?;
    let terms = own_licence.find("Permission is").ok_or_eyre("LICENSE lacks the MIT terms")?;
    let mit_licence = |holders: &str| {
        format!("MIT License\n\nCopyright (c) {holders}\n\n{}", own_licence[terms..].trim())
    };

    let mut users: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let mut add = |text: String, user: &str| users.entry(text).or_default().push(user.into());
    add(mit_licence("The Rust Project Contributors"), "Rust's standard library");
    if targets.iter().any(|target| target.contains("musl")) {
        add(mit_licence("Rich Felker, et al."), "musl");
    }
    for package in linked_packages(root, targets)? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} {}", field("name"), field("version"));
        let offers_mit = field("license").split([' ', '/']).any(|word| word == "MIT")
            && !field("license").contains("AND");
        let mut texts = notice_files(&Path::new(field("manifest_path")).with_file_name(""))?;
        // Where there is a choice, the MIT licence is taken, and not the much longer Apache one.
        if offers_mit {
            texts.retain(|text| !text.trim_start().starts_with("Apache License"));
        }
        // A few crates only name the MIT licence, and ship no file.
        if texts.is_empty() {
            if !offers_mit {
                bail!("{name} has no licence file, and does not offer the MIT licence.");
            }
            texts.push(mit_licence(&format!("the authors of {}", field("name"))));
        }
        for text in texts {
            add(text, &name);
        }
    }

    let rule = "=".repeat(79);
    let mut parts = vec![own_licence.trim().to_owned()];
    parts.push("Funfair includes the work of others, under the terms below.".into());
    for (text, names) in users {
        parts.push(format!("{rule}\n{}\n{rule}\n\n{text}", names.join("\n")));
    }
    Ok(parts.join("\n\n") + "\n")
}

/// Returns the crates that go into the program, as `cargo metadata` describes them. The tools of
/// the build and of the tests do not.
fn linked_packages(root: &Path, targets: &[String]) -> Result<Vec<Value>> {
    let mut tree_arguments = vec!["tree", "--edges=normal,no-proc-macro", "--prefix=none"];
    for target in targets {
        tree_arguments.extend(["--target", target]);
    }
    let tree = output_of(root, &tree_arguments)?;
    let metadata: Value =
        serde_json::from_str(&output_of(root, &["metadata", "--format-version=1"])?)?;
    let mut packages =
        metadata["packages"].as_array().ok_or_eyre("cargo listed no packages")?.clone();
    packages.retain(|package| {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let version = format!("v{}", field("version"));
        let is_named = |line: &str| line.split(' ').take(2).eq([field("name"), &version]);
        !package["source"].is_null() && tree.lines().any(is_named)
    });
    Ok(packages)
}

fn output_of(root: &Path, arguments: &[&str]) -> Result<String> {
    let output = cargo(root).args(arguments).arg("--locked").output()?;
    if !output.status.success() {
        bail!("{}", String::from_utf8_lossy(&output.stderr));
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Returns the text of each licence or notice in a folder and all that is under it.
fn notice_files(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_dir() {
            texts.extend(notice_files(&path)?);
        } else if NOTICE_NAMES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".rs")
        {
            texts.push(fs::read_to_string(&path)?.trim().to_owned());
        }
    }
    Ok(texts)
}
