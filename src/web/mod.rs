//! The host for a web page. It supplies the input, the clock, two canvases, the sound and the place
//! of the save, and keeps real elements for a screen reader. Its render loop is in
//! `browser/host.rs`.
//!
//! [`grid`] and [`link`] need no browser, so their tests run with all the others.

#[cfg(target_family = "wasm")]
mod browser;
mod grid;
mod link;

#[cfg(target_family = "wasm")]
pub use browser::start;
