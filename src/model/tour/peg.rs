//! The special pegs: those that a player places, and the hazards that a stop brings.

/// A peg that does something to a disc which strikes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Peg {
    /// It adds points to the disc.
    Bumper,
    /// It doubles the disc's points, and the pay of the pocket that the disc lands in.
    Doubler,
    /// It splits the disc in two.
    Splitter,
    /// It adds points, and always sends the disc to one side.
    Ramp { right: bool },
    /// It adds its points, which grow at every stop.
    Piggy { points: u32 },
    /// It makes the disc head for the pocket that pays the most.
    Magnet,
    /// It throws the disc back up the board, once.
    Spring,
    /// It multiplies the pay of the pocket that the disc lands in.
    Star,
    /// It makes every later peg change the disc's score twice.
    Echo,
    /// This hazard swallows the disc, which scores only the points that it has.
    Hole,
    /// This hazard always sends the disc to one side.
    Gust { right: bool },
    /// This hazard takes the disc's points.
    Crow,
}

impl Peg {
    pub const BUMPER_POINTS: u32 = 6;
    pub const RAMP_POINTS: u32 = 5;
    pub const PIGGY_GROWTH: u32 = 3;
    pub const STAR_FACTOR: u32 = 3;
    /// How far a spring throws a disc up. It is even, so that the disc comes down on a peg.
    pub const SPRING_ROWS: u8 = 4;

    /// One of each kind that can be offered. A ramp may be offered either way round.
    pub const KINDS: [Self; 9] = [
        Self::Bumper,
        Self::Doubler,
        Self::Splitter,
        Self::Ramp { right: true },
        Self::Piggy { points: 1 },
        Self::Magnet,
        Self::Spring,
        Self::Star,
        Self::Echo,
    ];

    pub fn is_hazard(self) -> bool {
        matches!(self, Self::Hole | Self::Gust { .. } | Self::Crow)
    }

    /// Returns the peg as it is one stop later.
    pub fn grown(self) -> Self {
        match self {
            Self::Piggy { points } => Self::Piggy { points: points + Self::PIGGY_GROWTH },
            other => other,
        }
    }

    /// Returns the peg turned to one side, if it is a kind that has a side.
    pub fn facing(self, right: bool) -> Self {
        match self {
            Self::Ramp { .. } => Self::Ramp { right },
            Self::Gust { .. } => Self::Gust { right },
            other => other,
        }
    }
}
