//! Boxes that open over a screen. Each closes with a typed answer, or with none.

mod field;
mod help;
mod list;
mod operator;
mod question;
mod records;
mod settings;

pub use field::Field;
pub use help::Help;
pub use list::List;
pub use operator::{Operator, Order};
pub use question::Question;
pub use records::Records;
pub use settings::SettingsDialog;
