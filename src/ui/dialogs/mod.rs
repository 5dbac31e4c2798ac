//! Boxes that any screen can open. Each closes with a typed answer, or with none.

mod entry_line;
mod list;
mod question;
mod text_field;

pub use list::List;
pub use question::Question;
pub use text_field::{LONGEST_LIST, PreviewJob, Previewer, TextField};
