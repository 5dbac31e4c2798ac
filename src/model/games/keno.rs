//! Keno: the pay tables, one draw, and the exact odds of each number of hits.

use std::collections::BTreeMap;

use num_bigint::BigInt;

use crate::model::amount::Amount;
use crate::model::games::ticket::{Picks, Spots, Ticket, Wager};
use crate::model::number::parse_whole;
use crate::model::odds::{Odds, Outcome};
use crate::model::random::Stream;
use crate::model::refusal::Refusal;

pub const MOST_NUMBERS: u8 = 100;
pub const MOST_SPOTS: u8 = 20;

/// The classic pay tables for 1 to 15 spots. Each lists the pays for the highest numbers of hits,
/// and ends with the pay for hitting every spot.
const CLASSIC_PAYS: [&[u64]; 15] = [
    &[3],
    &[11],
    &[2, 28],
    &[1, 4, 90],
    &[2, 15, 500],
    &[1, 4, 70, 1600],
    &[1, 20, 200, 12_000],
    &[1, 9, 70, 1000, 20_000],
    &[1, 3, 25, 250, 4000, 40_000],
    &[2, 20, 100, 1000, 4500, 100_000],
    &[1, 8, 60, 350, 2000, 15_000, 100_000],
    &[1, 4, 25, 150, 800, 4000, 25_000, 100_000],
    &[3, 16, 70, 450, 2500, 10_000, 40_000, 100_000],
    &[2, 10, 35, 200, 900, 4000, 20_000, 50_000, 100_000],
    &[1, 7, 22, 100, 400, 2500, 10_000, 25_000, 50_000, 100_000],
];

/// The rules of Keno: how many numbers there are, how many are drawn, and what hits pay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keno {
    pub(in crate::model) numbers: u8,
    pub(in crate::model) draws: u8,
    /// The number of spots that a ticket has until the player chooses another.
    pub(in crate::model) spots: u8,
    /// The pays for a wager of 1, by the number of spots and then by the number of hits.
    pub(in crate::model) pays: BTreeMap<u8, BTreeMap<u8, Amount>>,
}

impl Default for Keno {
    fn default() -> Self {
        let table = |(spots, pays): (u8, &[u64])| {
            let hits_from_most = (0..=spots).rev();
            let pays_from_highest = pays.iter().rev().copied().map(Amount::whole);
            (spots, hits_from_most.zip(pays_from_highest).collect())
        };
        let pays = (1..).zip(CLASSIC_PAYS).map(table).collect();
        Self { numbers: 80, draws: 20, spots: 7, pays }
    }
}

impl Keno {
    pub fn numbers(&self) -> u8 {
        self.numbers
    }

    pub fn draws(&self) -> u8 {
        self.draws
    }

    pub fn usual_spots(&self) -> Spots {
        Spots(self.spots)
    }

    pub fn blank_ticket(&self, spots: Spots) -> Picks {
        Picks::new(spots, self.numbers)
    }

    /// Returns the numbers of spots that have a pay table and fit on the board.
    pub fn offered_spots(&self) -> impl DoubleEndedIterator<Item = Spots> {
        self.pays.range(..=self.numbers).map(|(&spots, _)| Spots(spots))
    }

    pub fn parse_spots(&self, text: &str) -> Result<Spots, Refusal> {
        let count = parse_whole(text);
        self.offered_spots().find(|spots| count == Ok(spots.count().into())).ok_or_else(|| {
            Refusal::NoPayTable { offered: self.offered_spots().map(Spots::count).collect() }
        })
    }

    /// Returns the next number of spots on offer, or the same one at either end.
    pub fn spots_beside(&self, spots: Spots, up: bool) -> Spots {
        let mut offered = self.offered_spots();
        let next = if up {
            offered.find(|other| other.count() > spots.count())
        } else {
            offered.rfind(|other| other.count() < spots.count())
        };
        next.unwrap_or(spots)
    }

    fn multiplier(&self, spots: Spots, hits: u8) -> Amount {
        self.pays
            .get(&spots.count())
            .and_then(|table| table.get(&hits))
            .copied()
            .unwrap_or_default()
    }

    pub fn pay(&self, spots: Spots, hits: u8, wager: Wager) -> Amount {
        self.multiplier(spots, hits) * wager.count()
    }

    pub fn draw(&self, ticket: &Ticket, wager: Wager, stream: &mut Stream) -> Draw {
        let mut urn: Vec<u8> = (1..=self.numbers).collect();
        let mut numbers = Vec::with_capacity(self.draws.into());
        for _ in 0..self.draws {
            let index = stream.below(urn.len() as u64) as usize;
            numbers.push(urn.swap_remove(index));
        }
        let mut draw = Draw { ticket: ticket.clone(), numbers, pay: Amount::ZERO };
        draw.pay = self.pay(ticket.spots(), draw.hits(), wager);
        draw
    }

    /// Returns the odds of each number of hits, for a wager of 1.
    pub fn odds(&self, spots: Spots) -> Odds {
        let all = choose(self.numbers, spots.count());
        let outcome = |hits: u8| {
            let ways_to_hit = choose(self.draws, hits);
            let ways_to_miss = choose(self.numbers - self.draws, spots.count() - hits);
            let ways = ways_to_hit * ways_to_miss;
            Outcome::new(Amount::whole(hits.into()), self.multiplier(spots, hits), ways, &all)
        };
        Odds::new(Wager::SMALLEST.credits(), (0..=spots.count()).map(outcome).collect())
    }
}

/// Returns the number of ways to choose `count` things out of `from`.
fn choose(from: u8, count: u8) -> BigInt {
    (0..count).fold(BigInt::from(1), |ways, step| ways * from.saturating_sub(step) / (step + 1))
}

/// The result of one round of Keno.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draw {
    pub ticket: Ticket,
    /// The numbers, in the order in which they were drawn.
    pub numbers: Vec<u8>,
    pub pay: Amount,
}

impl Draw {
    pub fn hits(&self) -> u8 {
        self.hits_among_first(self.numbers.len())
    }

    /// Returns how many of the first `count` numbers drawn are on the ticket.
    pub fn hits_among_first(&self, count: usize) -> u8 {
        let drawn = self.numbers.iter().take(count);
        drawn.filter(|number| self.ticket.numbers().contains(number)).count() as u8
    }
}
