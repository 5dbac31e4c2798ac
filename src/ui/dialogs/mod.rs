//! Boxes that any screen can open. Each closes with a typed answer, or with none.

mod field;
mod list;
mod question;

pub use field::TextField;
pub use list::List;
pub use question::Question;
