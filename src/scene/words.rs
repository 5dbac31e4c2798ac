//! Text in a picture. It is shown as large as its place allows.

use super::role::Role;
use crate::model::label;

/// The colour of some words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    /// The colour of this role, unless that would be hard to read.
    Role(Role),
    /// Whatever reads best on a fill of this role.
    On(Role),
}

/// Where words stand across their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How heavy the letters are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Plain,
    Bold,
    /// Bold letters that are lit from above.
    Gilded,
}

/// A piece of text, and how it is to look.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Words {
    pub text: String,
    pub ink: Ink,
    pub align: Align,
    pub weight: Weight,
    /// The text is sized as if it had at least this many figures, to match its neighbours.
    pub figures: u8,
    /// An underline is how real text shows that the mouse is over it.
    pub is_underlined: bool,
}

impl Words {
    pub fn new(text: impl ToString, role: Role) -> Self {
        Self {
            text: text.to_string(),
            ink: Ink::Role(role),
            align: Align::Centre,
            weight: Weight::Plain,
            figures: 0,
            is_underlined: false,
        }
    }

    /// Returns bold words in whatever colour reads best on a fill.
    pub fn on(text: impl ToString, fill: Role) -> Self {
        Self { ink: Ink::On(fill), ..Self::new(text, fill).bold() }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn plain(self) -> Self {
        Self { weight: Weight::Plain, ..self }
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn gilded(self) -> Self {
        Self { weight: Weight::Gilded, ..self }
    }

    pub fn sized_for(self, figures: usize) -> Self {
        Self { figures: figures.min(u8::MAX.into()) as u8, ..self }
    }
}

/// Returns the number of columns that some text takes.
pub fn width(text: &str) -> u16 {
    label::columns(text).min(u16::MAX.into()) as u16
}

/// Breaks text into lines of at most this many columns, between words where it can.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    // textwrap adds up letters, which makes some emoji and marks narrower than they are.
    let shortfall = label::columns(text).saturating_sub(textwrap::core::display_width(text));
    let room = if width(text) <= columns {
        columns.into()
    } else {
        usize::from(columns).saturating_sub(shortfall)
    };
    let options =
        textwrap::Options::new(room.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Cuts text to fit some columns. Text that had to be cut ends in an ellipsis.
pub fn shortened(text: &str, columns: u16) -> String {
    let mut text = text.to_owned();
    if width(&text) > columns {
        while !text.is_empty() && width(&text) >= columns {
            text.pop();
        }
        text.push('…');
    }
    text
}
