//! Text in a picture. It is shown as large as its place allows.

use super::role::Role;
use crate::model::label;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Role(Role),
    /// Whatever reads best on a fill of this role.
    On(Role),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Plain,
    Bold,
    /// Bold, and lit from above.
    Gilded,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Words {
    pub text: String,
    pub ink: Ink,
    pub align: Align,
    pub weight: Weight,
    /// It is sized as for at least this many figures, to match its neighbours.
    pub figures: u8,
    /// Real text shows in this way that the mouse is over it.
    pub is_underlined: bool,
}

impl Words {
    pub fn new(text: impl ToString, role: Role) -> Self {
        let (text, ink) = (text.to_string(), Ink::Role(role));
        Self {
            text,
            ink,
            align: Align::Centre,
            weight: Weight::Plain,
            figures: 0,
            is_underlined: false,
        }
    }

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

/// In columns.
pub fn width(text: &str) -> u16 {
    label::columns(text).min(u16::MAX.into()) as u16
}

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

/// With a mark at its end, if it had to be cut.
pub fn shortened(text: &str, columns: u16) -> String {
    let mut text = text.to_owned();
    if width(&text) > columns {
        while width(&text) >= columns && text.pop().is_some() {}
        text.push('…');
    }
    text
}
