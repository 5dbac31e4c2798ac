//! Everything that can be in a picture.

use super::emblem::Emblem;
use super::region::{AIR, Point, Region, rows};
use super::role::Role;
use super::words::Words;
use crate::model::games::slots::Pattern;

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub place: Region,
    /// Only what lies inside this shows.
    pub clip: Option<Region>,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    // The fairground.
    Sky,
    Stars,
    Wheel,
    Tent,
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
    /// Pushes a pixel picture into the background, behind a dialog.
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
    /// Goes round a large thing that has the focus, or the mouse.
    Halo(Attention),

    // A board of pegs.
    /// `crowded` where its rows are closer than a row of text.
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
    /// Where a disc would wait.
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
    /// Where a special peg may go.
    Socket,

    // The slot machine.
    Reel,
    /// The cherry, the bell or the star, by the digit that it stands for.
    Symbol(u8),
    /// That digit, in a corner of the same place.
    SymbolDigit(u8),
    /// A symbol that is going by too fast to see.
    Blur(u8),
    /// A cell of the grid that is part of a win, in the colour of that win.
    Winner(Role),
    /// Dims a cell that has no part in a win.
    Unlit,
    /// Joins winning cells, from one corner or side of its place to the other.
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
    /// Goes round the number, or the row, that the keyboard is on.
    Cursor,
    Ball {
        number: u8,
        role: Role,
    },

    // Charts.
    Bar(Role),
    /// The slim bar of an exact chance.
    ExactBar,
    /// How tall a bar was guessed to be.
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
    /// Whether it stands behind all else, and stays the same from frame to frame.
    pub fn is_scenery(&self) -> bool {
        use Kind::{Booth, Bunting, Peg, Sky, Stars, Tent, Well, Wheel};
        matches!(self, Sky | Stars | Wheel | Tent | Bunting | Booth(_) | Peg { .. } | Well(_))
    }
}

impl From<Words> for Kind {
    fn from(words: Words) -> Self {
        Self::Words(words)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Attention {
    #[default]
    None,
    Hover,
    Focus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slant {
    Level,
    Upright,
    Falling,
    Rising,
}

impl Slant {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoothLook {
    pub paint: Role,
    pub inside: Role,
    pub trim: Trim,
}

/// What a booth takes from its place, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trim {
    pub awning: u16,
    /// How far the awning reaches beyond each wall.
    pub eaves: u16,
    pub wall: u16,
    pub foot: u16,
}

impl Trim {
    /// Returns what is painted of the place. A booth with a slim trim has no room for air.
    fn outline(self, mut place: Region) -> Region {
        if self.awning > 1 {
            place.take_top(AIR);
        }
        if self.foot > 0 {
            place.take_bottom(AIR);
        }
        place
    }

    pub fn awning(self, place: Region) -> Region {
        let top = self.outline(place).y;
        Region::new(place.x, top, place.width, place.y + rows(self.awning) - top)
    }

    /// The walls and all between them, from the top of the awning down.
    pub fn body(self, place: Region) -> Region {
        self.outline(place).inset(self.eaves.into(), 0.0)
    }

    pub fn inside(self, place: Region) -> Region {
        let mut inside = place.inset((self.eaves + self.wall).into(), 0.0);
        inside.take_top(rows(self.awning));
        inside.take_bottom(rows(self.foot));
        inside
    }

    /// The columns that are not inside.
    pub fn width(self) -> u16 {
        2 * (self.eaves + self.wall)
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

/// Lines over a band. Points run across and down its place, from 0 to [`u16::MAX`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plot {
    /// The band's upper and lower edges.
    pub band: [Vec<(u16, u16)>; 2],
    pub curves: Vec<Curve>,
    pub has_axes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Curve {
    pub points: Vec<(u16, u16)>,
    pub role: Role,
    pub stroke: Stroke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stroke {
    /// One of many.
    Fine,
    Plain,
    Bold,
    /// Bold, with a dot at its end.
    Leading,
}

impl Stroke {
    /// What stands for it in plain text.
    pub fn mark(self) -> char {
        match self {
            Self::Fine => '.',
            Self::Plain => '-',
            Self::Bold | Self::Leading => '*',
        }
    }

    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::Leading)
    }
}

impl Plot {
    pub fn of(curves: Vec<Curve>) -> Self {
        Self { curves, ..Self::default() }
    }

    /// From shares of the way across and down.
    pub fn point(across: f64, down: f64) -> (u16, u16) {
        let scaled = |share: f64| (share * f64::from(u16::MAX)).round() as u16;
        (scaled(across), scaled(down))
    }

    pub fn placed((across, down): (u16, u16), place: Region) -> Point {
        let share = |scaled| f32::from(scaled) / f32::from(u16::MAX);
        place.at(share(across), share(down))
    }
}
