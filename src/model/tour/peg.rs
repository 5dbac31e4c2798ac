//! The special pegs: those that a player places, and the hazards that a stop brings.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Peg {
    Bumper,
    Doubler,
    Splitter,
    Ramp { right: bool },
    Piggy { points: u32 },
    Magnet,
    Spring,
    Star,
    Echo,
    // Hazards.
    Hole,
    Gust { right: bool },
    Crow,
}

impl Peg {
    pub const BUMPER_POINTS: u32 = 6;
    pub const RAMP_POINTS: u32 = 5;
    pub const PIGGY_GROWTH: u32 = 3;
    pub const STAR_FACTOR: u32 = 3;
    /// An even number, so that a disc comes down on a peg.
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

    /// As it is one stop later.
    pub fn grown(self) -> Self {
        match self {
            Self::Piggy { points } => Self::Piggy { points: points + Self::PIGGY_GROWTH },
            other => other,
        }
    }

    pub fn facing(self, right: bool) -> Self {
        match self {
            Self::Ramp { .. } => Self::Ramp { right },
            Self::Gust { .. } => Self::Gust { right },
            other => other,
        }
    }
}
