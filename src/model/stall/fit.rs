//! Chooses the lowest totals at which each prize's stock lasts the day, a little at a time.

use std::task::Poll;

use super::demand::{Supply, lasts};
use super::ladder::{Rung, StallRules};
use super::reach::Reach;
use crate::model::amount::Amount;
use crate::model::games::plinko::Board;
use crate::model::label::Label;
use crate::model::odds::Odds;
use crate::model::rules::Rules;

/// The discs of a turn, and the total that each prize needs, in the order of their list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit {
    pub discs: u8,
    pub levels: Vec<Amount>,
}

/// The reason that no totals were chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    NoPrizes,
    /// This prize has no limit and is not the last, so nothing says how rare it should be.
    NoStock(Label),
    /// The board makes fewer different totals than there are prizes.
    TooFewTotals,
    TooManyTotals,
    /// The stock would last with so many more of these prizes.
    Buy(Vec<(Label, u64)>),
}

/// The search for a [`Fit`], as far as it has come.
///
/// Every prize starts on the lowest total that the order of the list allows, and only ever moves
/// up. It moves when its stock would not last, or when a prize below needs the room.
pub struct Fitter {
    board: Board,
    stall: StallRules,
    /// The odds of a disc from each slot that has been dealt with.
    slots: Vec<Odds>,
    reach: Reach,
    /// The place of each prize among the totals.
    places: Vec<usize>,
    /// The prize that is being tested. Those before it last where they are.
    prize: usize,
    /// The way of aiming that it is to be tested against next.
    aim: usize,
}

/// The answer of a search, if it has ended.
type Answer = Poll<Result<Fit, Misfit>>;

impl Fitter {
    pub fn new(rules: &Rules) -> Result<Self, Misfit> {
        let (_, upper_prizes) = rules.stall.prizes.split_last().ok_or(Misfit::NoPrizes)?;
        if let Some(prize) = upper_prizes.iter().find(|prize| prize.stock.is_none()) {
            return Err(Misfit::NoStock(prize.label.clone()));
        }
        let board = rules.stall_board();
        let reach = Reach::new(board.drop_slots().count());
        let stall = rules.stall.clone();
        Ok(Self { board, stall, slots: Vec::new(), reach, places: Vec::new(), prize: 0, aim: 0 })
    }

    /// Does a few milliseconds of the search.
    pub fn work(&mut self) -> Answer {
        /// The terms of binomial distributions that one call may add up.
        const SLICE: u64 = 600_000;
        /// A distribution has about this many likely terms, times the square root of the visitors.
        const TERMS_PER_ROOT: u64 = 16;
        if let Some(slot) = self.board.drop_slots().nth(self.slots.len()) {
            self.slots.push(self.board.odds(slot));
            return Poll::Pending;
        }
        if self.reach.discs < self.stall.discs {
            return if self.add_disc() {
                Poll::Pending
            } else {
                Poll::Ready(Err(Misfit::TooManyTotals))
            };
        }
        if self.reach.totals.len() < self.stall.prizes.len() {
            return self.try_another_disc();
        }
        let discs = self.reach.discs;
        let terms_in_a_test =
            TERMS_PER_ROOT * self.stall.visitors.isqrt() * self.stall.prizes.len() as u64;
        for _ in 0..=SLICE / terms_in_a_test {
            let answer = self.test();
            if answer.is_ready() || self.reach.discs != discs {
                return answer;
            }
        }
        Poll::Pending
    }

    /// Begins the search again with one more disc. Returns false if that makes too many totals.
    fn add_disc(&mut self) -> bool {
        let Ok(reach) = self.reach.with_another_disc(&self.slots) else { return false };
        self.reach = reach;
        self.places = (0..self.stall.prizes.len()).rev().collect();
        self.prize = 0;
        self.aim = 0;
        true
    }

    /// Goes on with one disc more than the organiser chose, or gives up if that has been tried.
    fn try_another_disc(&mut self) -> Answer {
        let discs = self.reach.discs;
        let may_add = discs == self.stall.discs && u64::from(discs) < StallRules::DISCS.max;
        if may_add && self.add_disc() { Poll::Pending } else { Poll::Ready(Err(self.shortage())) }
    }

    /// Tests one prize against one way of aiming, and moves on.
    fn test(&mut self) -> Answer {
        let Some(prizes) = self.stall.prizes.get(..=self.prize) else {
            let levels = self.places.iter().map(|&place| self.reach.totals[place]).collect();
            return Poll::Ready(Ok(Fit { discs: self.reach.discs, levels }));
        };
        if self.last_one_lasts(prizes, &self.places, self.aim) {
            self.aim = (self.aim + 1) % self.reach.ways_of_aiming();
            self.prize += usize::from(self.aim == 0);
            return Poll::Pending;
        }
        let has_room = |&prize: &usize| self.places[prize] + 1 < self.ceiling(&self.places, prize);
        let Some(prize) = (0..=self.prize).rfind(has_room) else { return self.try_another_disc() };
        self.places[prize] += 1;
        self.prize = prize;
        self.aim = 0;
        Poll::Pending
    }

    /// Returns the place of the first total that is too good for a prize.
    fn ceiling(&self, places: &[usize], prize: usize) -> usize {
        prize.checked_sub(1).map_or(self.reach.totals.len(), |above| places[above])
    }

    /// Returns whether the last of some prizes lasts, with each at its place among the totals.
    fn last_one_lasts(&self, prizes: &[Rung], places: &[usize], aim: usize) -> bool {
        let visitors = self.stall.visitors;
        let supply = |(index, prize): (usize, &Rung)| {
            let too_good = self.reach.chance(aim, self.ceiling(places, index));
            let chance = self.reach.chance(aim, places[index]) - too_good;
            Supply { chance, stock: prize.stock.unwrap_or(visitors) }
        };
        let supplies: Vec<Supply> = prizes.iter().enumerate().map(supply).collect();
        lasts(&supplies, visitors)
    }

    /// Returns what must be bought for the prizes to last on the very highest totals.
    fn shortage(&self) -> Misfit {
        if self.reach.totals.len() < self.stall.prizes.len() {
            return Misfit::TooFewTotals;
        }
        let places: Vec<usize> = (0..self.reach.totals.len()).rev().collect();
        let mut prizes = self.stall.prizes.clone();
        let mut to_buy = Vec::new();
        for (index, prize) in self.stall.prizes.iter().enumerate() {
            let Some(have) = prize.stock else { continue };
            let need = self.least_stock(&mut prizes[..=index], &places, have);
            prizes[index].stock = Some(need);
            if need > have {
                to_buy.push((prize.label.clone(), need - have));
            }
        }
        Misfit::Buy(to_buy)
    }

    /// Returns the least stock, from `have` up, with which the last of some prizes lasts however
    /// the visitors aim. It tries each stock in that prize.
    fn least_stock(&self, prizes: &mut [Rung], places: &[usize], have: u64) -> u64 {
        let last = prizes.len() - 1;
        let mut least = have;
        for aim in 0..self.reach.ways_of_aiming() {
            let mut enough = self.stall.visitors;
            // The stock so far is tried first, as it usually does for the next way of aiming too.
            let mut stock = least;
            while least < enough {
                prizes[last].stock = Some(stock);
                if self.last_one_lasts(prizes, places, aim) {
                    enough = stock;
                } else {
                    least = stock + 1;
                }
                stock = least.midpoint(enough);
            }
        }
        least
    }
}
