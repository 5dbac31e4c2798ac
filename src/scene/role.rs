//! The colour roles. A screen names a role, and the theme decides what colour that is.

/// What a colour is used for. A [`Palette`](super::Palette) turns it into a real colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// The background of the page, its header and its bar.
    Ground,
    Panel,
    /// The top of the sky.
    Sky,
    /// The foot of the sky.
    Horizon,
    /// Whatever stands far off against the sky.
    Far,
    /// The back wall of a booth.
    Inside,
    /// The surface that readouts and controls stand on.
    Card,
    /// A quiet shape on a card.
    Tile,
    /// `Red`, `Purple` and `Teal` are the paints of the booths.
    Red,
    Purple,
    Teal,
    /// The paper of a reel or a ticket.
    Cream,
    /// A box that is printed on a reel or a ticket.
    Sand,
    /// A part of a reel or a ticket that is lit.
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
    /// The roles from `Cherry` to `Ball` are printed on reels and tickets.
    Cherry,
    Bell,
    Star,
    Leaf,
    Ball,
    /// The darkest colour, for shading and for text on a light fill.
    Shadow,
    /// The lightest colour, for highlights and for text on a dark fill.
    Shine,
}

/// The colours that are taken in turn by things that come in many, such as flags.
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
    /// Every role, in the order of declaration, so that `role as usize` is its index here.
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
