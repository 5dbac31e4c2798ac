//! Runs the examples in the docs and in `--help`, so that they cannot go stale.
//!
//! A `toml` block whose first line is `# NAME` is saved under that name. In a `console` block, the
//! lines under each `$` command must appear in its output, in order. An `sh` block must run.

use std::fs;
use std::path::{Path, PathBuf};

use crate::home::{FUNFAIR, Home, Ran, assert_in_order, run};
use crate::terminal::Terminal;

/// Returns the paths of the README and of every page of the docs.
fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")])
        .collect()
}

/// Runs a line in a shell that finds only the built binary on its path.
fn shell(home: &Home, line: &str) -> Ran {
    let mut command = home.command("/bin/sh");
    command.args(["-c", line]).env("PATH", Path::new(FUNFAIR).parent().unwrap());
    run(command, "")
}

/// Checks that a command succeeds. A stall with a PIN needs a terminal, and only has to open.
fn assert_runs(home: &Home, line: &str) {
    if line.contains("--pin") {
        Terminal::open(home, line.trim_start_matches("funfair")).sees("Press any key");
    } else {
        let ran = shell(home, line);
        assert_eq!(ran.status, Some(0), "{line}: {}", ran.errors);
    }
}

/// Carries out one fenced block of a page, and returns how many commands it ran.
fn run_block(home: &Home, block: &str) -> usize {
    let lines: Vec<&str> = block.lines().map(str::trim).collect();
    match lines[0] {
        "toml" => {
            home.write(lines[1].trim_start_matches("# "), lines[1..].join("\n"));
            0
        }
        "sh" => {
            let mut commands = 0;
            for line in lines.iter().filter(|line| line.starts_with("funfair")) {
                assert_runs(home, line);
                commands += 1;
            }
            commands
        }
        "console" => {
            let mut commands = 0;
            for example in lines[1..].chunk_by(|_, next| !next.starts_with("$ ")) {
                let ran = shell(home, example[0].trim_start_matches("$ "));
                assert_in_order(&(ran.out + &ran.errors), &example[1..]);
                commands += 1;
            }
            commands
        }
        _ => 0,
    }
}

#[test]
fn the_examples_in_the_docs_do_what_they_say() {
    let mut commands = 0;
    for page in pages() {
        let home = Home::new();
        let text = fs::read_to_string(page).unwrap();
        // Every second piece lies between an opening fence and a closing one.
        for block in text.split("```").skip(1).step_by(2) {
            commands += run_block(&home, block);
        }
    }
    assert!(commands >= 15);
}

#[test]
fn every_command_has_examples_in_its_help_that_run() {
    let home = Home::new();
    for command in [
        "",
        "plinko",
        "slots",
        "keno",
        "galton",
        "stall",
        "odds",
        "simulate",
        "crowd",
        "tour",
        "party",
        "workshop",
        "rules",
        "completions",
    ] {
        let help = home.play(&format!("{command} --help"), "");
        let (_, examples) = help.split_once("Examples:\n").unwrap();
        for example in examples.lines() {
            // Two spaces separate a command from its explanation.
            let line = example.trim().split("  ").next().unwrap();
            assert_runs(&home, line);
        }
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            assert!(page.parent().unwrap().join(link).exists(), "{}: {link}", page.display());
        }
    }
}
