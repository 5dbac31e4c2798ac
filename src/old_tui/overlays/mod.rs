//! What opens over a screen.

mod field;
mod help;
mod lab;
mod operator;
mod question;
mod records;
mod settings;

pub use field::Field;
pub use help::Help;
pub use lab::Lab;
pub use operator::Operator;
pub use question::Question;
pub use records::Records;
pub use settings::SettingsDialog;
