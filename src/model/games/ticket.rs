//! What a Keno player chooses: the picks, the finished ticket and the wager.

use crate::model::amount::Amount;
use crate::model::number::{NumberFault, parse_whole};
use crate::model::random::Stream;
use crate::model::refusal::Refusal;

/// A number of picks that has a pay table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spots(pub(super) u8);

impl Spots {
    /// The spots of a ticket in a party. The classic rules have a pay table for them.
    pub(in crate::model) const TWO: Self = Self(2);

    pub fn count(self) -> u8 {
        self.0
    }
}

/// A ticket that is being filled in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picks {
    /// The numbers, in the order in which they were picked.
    numbers: Vec<u8>,
    spots: Spots,
    /// The highest number on the board.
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

    /// Returns how many more numbers must be picked.
    pub fn missing(&self) -> u8 {
        self.spots.count() - self.numbers.len() as u8
    }

    /// Changes the number of spots. If there are then too many picks, the earliest ones stay.
    pub fn set_spots(&mut self, spots: Spots) {
        self.spots = spots;
        self.numbers.truncate(spots.count().into());
    }

    /// Picks a number, and returns it.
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
        let number =
            parse_whole(text).map_err(|_| Refusal::OffTheBoard { highest: self.highest })?;
        self.mark(number)
    }

    pub fn toggle(&mut self, number: u8) -> Result<(), Refusal> {
        if let Some(index) = self.numbers.iter().position(|&picked| picked == number) {
            self.numbers.remove(index);
        } else {
            self.mark(number.into())?;
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        self.numbers.pop();
    }

    pub fn clear(&mut self) {
        self.numbers.clear();
    }

    /// Picks the missing numbers at random.
    pub(in crate::model) fn fill(&mut self, stream: &mut Stream) {
        let mut free: Vec<u8> = (1..=self.highest).filter(|n| !self.numbers.contains(n)).collect();
        for _ in 0..self.missing() {
            let index = stream.below(free.len() as u64) as usize;
            self.numbers.push(free.swap_remove(index));
        }
    }

    /// Returns the finished ticket, if no picks are missing.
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

/// A whole number of credits that is staked on a round, and multiplies its pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wager(Amount);

impl Wager {
    pub const LARGEST: u64 = 1_000_000;
    pub const SMALLEST: Self = Self(Amount::whole(1));
    /// The wager on a ticket in a party.
    pub(in crate::model) const NINE: Self = Self(Amount::whole(9));

    pub fn new(amount: u64) -> Result<Self, Refusal> {
        match amount {
            0 => Err(Refusal::ZeroWager),
            1..=Self::LARGEST => Ok(Self(Amount::whole(amount))),
            _ => Err(Refusal::WagerTooLarge),
        }
    }

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let amount = parse_whole(text).map_err(|fault| match fault {
            NumberFault::NotANumber => Refusal::WagerNotANumber,
            NumberFault::Negative => Refusal::ZeroWager,
            NumberFault::Fractional => Refusal::FractionalWager,
            NumberFault::Ambiguous => Refusal::AmbiguousPoint,
            NumberFault::TooLarge => Refusal::WagerTooLarge,
        })?;
        Self::new(amount)
    }

    /// Returns the wager if these credits can cover it.
    pub fn within(self, credits: Amount) -> Result<Self, Refusal> {
        if self.0 > credits {
            return Err(Refusal::WagerBeyondPurse { wager: self.0, credits });
        }
        Ok(self)
    }

    pub fn count(self) -> u64 {
        self.0.whole_part()
    }

    pub fn credits(self) -> Amount {
        self.0
    }
}
