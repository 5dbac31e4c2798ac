//! The sentences that say what is wrong with a rules file, and how to put it right.

use std::fmt;

use crate::model::amount::Amount;
use crate::model::games::plinko::MOST_POCKETS;
use crate::model::label::{LONGEST_LABEL, LabelFault};
use crate::model::number::Grouped;
use crate::model::rules::LARGEST_FILE;
use crate::model::rules::fault::{Cause, CommonMistake, Counted, Hint, ProperPlace, Wanted};
use crate::model::stall::StallRules;

const RESAVE: &str = "Save it again with the encoding UTF-8.";

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(
                f,
                "The file is larger than {} KiB. Is it a rules file?",
                LARGEST_FILE / 1024
            ),
            Self::NotText => write!(f, "The file is not UTF-8 or UTF-16 text. {RESAVE}"),
            Self::WordProcessor => {
                write!(f, "This is a word processor's document. Save it as plain text.")
            }
            Self::OlderEncoding => {
                write!(f, "The file is in an older encoding, such as ANSI. {RESAVE}")
            }
            Self::BrokenUtf16 => write!(f, "The UTF-16 text is broken here. {RESAVE}"),
            Self::Mistake(mistake) => f.write_str(advice(*mistake)),
            Self::NotToml(message) => write!(f, "This is not valid TOML: {message}."),
            Self::MustBe { key, wanted, written } => {
                write!(f, "`{key}` must be {wanted}, not {written}.")
            }
            Self::Misspelt { key, written, meant } => {
                write!(f, "`{key}` cannot be {written}. Write {meant}, with no quotes.")
            }
            Self::SetTwice(key) => write!(f, "`{key}` is set twice. Keep only one."),
            Self::KeyNotACount { key, of, range } => {
                let min = range.start();
                let max = range.end();
                let what = match of {
                    Counted::Spots => "spots",
                    Counted::Hits => "hits",
                };
                write!(f, "`{key}` must be a number of {what} from {min} to {max}.")
            }
            Self::BadText { key, fault } => write!(f, "Text in `{key}` {fault}."),
            Self::UnknownKey { key, hint } => write!(f, "Unknown key `{key}`. {hint}"),
            Self::StartBelowPrice { start, price } => write!(
                f,
                "{start} starting credits cannot pay for a round at {price}. \
                 Set starting_credits to {} or more.",
                price.hundredths().div_ceil(100)
            ),
            Self::SplitByComma { written, values } => write!(
                f,
                "Warning: the comma in {written} makes it two values, so the list has {values}. \
                 For one number, write {}.",
                written.as_str().replace(',', "")
            ),
            Self::SplitByDecimalComma { written, values } => write!(
                f,
                "Warning: {written} is read as two values, so the list has {values}. \
                 For a decimal comma, write a point: {}.",
                written.as_str().replace(',', ".")
            ),
            Self::NotPrizeTables => f.write_str(
                "Give each of the stall's prizes its own heading, [[stall.prizes]], \
                 with two brackets.",
            ),
            Self::NoLabel => f.write_str("A prize needs a label, such as \"Sticker\"."),
            Self::SamePrize(label) => {
                write!(f, "Two prizes are called {label}. Stock goes by label, so rename one.")
            }
            Self::TooManyPrizes => {
                write!(f, "A stall has at most {} prizes.", StallRules::MOST_PRIZES)
            }
            Self::Weights => f.write_str(
                "`weights` must list three numbers, for 1, 2 and 3, that are not all 0.",
            ),
            Self::PocketCount(pockets) => {
                write!(f, "`values` must list 2 to {MOST_POCKETS} pockets, not {pockets}.")
            }
            Self::PrizeCount { pockets, prizes } => write!(
                f,
                "There are {pockets} pockets, but `prizes` lists {prizes}. \
                 `values` sets how many pockets there are: \
                 change that, or give one prize for each, with \"\" for none."
            ),
            Self::MoreThanNumbers { key, count, numbers } => write!(
                f,
                "{count} {key} is more than the {numbers} numbers. Set {key} to {numbers} or fewer."
            ),
            Self::NoPayTable { spots } => write!(
                f,
                "There is no pay table for {spots} spots. \
                 Add one under [keno.pays]: {spots} = {{ {spots} = 1000 }}"
            ),
        }
    }
}

