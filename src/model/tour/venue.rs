//! The twelve venues from which the second and third routes draw their stops.

use super::board::POCKETS;
use super::motion::Motion;
use super::peg::Peg;

/// A place at which a later route can stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Venue {
    Carousel,
    Ferry,
    MirrorMaze,
    IceRink,
    Lighthouse,
    KiteField,
    Orchard,
    MoleMeadow,
    GhostTrain,
    Castle,
    Dunes,
    ClockTower,
}

/// What a stop's board is made from, before the seed turns it round and scatters its hazards.
pub(super) struct Plan {
    pub pockets: [u32; POCKETS],
    pub hazards: Vec<Peg>,
    pub motion: Option<Motion>,
}

const GUST: Peg = Peg::Gust { right: true };
const SLIDE: Motion = Motion::PocketsSlide { right: true };
const PROWL: Motion = Motion::HazardsMove { right: true };

impl Venue {
    pub const ALL: [Self; 12] = [
        Self::Carousel,
        Self::Ferry,
        Self::MirrorMaze,
        Self::IceRink,
        Self::Lighthouse,
        Self::KiteField,
        Self::Orchard,
        Self::MoleMeadow,
        Self::GhostTrain,
        Self::Castle,
        Self::Dunes,
        Self::ClockTower,
    ];

    pub(super) fn plan(self) -> Plan {
        let (pockets, hazards, motion): (_, &[Peg], _) = match self {
            Self::Carousel => ([1, 1, 3, 16, 3, 1, 1], &[], SLIDE),
            Self::Ferry => ([10, 12, 2, 1, 0, 1, 2], &[], SLIDE),
            Self::MirrorMaze => ([14, 8, 3, 1, 2, 1, 1], &[], Motion::PocketsSwap),
            Self::IceRink => ([1, 0, 18, 0, 2, 2, 3], &[], SLIDE),
            Self::Lighthouse => ([2, 16, 1, 2, 2, 3, 2], &[GUST; 2], Motion::PocketsSwap),
            Self::KiteField => ([12, 1, 6, 1, 0, 12, 1], &[GUST; 7], Motion::WindTurns),
            Self::Orchard => ([2, 12, 1, 5, 1, 12, 2], &[Peg::Crow; 5], PROWL),
            Self::MoleMeadow => ([8, 2, 11, 1, 11, 2, 8], &[Peg::Hole; 4], PROWL),
            Self::GhostTrain => ([0, 12, 12, 0, 2, 4, 2], &[Peg::Hole; 2], SLIDE),
            Self::Castle => ([3, 1, 2, 4, 2, 16, 3], &[Peg::Crow; 3], Motion::PocketsSwap),
            Self::Dunes => ([13, 2, 1, 7, 1, 2, 13], &[GUST, GUST, GUST, GUST, Peg::Hole], PROWL),
            Self::ClockTower => ([1, 1, 2, 3, 5, 8, 13], &[Peg::Crow, Peg::Hole], SLIDE),
        };
        Plan { pockets, hazards: hazards.into(), motion: Some(motion) }
    }
}
