//! The three routes of the Tour, and what each asks of the player.

use serde::{Deserialize, Serialize};

use super::stops::STOPS;
use crate::model::random::{Purpose, Seed, Stream};

const SECOND_TARGETS: [u32; STOPS.len()] = [27, 40, 52, 110, 155, 230, 410, 660];
const THIRD_TARGETS: [u32; STOPS.len()] = [30, 42, 56, 120, 170, 260, 480, 780];

/// Each route has this many streams of each purpose to itself.
const STREAMS_OF_A_ROUTE: u64 = 1 << 32;

/// One way through the Tour. The first always has the same stops, which stand still. The others
/// draw theirs from the venues, where something moves after each disc. It is saved as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u64", try_from = "u64")]
pub enum Route {
    #[default]
    First,
    Second,
    Third,
}

impl Route {
    /// The number of the last route. Routes are numbered from 1.
    pub const HIGHEST_NUMBER: u64 = 3;
    pub const ALL: [Self; Self::HIGHEST_NUMBER as usize] = [Self::First, Self::Second, Self::Third];

    /// Returns the number by which players know the route, from 1.
    pub fn number(self) -> u64 {
        self as u64 + 1
    }

    pub fn from_number(number: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|route| route.number() == number)
    }

    /// Returns the score that is needed to pass each stop.
    pub fn targets(self) -> [u32; STOPS.len()] {
        match self {
            Self::First => STOPS.map(|stop| stop.target),
            Self::Second => SECOND_TARGETS,
            Self::Third => THIRD_TARGETS,
        }
    }

    /// Returns one of the route's own random streams.
    pub(super) fn stream(self, seed: Seed, purpose: Purpose, index: u64) -> Stream {
        Stream::part(seed, purpose, self as u64 * STREAMS_OF_A_ROUTE + index)
    }
}

impl From<Route> for u64 {
    fn from(route: Route) -> Self {
        route.number()
    }
}

impl TryFrom<u64> for Route {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        Self::from_number(number).ok_or("there is no such route")
    }
}