/// Says what a common mistake is, and what to write instead.
fn advice(mistake: CommonMistake) -> &'static str {
    match mistake {
        CommonMistake::UnclosedList => "This list is never closed. End it with ].",
        CommonMistake::CurlyQuotes => {
            "Curly quotes cannot start or end text. Type straight ones: \"like this\"."
        }
        CommonMistake::UnusualSpace => {
            "There is an unusual space here, perhaps pasted in. Type an ordinary one."
        }
        CommonMistake::FullWidth => {
            "There is a full-width digit or sign here. Type the plain one: 2 and not its wide form."
        }
        CommonMistake::Backticks => {
            "These backticks came along when the text was copied. Delete their lines."
        }
        CommonMistake::Semicolon => {
            "A semicolon has no meaning here. Separate values with commas, \
             and start a comment with #."
        }
        CommonMistake::Colon => "A colon has no meaning here. Write key = value.",
        CommonMistake::Duplicate => "This is set twice. Keep only one.",
        CommonMistake::ListWithoutBrackets => "A list goes in square brackets: [1, 2, 3].",
        CommonMistake::ListWithoutCommas => "Put commas between the values of a list: [1, 2, 3].",
        CommonMistake::DecimalComma => "This looks like a decimal comma. Use a point: 0.5.",
        CommonMistake::ThousandsComma => "A number cannot have a comma in it. Write 1000 or 1_000.",
        CommonMistake::CommaInWholeNumber => {
            "This looks like a decimal comma, but only a whole number will do here."
        }
        CommonMistake::UnquotedFraction => {
            "A fraction or a percentage needs quotes: \"1/3\" or \"50%\"."
        }
        CommonMistake::BarePoint => "A decimal needs a digit before its point: 0.5.",
        CommonMistake::UnquotedText => {
            "Text needs straight quotes around it: \"like this\". A number is digits alone."
        }
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table => f.write_str("a table of key = value"),
            Self::List => f.write_str("a list in [square brackets]"),
            Self::Text => f.write_str("text in \"quotes\""),
            Self::Currency => {
                write!(f, "up to {} characters, such as \"$\"", StallRules::LONGEST_CURRENCY)
            }
            Self::Whole { range, was_quoted } => {
                let quotes = if *was_quoted { ", with no quotes" } else { "" };
                write!(
                    f,
                    "a whole number from {} to {}{quotes}",
                    range.start(),
                    Grouped(range.end())
                )
            }
            Self::Amount { was_quoted } => write!(
                f,
                "a number from 0 to {}, with at most two decimal places{}",
                Amount::MAX_PRICE,
                if *was_quoted { ", and with no quotes" } else { "" }
            ),
            Self::WholeInDigits => f.write_str("a whole number in digits alone, such as 5"),
            Self::AmountInDigits => f.write_str("a number in digits alone, such as 2 or 0.50"),
            Self::Chance => f.write_str("a chance from 0 to 1, such as 0.5, \"1/3\" or \"50%\""),
            Self::Switch => f.write_str("true or false, with no quotes"),
            Self::CoarserChance => f.write_str("no finer than nine decimal places"),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BelongsIn(place) => f.write_str(match place {
                ProperPlace::Top => "It belongs at the top of the file, above every [heading].",
                ProperPlace::Plinko => "For Plinko, it belongs under [plinko].",
                ProperPlace::Slots => "For Slots, it belongs under [slots].",
                ProperPlace::SlotPays => "For Slots, it belongs inside pays = { } under [slots].",
                ProperPlace::AnyGame => {
                    "It belongs under the heading of the game that it is for, such as [slots]."
                }
                ProperPlace::Stall => "It belongs straight under [stall].",
                ProperPlace::Keno => "For Keno, it belongs under [keno].",
            }),
            Self::Meant(meant) => write!(f, "Did you mean `{meant}`?"),
            Self::Known(known) => write!(f, "The keys here are: {}.", known.join(", ")),
        }
    }
}

impl fmt::Display for LabelFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Control(control) => {
                write!(f, "holds the control character U+{:04X}", u32::from(control))
            }
            Self::TooLong => write!(f, "is longer than {LONGEST_LABEL} characters"),
        }
    }
}
