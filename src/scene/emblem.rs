//! The signs on special pegs. Each differs in shape as well as colour, and has a form in plain text.

/// The sign on a special peg or a hazard.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    /// A short text of up to three characters.
    Figure(String),
    Fork,
    Arrow {
        right: bool,
    },
    Magnet,
    Spring,
    Star,
    Echo,
    Hole,
    Wind {
        right: bool,
    },
    Bird,
}

impl Emblem {
    /// Returns the characters that stand for the emblem where it cannot be drawn.
    pub fn text(&self) -> &str {
        match self {
            Self::Figure(figure) => figure,
            Self::Fork => "/\\",
            Self::Arrow { right: true } => "->",
            Self::Arrow { right: false } => "<-",
            Self::Magnet => "U",
            Self::Spring => "^^",
            Self::Star => "*3",
            Self::Echo => "))",
            Self::Hole => "##",
            Self::Wind { right: true } => ">>",
            Self::Wind { right: false } => "<<",
            Self::Bird => "vv",
        }
    }
}
