//! Everything that can be in a picture.

use super::booth::BoothLook;
use super::emblem::Emblem;
use super::plot::{Plot, Stroke};
use super::region::{Point, Region};
use super::role::Role;
use super::skyline::Skyline;
use super::words::Words;
use crate::model::games::slots::Pattern;

/// One item of a picture: what it is, and where it goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub place: Region,
    /// Only what lies inside this shows.
    pub clip: Option<Region>,
    pub kind: Kind,
}

/// What a thing is. Each way of drawing a scene has a painter for every kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    // The fairground.
    Sky,
    Stars,
    Wheel,
    Tent,
    Skyline(Skyline),
    Bunting,
    Booth(BoothLook),
    /// The frame of a lit sign.
    Sign,
    Bulb {
        lit: bool,
    },
    /// A fleck of confetti, or a spark.
    Speck(Role),

    // Readouts and controls.
    /// A layer that fades a pixel picture into the background, behind a dialog.
    Veil,
    Card,
    /// The box that a dialog stands in.
    Dialog,
    /// A patch of colour that makes the words on it stand out.
    Highlight(Role),
    Words(Words),
    /// A short name on a sign or a booth.
    Name(Words),
    /// The one large button.
    Button {
        label: String,
        attention: Attention,
    },
    /// What a small button or a dial stands on.
    Pill(Attention),
    Arrow {
        side: Side,
        attention: Attention,
    },
    /// A frame round a large thing that has the focus, or is under the mouse.
    Halo(Attention),

    // A board of pegs.
    /// A plain peg. It is `crowded` where the rows of pegs are closer than rows of text.
    Peg {
        crowded: bool,
    },
    /// A peg that has just been struck.
    Flare {
        role: Role,
        level: Level,
    },
    /// A peg on the path that a disc has taken.
    StruckPeg,
    Disc(Role),
    /// The light that rises from a pocket as a disc lands in it.
    Beam {
        role: Role,
        level: Level,
    },
    /// A soft light round something that has just happened.
    Glow {
        role: Role,
        level: Level,
    },
    /// An outline that shows where a disc would wait.
    Ghost,
    /// One dot of the path that a disc took.
    Trace,
    /// The number of the slot that is aimed at.
    Aim(u8),
    /// The inside of a pocket.
    Well(Role),
    Pocket {
        label: Words,
        role: Role,
        lit: bool,
    },

    /// A special peg of the player's own.
    Badge(Emblem, Role),
    Hazard(Emblem),
    /// A place where a special peg may go.
    Socket,

    // The slot machine.
    Reel,
    /// The cherry, the bell or the star, by the digit that it stands for.
    Symbol(u8),
    /// The digit that a symbol stands for. It is given the same place as the symbol.
    SymbolDigit(u8),
    /// A symbol that is going by too fast to see.
    Blur(u8),
    /// A cell of the grid that is part of a win, in the colour of that win.
    Winner(Role),
    /// A layer that dims a cell that has no part in a win.
    Unlit,
    /// A line through winning cells, from one corner or side of its place to the other.
    Link(Slant, Role),
    Lever {
        pulled: Level,
        attention: Attention,
    },
    /// A small picture of a line of the pay table.
    Pattern {
        pattern: Pattern,
        lit: bool,
    },

    // Keno.
    Number {
        number: u8,
        mark: Mark,
        attention: Attention,
    },
    /// A mark round the number, or the row, that the keyboard is on.
    Cursor,
    Ball {
        number: u8,
        role: Role,
    },

    // Charts.
    Bar(Role),
    /// The slim bar of an exact chance.
    ExactBar,
    /// A mark at the height that the player guessed for a bar.
    GuessMark,
    Plot(Plot),
    /// A faint level line behind a chart.
    GridLine,
    /// A sample of a line for a legend. A fine one stands for a band.
    Key {
        role: Role,
        stroke: Stroke,
    },
}

impl Kind {
    /// Returns whether it stands behind all else, and stays the same from frame to frame.
    pub fn is_scenery(&self) -> bool {
        matches!(
            self,
            Self::Sky
                | Self::Stars
                | Self::Wheel
                | Self::Tent
                | Self::Skyline(_)
                | Self::Bunting
                | Self::Booth(_)
                | Self::Peg { .. }
                | Self::Well(_)
        )
    }
}

impl From<Words> for Kind {
    fn from(words: Words) -> Self {
        Self::Words(words)
    }
}

/// Whether a control is under the mouse or has the keyboard's focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Attention {
    #[default]
    None,
    Hover,
    Focus,
}

impl Attention {
    /// Returns the colour of the main button, and of the lever's knob.
    pub fn button_role(self) -> Role {
        match self {
            Self::None => Role::Red,
            Self::Hover | Self::Focus => Role::Gold,
        }
    }
}

/// The way that an arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
    Up,
    Down,
}

/// The direction of a straight line, read from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slant {
    Level,
    Upright,
    Falling,
    Rising,
}

impl Slant {
    /// Returns the two ends of a line that crosses a place in this direction.
    pub fn ends(self, place: Region) -> [Point; 2] {
        match self {
            Self::Level => [place.at(0.0, 0.5), place.at(1.0, 0.5)],
            Self::Upright => [place.at(0.5, 0.0), place.at(0.5, 1.0)],
            Self::Falling => [place.at(0.0, 0.0), place.at(1.0, 1.0)],
            Self::Rising => [place.at(0.0, 1.0), place.at(1.0, 0.0)],
        }
    }
}

/// A share from 0 to 1, in a few steps, so that a slow change does not redraw at every frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level(u8);

impl Level {
    const STEPS: f32 = 10.0;

    pub fn new(share: f32) -> Self {
        Self((share.clamp(0.0, 1.0) * Self::STEPS).round() as u8)
    }

    pub fn share(self) -> f32 {
        f32::from(self.0) / Self::STEPS
    }
}

/// The state of a number on a Keno ticket. Each has its own shape, as well as its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Plain,
    Picked,
    Drawn,
    Hit,
}

impl Mark {
    pub fn of(picked: bool, drawn: bool) -> Self {
        match (picked, drawn) {
            (false, false) => Self::Plain,
            (true, false) => Self::Picked,
            (false, true) => Self::Drawn,
            (true, true) => Self::Hit,
        }
    }

    pub fn role(self) -> Role {
        match self {
            Self::Plain => Role::Sand,
            Self::Picked => Role::Cherry,
            Self::Drawn => Role::Ball,
            Self::Hit => Role::Star,
        }
    }
}
