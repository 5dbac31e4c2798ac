//! The sentences that say why an answer or a round was refused.

use std::fmt;

use super::figures::{count, credits, list};
use crate::model::amount::Amount;
use crate::model::attractions::{Attractions, OnlyFault};
use crate::model::games::ticket::Wager;
use crate::model::label::printable;
use crate::model::limit::{Limit, Quantity};
use crate::model::number::Grouped;
use crate::model::odds::counts::LARGEST_COUNT;
use crate::model::odds::prediction::Guess;
use crate::model::refusal::Refusal;

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence: String = match self {
            Self::OutOfRange(limit) => {
                format!("Choose {} from {}.", quantity(limit.quantity), range(*limit))
            }
            Self::AmbiguousPoint => {
                "A point is ambiguous there: 1.000 could be one or a thousand. Write 1 or 1000."
                    .into()
            }
            Self::NotAChance => "Give a chance from 0 to 1, such as 0.5, 1/3 or 50%.".into(),
            Self::ChanceTooFine => "Use at most nine decimal places.".into(),
            Self::AlreadyPicked(number) => format!("You already picked {number}."),
            Self::OffTheBoard { highest } => format!("Pick a number from 1 to {highest}."),
            Self::TicketFull { spots } => {
                format!("That is too many: the ticket takes {}.", count((*spots).into(), "number"))
            }
            Self::TooFewPicks { picked, spots } => {
                let missing = count((spots - picked).into(), "more number");
                format!("Pick {missing} first: you have {picked} of {spots}.")
            }
            Self::NoPayTable { offered } => {
                format!("Choose a number of spots from {}.", runs(offered))
            }
            Self::ZeroWager => "The wager must be at least 1 credit.".into(),
            Self::FractionalWager => "The wager must be a whole number of credits.".into(),
            Self::WagerNotANumber => "Give the wager as a number, such as 5.".into(),
            Self::WagerTooLarge => {
                format!("The largest wager is {} credits.", Grouped(Wager::LARGEST))
            }
            Self::WagerBeyondPurse { wager, credits: held } => {
                format!("You cannot wager {wager}: you have {}.", credits(*held))
            }
            Self::PriceBeyondPurse { price, credits: held } => {
                format!("Not enough credits: a round costs {price} and you have {held}.")
            }
            Self::PurseFull => "The purse is full. Reset it in the records to play on.".into(),
            Self::NotAnAmount => format!(
                "Give an amount above 0 and up to {}, such as 20 or 12.50.",
                Amount::MAX_PRICE
            ),
            Self::FreeGame => "This game is free, so nobody can go broke at it. \
                A crowd needs a game with a price."
                .into(),
            Self::NotAGuess { outcomes } => format!(
                "Give {outcomes} heights from 0 to {}, with spaces between.",
                Guess::TALLEST
            ),
            Self::NotACount(word) => format!(
                "\"{}\" is not a count. Give whole numbers from 0 to {}.",
                printable(word),
                Grouped(LARGEST_COUNT)
            ),
            Self::WrongNumberOfCounts { needed, given } => {
                format!(
                    "Give {}, one for each outcome. You gave {given}.",
                    count(*needed as u64, "count")
                )
            }
            Self::NotARange => {
                "Give two of the outcomes, such as 3 5. Or give a bound, such as at least 3.".into()
            }
            Self::EmptyRange => "No outcome is in that range, so its chance is 0.".into(),
            Self::SumTooLarge => {
                "There are too many possible totals to work out. Add up fewer rounds.".into()
            }
            Self::NotAPay => format!(
                "Give an amount from 0 to {}, with at most two decimal places.",
                Amount::MAX_PRICE
            ),
            Self::SmallChange(meant) => {
                format!("Write {}, not pence or cents.", meant.without_commas())
            }
            Self::LettersInAmount => "Leave out the letters, as in 20 or 0.50.".into(),
            Self::BadText(fault) => format!("That text {fault}."),
            Self::NoName => "Give it a name.".into(),
            Self::PresetName => "That is the name of a preset. Choose another.".into(),
            Self::RudeInitials => "Choose other initials.".into(),
            Self::NotAPin => "Give 1 to 12 digits.".into(),
            Self::NotYesOrNo => "Answer y or n.".into(),
            Self::TooManyTotals => "There are too many possible totals to work out. \
                Use fewer discs, or rounder pays."
                .into(),
            Self::WrongPin => "That is not the PIN.".into(),
            Self::NotInitials => "Give up to three letters, A to Z, or digits.".into(),
        };
        f.write_str(&sentence)
    }
}

impl fmt::Display for OnlyFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(name) => write!(f, "There is no {name}. {}", Self::Empty),
            Self::Empty => write!(f, "Give one or more of {}.", Attractions::default()),
            Self::EmptyWorkshop => f.write_str(
                "The workshop needs something to work on. Add plinko, slots, keno or stall.",
            ),
            Self::LeftOut { attraction, open } => {
                write!(f, "{} is left out by --only {open}.", attraction.id())
            }
        }
    }
}

fn quantity(quantity: Quantity) -> &'static str {
    match quantity {
        Quantity::Slot => "a slot",
        Quantity::Discs => "a number of discs",
        Quantity::Rounds => "a number of rounds",
        Quantity::Games => "a number of games",
        Quantity::Players => "a number of players",
        Quantity::Rows => "a number of rows",
        Quantity::Choice => "a number",
    }
}

pub fn range(limit: Limit) -> String {
    format!("{} to {}", limit.min, Grouped(limit.max))
}

/// Lists rising numbers, with each unbroken run as a range: `1 to 15, or 20`.
pub fn runs(numbers: &[u8]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => list(run, ""),
    });
    list(runs, ", or ")
}
