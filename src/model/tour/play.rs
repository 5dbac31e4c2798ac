//! One tour, from its first disc to its last.

use super::board::{Fall, POCKETS, Place, TourBoard};
use super::motion::Motion;
use super::moves::{Move, Placement, Purchase};
use super::peg::Peg;
use super::route::Route;
use super::site::Site;
use super::stops::STOPS;
use super::venue::Venue;
use crate::model::random::{Purpose, Seed};

/// The number of discs that are dropped at each stop.
pub const DISCS: u8 = 5;

/// A token is earned each time that the score passes the target by another such part of it.
const TOKENS_IN_A_TARGET: u32 = 3;

/// What a tour is waiting for, or how it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Placing,
    Dropping,
    Lost,
    Complete,
}

/// The state of one tour.
#[derive(Clone, Debug, PartialEq)]
pub struct Tour {
    route: Route,
    seed: Seed,
    moves: Vec<Move>,
    site: Site,
    /// The score at each stop so far, the present one included.
    scores: Vec<u32>,
    discs_left: u8,
    /// The expected total of all the discs so far, given where each was aimed.
    expected: f64,
    /// The variance of that total.
    variance: f64,
}

impl Tour {
    pub fn new(route: Route, seed: Seed) -> Self {
        Self {
            route,
            seed,
            moves: Vec::new(),
            site: Site::first(route, seed),
            scores: vec![0],
            discs_left: DISCS,
            expected: 0.0,
            variance: 0.0,
        }
    }

    /// Returns the tour that these moves lead to. It stops at the first move that cannot be made.
    pub fn replayed(route: Route, seed: Seed, moves: &[Move]) -> Self {
        let mut tour = Self::new(route, seed);
        for &next in moves {
            let was_made = match next {
                Move::Drop(slot) => tour.drop_disc(slot).is_some(),
                Move::Place(placement) => tour.place(placement).is_some(),
                Move::Buy(purchase) => tour.buy(purchase).is_some(),
                Move::GiveUp => tour.give_up().is_some(),
            };
            if !was_made {
                break;
            }
        }
        tour
    }

