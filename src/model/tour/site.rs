//! What a seed lays out at each stop of a tour.

use super::board::{Place, TourBoard};
use super::motion::Motion;
use super::peg::Peg;
use super::route::Route;
use super::stops::{STOPS, Stop};
use super::venue::{Plan, Venue};
use crate::model::random::{Purpose, Seed, Stream};

const OFFERS: usize = 3;
const SOCKETS: usize = 5;
/// Below this row, a peg is struck too seldom to be worth a choice.
const LOWEST_SOCKET: u8 = 5;
/// On the later routes no socket is above this row, so that no peg is sure to be struck.
const HIGHEST_LATER_SOCKET: u8 = 2;
/// The rows above this one are kept free of hazards.
const HIGHEST_HAZARD: u8 = 2;
/// The first stop comes with a bumper, to show what a special peg is.
const GIFT: Place = Place { row: 2, position: 6 };

/// What a venue's pockets are multiplied by at each stop, so that they keep up with the pegs.
const POCKET_FACTORS: [u32; STOPS.len()] = [1, 1, 1, 2, 2, 2, 3, 3];
/// The third route has these as well as a venue's own hazards, at every stop but the first.
const MORE_HAZARDS: [Peg; 2] = [Peg::Crow, Peg::Hole];

/// A stop as the player finds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    pub board: TourBoard,
    /// The first route has stops of its own, which are not venues.
    pub venue: Option<Venue>,
    pub motion: Option<Motion>,
    pub offers: Vec<Peg>,
    /// The places in which an offered peg may be put, from left to right.
    pub sockets: Vec<Place>,
}

impl Site {
    /// Lays out the first stop. Only the later routes offer a peg there.
    pub fn first(route: Route, seed: Seed) -> Self {
        let board = TourBoard::new(STOPS[0].pockets).with(GIFT, Peg::Bumper);
        if route != Route::First {
            return Self::after(&board, route, 0, seed);
        }
        Self { board, venue: None, motion: None, offers: Vec::new(), sockets: Vec::new() }
    }

    /// Lays out a stop. The player's own pegs come along from the last board. The seed gives the
    /// same layout whatever those pegs are, as far as they leave room for it.
    pub fn after(last: &TourBoard, route: Route, stop: usize, seed: Seed) -> Self {
        let venue = venue_at(route, stop, seed);
        let Plan { mut pockets, hazards, motion } = plan(route, stop, venue);
        let mut stream = route.stream(seed, Purpose::TourStop, stop as u64);
        let is_mirrored = stream.below(2) == 1;
        if is_mirrored {
            pockets.reverse();
        }
        let offers = draw_offers(Peg::KINDS.into(), &mut stream);

        let mut board = TourBoard::new(pockets);
        for (place, peg) in last.pegs().filter(|(_, peg)| !peg.is_hazard()) {
            board = board.with(place, peg.grown());
        }

        // Sockets are taken from the front of the free places, and hazards from the back.
        let free = free_places(&board, &mut stream);
        let sockets = first_sockets(&free, route);
        let for_hazards = free
            .into_iter()
            .rev()
            .filter(|place| place.row >= HIGHEST_HAZARD && !sockets.contains(place));
        for (place, hazard) in for_hazards.zip(hazards) {
            board = board.with(place, hazard.facing(is_mirrored));
        }
        let motion = motion.map(|motion| motion.facing(!is_mirrored));
        Self { board, venue, motion, offers, sockets }
    }

    /// Replaces the offers with pegs of other kinds.
    pub fn redraw_offers(&mut self, stream: &mut Stream) {
        let mut kinds = Peg::KINDS.to_vec();
        kinds.retain(|&kind| self.offers.iter().all(|offer| offer.facing(true) != kind));
        self.offers = draw_offers(kinds, stream);
    }

    /// Replaces the sockets with others.
    pub fn redraw_sockets(&mut self, route: Route, stream: &mut Stream) {
        let mut free = free_places(&self.board, stream);
        free.retain(|place| !self.sockets.contains(place));
        self.sockets = first_sockets(&free, route);
    }
}

/// Returns the venue of a stop. No tour has one twice, and each begins at one with no hazards.
fn venue_at(route: Route, stop: usize, seed: Seed) -> Option<Venue> {
    if route == Route::First {
        return None;
    }
    let mut order = shuffled(Venue::ALL.into(), &mut route.stream(seed, Purpose::TourOrder, 0));
    let gentle = order.iter().position(|venue| venue.plan().hazards.is_empty())?;
    order.swap(0, gentle);
    order.get(stop).copied()
}

fn plan(route: Route, stop: usize, venue: Option<Venue>) -> Plan {
    let Some(venue) = venue else {
        let Stop { pockets, hazards, .. } = STOPS[stop];
        return Plan { pockets, hazards: hazards.into(), motion: None };
    };
    let mut plan = venue.plan();
    plan.pockets = plan.pockets.map(|pays| pays * POCKET_FACTORS[stop]);
    if route == Route::Third && stop > 0 {
        plan.hazards.extend(MORE_HAZARDS);
    }
    plan
}

fn draw_offers(kinds: Vec<Peg>, stream: &mut Stream) -> Vec<Peg> {
    let drawn = shuffled(kinds, stream).into_iter().take(OFFERS);
    drawn.map(|peg| peg.facing(stream.below(2) == 1)).collect()
}

/// Returns the places that have no special peg, in a random order.
fn free_places(board: &TourBoard, stream: &mut Stream) -> Vec<Place> {
    let mut free = shuffled(Place::all().collect(), stream);
    free.retain(|&place| board.peg(place).is_none());
    free
}

/// Returns the first of these places that are in a row for sockets, from left to right.
fn first_sockets(free: &[Place], route: Route) -> Vec<Place> {
    let highest = if route == Route::First { 0 } else { HIGHEST_LATER_SOCKET };
    let suitable =
        free.iter().copied().filter(|place| (highest..=LOWEST_SOCKET).contains(&place.row));
    let mut sockets: Vec<Place> = suitable.take(SOCKETS).collect();
    sockets.sort_by_key(|place| (place.position, place.row));
    sockets
}

fn shuffled<T>(mut items: Vec<T>, stream: &mut Stream) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, stream.below(last as u64 + 1) as usize);
    }
    items
}
