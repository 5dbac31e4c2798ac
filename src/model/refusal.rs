//! The reasons for which the model says no. A refusal never changes anything.

use super::number::Limit;
use super::purse::Credits;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutOfRange(Limit),
    NotAChance,
    DecimalComma,
    ChanceTooFine,
    AlreadyPicked(u8),
    OffTheBoard { highest: u8 },
    TicketFull { spots: u8 },
    TooFewPicks { picked: u8, spots: u8 },
    NoPayTable { offered: Vec<u8> },
    ZeroWager,
    FractionalWager,
    WagerNotANumber,
    WagerTooLarge,
    WagerBeyondPurse { wager: Credits, credits: Credits },
    PriceBeyondPurse { price: Credits, credits: Credits },
    PurseFull,
    NotInitials,
    WrongPin,
}
