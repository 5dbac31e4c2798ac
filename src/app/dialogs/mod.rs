//! The dialogs that the app itself opens over any screen.

mod help;
mod settings;

pub use help::Help;
pub use settings::SettingsDialog;
