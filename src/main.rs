//! Funfair is a terminal arcade with honest odds. `docs/architecture.md` is the guide to its code.
//!
//! The modules are listed from the outside in, and each uses only those below it.

// The terminal's host: the command line, and all that touches the computer.
#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
mod terminal;

// The page's host. Its build allows dead code, since it leaves much of the rest unused.
#[cfg(any(target_family = "wasm", test))]
#[cfg_attr(target_family = "wasm", warn(dead_code, unused_imports))]
mod web;

// Line-by-line play, and the printed reports.
mod plain;
mod report;

// The full screen: the `Screen` enum, each screen, and the parts that they are built from.
mod app;
mod screens;
mod ui;

// What both ways of playing share.
mod export;
mod repeats;
mod scene;
mod sound;
mod wording;

// The games themselves.
mod cues;
mod engine;
mod store;

mod model;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(target_family = "wasm")]
fn main() {
    web::start();
}
