//! What a Keno player chooses: the picks, the finished ticket and the wager.

use crate::model::amount::Amount;
use crate::model::number::{NumberFault, parse_whole};
use crate::model::random::Stream;
use crate::model::refusal::Refusal;

/// A number of picks that has a pay table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spots(pub(super) u8);

impl Spots {
    pub fn count(self) -> u8 {
        self.0
    }
}

/// A ticket that is being filled in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picks {
    /// In the order picked.
    numbers: Vec<u8>,
    spots: Spots,
    highest: u8,
}

impl Picks {
    pub(super) fn new(spots: Spots, highest: u8) -> Self {
        Self { numbers: Vec::new(), spots, highest }
    }

    pub fn numbers(&self) -> &[u8] {
        &self.numbers
    }

    pub fn spots(&self) -> Spots {
        self.spots
    }

    pub fn missing(&self) -> u8 {
        self.spots.count() - self.numbers.len() as u8
    }

    /// With fewer spots than picks, the earliest picks stay.
    pub fn set_spots(&mut self, spots: Spots) {
        self.spots = spots;
        self.numbers.truncate(spots.count().into());
    }

    pub fn mark(&mut self, number: u64) -> Result<u8, Refusal> {
        let on_board = u8::try_from(number).ok().filter(|n| (1..=self.highest).contains(n));
        let number = on_board.ok_or(Refusal::OffTheBoard { highest: self.highest })?;
        if self.numbers.contains(&number) {
            return Err(Refusal::AlreadyPicked(number));
        }
        if self.missing() == 0 {
            return Err(Refusal::TicketFull { spots: self.spots.count() });
        }
        self.numbers.push(number);
        Ok(number)
    }

    pub fn mark_typed(&mut self, text: &str) -> Result<u8, Refusal> {
        self.mark(parse_whole(text).map_err(|_| Refusal::OffTheBoard { highest: self.highest })?)
    }

    pub fn toggle(&mut self, number: u8) -> Result<(), Refusal> {
        match self.numbers.iter().position(|&picked| picked == number) {
            Some(index) => self.numbers.remove(index),
            None => self.mark(number.into())?,
        };
        Ok(())
    }

    pub fn undo(&mut self) {
        self.numbers.pop();
    }

    pub fn clear(&mut self) {
        self.numbers.clear();
    }

    pub(in crate::model) fn fill(&mut self, stream: &mut Stream) {
        let mut free: Vec<u8> = (1..=self.highest).filter(|n| !self.numbers.contains(n)).collect();
        for _ in 0..self.missing() {
            self.numbers.push(free.swap_remove(stream.below(free.len() as u64) as usize));
        }
    }

    pub fn ticket(&self) -> Result<Ticket, Refusal> {
        match self.missing() {
            0 => Ok(Ticket(self.clone())),
            _ => Err(Refusal::TooFewPicks {
                picked: self.numbers.len() as u8,
                spots: self.spots.count(),
            }),
        }
    }
}

/// A full set of picks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket(Picks);

impl Ticket {
    pub fn numbers(&self) -> &[u8] {
        self.0.numbers()
    }

    pub fn spots(&self) -> Spots {
        self.0.spots
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wager(Amount);

impl Wager {
    pub const LARGEST: u64 = 1_000_000;
    pub const SMALLEST: Self = Self(Amount::whole(1));

    pub fn new(amount: u64) -> Result<Self, Refusal> {
        match amount {
            0 => Err(Refusal::ZeroWager),
            1..=Self::LARGEST => Ok(Self(Amount::whole(amount))),
            _ => Err(Refusal::WagerTooLarge),
        }
    }

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        Self::new(parse_whole(text).map_err(|fault| match fault {
            NumberFault::NotANumber => Refusal::WagerNotANumber,
            NumberFault::Negative => Refusal::ZeroWager,
            NumberFault::Fractional => Refusal::FractionalWager,
            NumberFault::Ambiguous => Refusal::AmbiguousPoint,
            NumberFault::TooLarge => Refusal::WagerTooLarge,
        })?)
    }

    pub fn within(self, credits: Amount) -> Result<Self, Refusal> {
        (self.0 <= credits)
            .then_some(self)
            .ok_or(Refusal::WagerBeyondPurse { wager: self.0, credits })
    }

    pub fn count(self) -> u64 {
        self.0.whole_part()
    }

    pub fn credits(self) -> Amount {
        self.0
    }
}
