//! The full-screen front end.

mod abilities;
mod app;
mod context;
mod dialogs;
mod input;
mod parts;
mod screens;
mod terminal;
mod timeline;
mod view;
mod widgets;

#[cfg(test)]
mod tests;

pub use terminal::run;
