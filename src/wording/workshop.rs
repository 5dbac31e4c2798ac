//! The workshop, in words.

use crate::model::label::Label;

/// For a file that has a preset's name.
pub fn not_the_preset(name: &Label) -> String {
    format!("{name} (file)")
}
