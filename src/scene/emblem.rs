//! The signs on special pegs. Each differs in shape as well as colour, and has a form in plain text.

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    /// Up to three characters.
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
    pub fn text(&self) -> &str {
        match self {
            Self::Figure(figure) => figure,
            Self::Fork => "/\\",
            Self::Arrow { right } => {
                if *right {
                    "->"
                } else {
                    "<-"
                }
            }
            Self::Magnet => "U",
            Self::Spring => "^^",
            Self::Star => "*3",
            Self::Echo => "))",
            Self::Hole => "##",
            Self::Wind { right } => {
                if *right {
                    ">>"
                } else {
                    "<<"
                }
            }
            Self::Bird => "vv",
        }
    }
}
