//! The full-screen front end.

mod action;
mod app;
mod bindings;
mod chrome;
mod clock;
mod event;
mod focus;
mod overlays;
mod paint;
mod screens;
mod terminal;
mod ui;
mod view;
mod widgets;
mod world;

#[cfg(test)]
mod tests;

pub use terminal::run;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    True,
    /// The 256 of xterm.
    #[default]
    Indexed,
    Sixteen,
}

/// What the terminal can do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Display {
    pub colours: Colours,
    /// The Linux console, whose font has few glyphs.
    pub console: bool,
    pub mouse: bool,
}