    pub fn route(&self) -> Route {
        self.route
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn board(&self) -> &TourBoard {
        &self.site.board
    }

    /// Returns the venue of the present stop. The stops of the first route have none.
    pub fn venue(&self) -> Option<Venue> {
        self.site.venue
    }

    /// Returns what changes after each disc at the present stop, if anything does.
    pub fn motion(&self) -> Option<Motion> {
        self.site.motion
    }

    /// Returns the pegs on offer. There are none once this stop's peg has been placed.
    pub fn offers(&self) -> &[Peg] {
        &self.site.offers
    }

    /// Returns the places in which an offered peg may be put.
    pub fn sockets(&self) -> &[Place] {
        &self.site.sockets
    }

    /// Returns the index of the present stop, counted from 0.
    pub fn stop(&self) -> usize {
        self.scores.len() - 1
    }

    pub fn target(&self) -> u32 {
        self.route.targets()[self.stop()]
    }

    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// Returns the score at the present stop.
    pub fn score(&self) -> u32 {
        self.scores[self.stop()]
    }

    pub fn total(&self) -> u32 {
        self.scores.iter().sum()
    }

    pub fn discs_left(&self) -> u8 {
        self.discs_left
    }

    /// Returns the points beyond a stop's target that earn a token. The last stop earns none,
    /// since nothing is left to buy.
    fn points_for_a_token(&self, stop: usize) -> Option<u32> {
        let is_last = stop + 1 == STOPS.len();
        (!is_last).then_some(self.route.targets()[stop] / TOKENS_IN_A_TARGET)
    }

    /// Returns the tokens that a stop has earned so far.
    pub fn tokens_from(&self, stop: usize) -> u32 {
        let beyond = self.scores[stop].saturating_sub(self.route.targets()[stop]);
        self.points_for_a_token(stop).map_or(0, |points| beyond / points)
    }

    /// Returns the score at which the present stop earns its next token.
    pub fn next_token_at(&self) -> Option<u32> {
        let points = self.points_for_a_token(self.stop())?;
        Some(self.target() + points * (self.tokens_from(self.stop()) + 1))
    }

    /// Returns the tokens that have been earned and not spent.
    pub fn tokens(&self) -> u32 {
        let earned: u32 = (0..=self.stop()).map(|stop| self.tokens_from(stop)).sum();
        let spent: u32 = self.purchases().map(Purchase::price).sum();
        earned - spent
    }

    fn purchases(&self) -> impl Iterator<Item = Purchase> {
        self.moves.iter().filter_map(|made| match *made {
            Move::Buy(purchase) => Some(purchase),
            _ => None,
        })
    }

    pub fn is_given_up(&self) -> bool {
        self.moves.last() == Some(&Move::GiveUp)
    }

    /// Returns whether the tour has begun and is not yet over.
    pub fn is_under_way(&self) -> bool {
        !self.moves.is_empty() && !self.is_over()
    }

    pub fn stage(&self) -> Stage {
        if self.is_given_up() {
            Stage::Lost
        } else if !self.site.offers.is_empty() {
            Stage::Placing
        } else if self.discs_left > 0 {
            Stage::Dropping
        } else if self.score() < self.target() {
            Stage::Lost
        } else {
            Stage::Complete
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage(), Stage::Lost | Stage::Complete)
    }

    /// Returns what the discs so far were expected to score.
    pub fn expected(&self) -> f64 {
        self.expected
    }

    /// Returns how far the total is above the expected total, in standard deviations.
    pub fn luck(&self) -> f64 {
        (f64::from(self.total()) - self.expected) / self.variance.sqrt().max(1.0)
    }

    /// Returns the board as a placement would leave it, or `None` if that is not on offer.
    pub fn board_with(&self, Placement { offer, socket }: Placement) -> Option<TourBoard> {
        let place = *self.sockets().get(socket)?;
        let peg = *self.offers().get(offer)?;
        Some(self.board().clone().with(place, peg))
    }

    /// Places a peg. Returns `None`, and changes nothing, if the move cannot be made.
    pub fn place(&mut self, placement: Placement) -> Option<()> {
        self.site.board = self.board_with(placement)?;
        self.withdraw_offers();
        self.moves.push(Move::Place(placement));
        Some(())
    }

    fn withdraw_offers(&mut self) {
        self.site.offers.clear();
        self.site.sockets.clear();
    }

    /// Spends tokens. Returns `None`, and changes nothing, if the move cannot be made.
    pub fn buy(&mut self, purchase: Purchase) -> Option<()> {
        if self.stage() != Stage::Placing || self.tokens() < purchase.price() {
            return None;
        }
        let bought = self.purchases().count() as u64;
        let mut stream = self.route.stream(self.seed, Purpose::TourPurchase, bought);
        match purchase {
            Purchase::Offers => self.site.redraw_offers(&mut stream),
            Purchase::Sockets => self.site.redraw_sockets(self.route, &mut stream),
        }
        self.moves.push(Move::Buy(purchase));
        Some(())
    }

    /// Ends the tour as lost. Returns `None`, and changes nothing, unless it is under way.
    pub fn give_up(&mut self) -> Option<()> {
        if !self.is_under_way() {
            return None;
        }
        self.withdraw_offers();
        self.moves.push(Move::GiveUp);
        Some(())
    }

    /// Drops a disc, and moves on to the next stop if it was the last disc of a stop that is
    /// passed. Returns `None`, and changes nothing, if the move cannot be made.
    pub fn drop_disc(&mut self, slot: u8) -> Option<Fall> {
        if self.stage() != Stage::Dropping || usize::from(slot) >= POCKETS {
            return None;
        }
        let stop = self.stop();
        let odds = self.board().scores(slot);
        // Each disc has a stream of its own, so everyone who plays one seed meets the same coins.
        let disc = stop as u64 * u64::from(DISCS) + u64::from(DISCS - self.discs_left);
        let mut stream = self.route.stream(self.seed, Purpose::TourDisc, disc);
        let fall = self.board().drop_disc(slot, &mut stream);
        self.moves.push(Move::Drop(slot));
        self.scores[stop] += fall.score();
        self.discs_left -= 1;
        self.expected += odds.mean();
        self.variance += odds.variance();
        if let Some(motion) = self.motion()
            && self.discs_left > 0
        {
            self.site.board = motion.applied_to(self.board());
        }
        if self.stage() == Stage::Complete && stop + 1 < STOPS.len() {
            self.site = Site::after(self.board(), self.route, stop + 1, self.seed);
            self.scores.push(0);
            self.discs_left = DISCS;
        }
        Some(fall)
    }
}
