//! The reasons for which the model says no. A refusal never changes anything.

use super::label::{Label, LabelFault};
use super::number::NumberFault;
use crate::model::amount::Amount;
use crate::model::limit::Limit;
use crate::model::number::parse_whole;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutOfRange(Limit),
    AmbiguousPoint,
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
    WagerBeyondPurse { wager: Amount, credits: Amount },
    PriceBeyondPurse { price: Amount, credits: Amount },
    PurseFull,
    NotAnAmount,
    NotAPay,
    BadText(LabelFault),
    NoName,
    PresetName,
    FreeGame,
    NotAGuess { outcomes: usize },
    NotInitials,
    RudeInitials,
    NotAPin,
    NotYesOrNo,
    TooManyTotals,
    WrongPin,
}

impl Label {
    /// `None` for nothing but spaces.
    pub fn typed(text: &str) -> Result<Option<Self>, Refusal> {
        let label = Self::try_from(text.trim().to_owned()).map_err(Refusal::BadText)?;
        Ok(Some(label).filter(|label| !label.as_str().is_empty()))
    }
}

// These stand here because a refusal holds a limit.
impl Limit {
    pub fn check(self, value: u64) -> Result<u64, Refusal> {
        (self.min..=self.max).contains(&value).then_some(value).ok_or(Refusal::OutOfRange(self))
    }

    pub fn parse(self, text: &str) -> Result<u64, Refusal> {
        self.check(parse_whole(text).map_err(|fault| match fault {
            NumberFault::Ambiguous => Refusal::AmbiguousPoint,
            _ => Refusal::OutOfRange(self),
        })?)
    }
}

pub fn parse_yes_or_no(text: &str) -> Result<bool, Refusal> {
    match text.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(Refusal::NotYesOrNo),
    }
}
