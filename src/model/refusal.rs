//! The reasons for which the model says no. A refusal never changes anything.

use crate::model::amount::Amount;
use crate::model::label::{Label, LabelFault};
use crate::model::limit::Limit;
use crate::model::number::{NumberFault, parse_whole};

/// The reason why an action or a typed value was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutOfRange(Limit),
    AmbiguousPoint,
    NotAChance,
    ChanceTooFine,
    AlreadyPicked(u8),
    OffTheBoard {
        highest: u8,
    },
    TicketFull {
        spots: u8,
    },
    TooFewPicks {
        picked: u8,
        spots: u8,
    },
    NoPayTable {
        offered: Vec<u8>,
    },
    ZeroWager,
    FractionalWager,
    WagerNotANumber,
    WagerTooLarge,
    WagerBeyondPurse {
        wager: Amount,
        credits: Amount,
    },
    PriceBeyondPurse {
        price: Amount,
        credits: Amount,
    },
    PurseFull,
    NotAnAmount,
    NotAPay,
    /// An amount was given in pence or cents, and this is what it comes to.
    SmallChange(Amount),
    /// An amount has letters beside its digits, such as the name of a currency.
    LettersInAmount,
    BadText(LabelFault),
    NoName,
    PresetName,
    FreeGame,
    NotAGuess {
        outcomes: usize,
    },
    /// This word stands among some counts, and is not one.
    NotACount(String),
    WrongNumberOfCounts {
        needed: usize,
        given: usize,
    },
    NotARange,
    EmptyRange,
    /// So many rounds have too many possible totals.
    SumTooLarge,
    NotInitials,
    RudeInitials,
    NotAPin,
    NotYesOrNo,
    TooManyTotals,
    WrongPin,
}

impl Label {
    /// Reads a label that a user typed. Returns `None` if the text is blank.
    pub fn typed(text: &str) -> Result<Option<Self>, Refusal> {
        let label = Self::try_from(text.trim().to_owned()).map_err(Refusal::BadText)?;
        if label.as_str().is_empty() { Ok(None) } else { Ok(Some(label)) }
    }
}

impl Amount {
    /// Reads a price, a pay or a purse that a user typed. It is refused with `otherwise` if it is
    /// too large, or if nothing more exact can be said.
    pub fn typed(text: &str, otherwise: Refusal) -> Result<Self, Refusal> {
        if let Some(meant) = Self::from_small_change(text) {
            return Err(Refusal::SmallChange(meant));
        }
        let is_mixed = text.contains(char::is_alphabetic) && text.contains(char::is_numeric);
        match Self::parse(text) {
            Ok(amount) if amount <= Self::MAX_PRICE => Ok(amount),
            Err(_) if is_mixed => Err(Refusal::LettersInAmount),
            _ => Err(otherwise),
        }
    }
}

// A refusal holds a limit, so these methods are here to keep the two modules from using each other.
impl Limit {
    /// Returns the value if it is within the limit.
    pub fn check(self, value: u64) -> Result<u64, Refusal> {
        if (self.min..=self.max).contains(&value) {
            Ok(value)
        } else {
            Err(Refusal::OutOfRange(self))
        }
    }

    /// Reads a whole number that must be within the limit.
    pub fn parse(self, text: &str) -> Result<u64, Refusal> {
        match parse_whole(text) {
            Ok(value) => self.check(value),
            Err(NumberFault::Ambiguous) => Err(Refusal::AmbiguousPoint),
            Err(_) => Err(Refusal::OutOfRange(self)),
        }
    }
}

pub fn parse_yes_or_no(text: &str) -> Result<bool, Refusal> {
    match text.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(Refusal::NotYesOrNo),
    }
}
