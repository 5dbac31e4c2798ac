//! The eight stops, and what a seed lays out at each.

use super::board::{POCKETS, Place, TourBoard};
use super::peg::Peg;
use crate::model::random::{Purpose, Seed, Stream};

pub const OFFERS: usize = 3;
const SOCKETS: usize = 5;
/// Below this row, a peg is struck too seldom to be worth a choice.
const LOWEST_SOCKET: u8 = 5;
/// The rows above this one are kept free of hazards.
const HIGHEST_HAZARD: u8 = 2;
/// The first stop comes with a bumper, to show what a special peg is.
const GIFT: Place = Place { row: 2, position: 6 };

/// What is the same about one stop in every tour.
pub struct Stop {
    /// The score that is needed to pass the stop.
    pub target: u32,
    pub pockets: [u32; POCKETS],
    hazards: &'static [Peg],
}

const GUST: Peg = Peg::Gust { right: true };

pub const STOPS: [Stop; 8] = [
    Stop { target: 12, pockets: [2, 3, 2, 6, 2, 3, 2], hazards: &[] },
    Stop { target: 24, pockets: [1, 8, 2, 3, 1, 2, 4], hazards: &[] },
    Stop { target: 36, pockets: [6, 2, 4, 0, 2, 9, 1], hazards: &[GUST; 5] },
    Stop { target: 50, pockets: [3, 5, 1, 10, 1, 5, 3], hazards: &[Peg::Hole; 3] },
    Stop { target: 76, pockets: [14, 0, 5, 3, 5, 2, 8], hazards: &[] },
    Stop { target: 110, pockets: [4, 2, 12, 1, 3, 7, 2], hazards: &[Peg::Crow; 4] },
    Stop {
        target: 155,
        pockets: [8, 6, 0, 6, 0, 6, 15],
        hazards: &[GUST, GUST, GUST, GUST, Peg::Hole],
    },
    Stop {
        target: 250,
        pockets: [10, 2, 6, 20, 0, 8, 4],
        hazards: &[Peg::Hole, Peg::Hole, Peg::Crow, Peg::Crow],
    },
];

/// A stop as the player finds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    pub board: TourBoard,
    pub offers: Vec<Peg>,
    /// The places in which an offered peg may be put, from left to right.
    pub sockets: Vec<Place>,
}

impl Site {
    pub fn first() -> Self {
        Self {
            board: TourBoard::new(STOPS[0].pockets).with(GIFT, Peg::Bumper),
            offers: Vec::new(),
            sockets: Vec::new(),
        }
    }

    /// Lays out a later stop. The player's own pegs come along from the last board. The seed gives
    /// the same layout whatever those pegs are, as far as they leave room for it.
    pub fn after(last: &TourBoard, stop: usize, seed: Seed) -> Self {
        let mut stream = Stream::part(seed, Purpose::TourStop, stop as u64);
        let is_mirrored = stream.below(2) == 1;
        let mut pockets = STOPS[stop].pockets;
        if is_mirrored {
            pockets.reverse();
        }
        let kinds = shuffled(Peg::KINDS.into(), &mut stream).into_iter().take(OFFERS);
        let offers = kinds.map(|peg| peg.facing(stream.below(2) == 1)).collect();

        let mut board = TourBoard::new(pockets);
        for (place, peg) in last.pegs().filter(|(_, peg)| !peg.is_hazard()) {
            board = board.with(place, peg.grown());
        }

        // Sockets are taken from the front of the free places, and hazards from the back.
        let mut free = shuffled(Place::all().collect(), &mut stream);
        free.retain(|&place| board.peg(place).is_none());
        let for_sockets = free.iter().copied().filter(|place| place.row <= LOWEST_SOCKET);
        let mut sockets: Vec<Place> = for_sockets.take(SOCKETS).collect();
        let for_hazards = free
            .into_iter()
            .rev()
            .filter(|place| place.row >= HIGHEST_HAZARD && !sockets.contains(place));
        for (place, hazard) in for_hazards.zip(STOPS[stop].hazards) {
            board = board.with(place, hazard.facing(is_mirrored));
        }
        sockets.sort_by_key(|place| (place.position, place.row));
        Self { board, offers, sockets }
    }
}

fn shuffled<T>(mut items: Vec<T>, stream: &mut Stream) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, stream.below(last as u64 + 1) as usize);
    }
    items
}
