//! The colour roles. A screen names a role, and the theme decides what colour that is.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// The page, and the header and the bar on it.
    Ground,
    Panel,
    /// The sky at its top and at its foot, and what stands far off against it.
    Sky,
    Horizon,
    Far,
    /// The back wall of a booth.
    Inside,
    /// What readouts and controls stand on, and a quiet shape on that.
    Card,
    Tile,
    /// The paint of the booths.
    Red,
    Purple,
    Teal,
    /// A reel or a ticket, a box printed on it, and a part of it that is lit.
    Cream,
    Sand,
    Glow,
    /// Rules, pegs and other thin shapes.
    Line,
    Muted,
    Text,
    Gold,
    Pink,
    Green,
    Blue,
    Violet,
    Orange,
    /// What is printed on a reel or a ticket.
    Cherry,
    Bell,
    Star,
    Leaf,
    Ball,
    /// The darkest and the lightest, for shading and for text on a colour.
    Shadow,
    Shine,
}

/// For things that come in many colours.
pub const HUES: [Role; 6] =
    [Role::Gold, Role::Pink, Role::Green, Role::Blue, Role::Violet, Role::Orange];

/// Pixel art shades a thing with three tones of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Light,
    Plain,
    Dark,
}

/// One tone of a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub role: Role,
    pub tone: Tone,
}

impl From<Role> for Paint {
    fn from(role: Role) -> Self {
        Self { role, tone: Tone::Plain }
    }
}

impl Role {
    /// In the order in which they are declared.
    pub const ALL: [Self; 30] = [
        Self::Ground,
        Self::Panel,
        Self::Sky,
        Self::Horizon,
        Self::Far,
        Self::Inside,
        Self::Card,
        Self::Tile,
        Self::Red,
        Self::Purple,
        Self::Teal,
        Self::Cream,
        Self::Sand,
        Self::Glow,
        Self::Line,
        Self::Muted,
        Self::Text,
        Self::Gold,
        Self::Pink,
        Self::Green,
        Self::Blue,
        Self::Violet,
        Self::Orange,
        Self::Cherry,
        Self::Bell,
        Self::Star,
        Self::Leaf,
        Self::Ball,
        Self::Shadow,
        Self::Shine,
    ];

    pub fn light(self) -> Paint {
        Paint { role: self, tone: Tone::Light }
    }

    pub fn dark(self) -> Paint {
        Paint { role: self, tone: Tone::Dark }
    }
}
