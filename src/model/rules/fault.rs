//! What can be wrong with a rules file.

use std::ops::RangeInclusive;

use crate::model::amount::Amount;
use crate::model::label::{Label, LabelFault};

/// Something that is wrong with a rules file, and the line where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Lines are counted from 1.
    pub line: usize,
    pub cause: Cause,
}

impl Fault {
    /// Returns a fault at the line that holds the byte at `offset`.
    pub(super) fn at(text: &[u8], offset: usize, cause: Cause) -> Self {
        Self { line: line_at(text, offset), cause }
    }
}

/// Returns the number of the line that holds the byte at `offset`.
pub(super) fn line_at(text: &[u8], offset: usize) -> usize {
    text.iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1
}

/// What is wrong with a rules file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    TooLarge,
    NotText,
    WordProcessor,
    OlderEncoding,
    BrokenUtf16,
    Mistake(CommonMistake),
    /// A syntax error with no likely explanation, in the parser's own words.
    NotToml(String),
    MustBe {
        key: Label,
        wanted: Wanted,
        written: Label,
    },
    /// A value is not as a file must have it, but it is clear what was meant.
    Misspelt {
        key: Label,
        written: Label,
        meant: String,
    },
    SetTwice(Label),
    KeyNotACount {
        key: Label,
        of: Counted,
        range: RangeInclusive<u8>,
    },
    BadText {
        key: Label,
        fault: LabelFault,
    },
    UnknownKey {
        key: Label,
        hint: Hint,
    },
    StartBelowPrice {
        start: Amount,
        price: Amount,
    },
    PocketCount(usize),
    Weights,
    NotPrizeTables,
    NoLabel,
    SamePrize(Label),
    TooManyPrizes,
    /// A comma in a list may have been meant to mark thousands. This is only a warning, and the
    /// file is read as it stands.
    SplitByComma {
        written: Label,
        values: usize,
    },
    /// A comma in a list may have been meant as a decimal point. This too is only a warning.
    SplitByDecimalComma {
        written: Label,
        values: usize,
    },
    PrizeCount {
        pockets: usize,
        prizes: usize,
    },
    MoreThanNumbers {
        key: &'static str,
        count: u8,
        numbers: u8,
    },
    NoPayTable {
        spots: u8,
    },
}

/// What the writer probably did, to break TOML's syntax.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommonMistake {
    UnclosedList,
    CurlyQuotes,
    UnusualSpace,
    FullWidth,
    Backticks,
    Semicolon,
    Colon,
    Duplicate,
    ListWithoutBrackets,
    ListWithoutCommas,
    DecimalComma,
    ThousandsComma,
    CommaInWholeNumber,
    UnquotedFraction,
    BarePoint,
    UnquotedText,
}

/// The kind of value that a key must have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Table,
    List,
    Text,
    Currency,
    Whole { range: RangeInclusive<u64>, was_quoted: bool },
    Amount { was_quoted: bool },
    WholeInDigits,
    AmountInDigits,
    Chance,
    CoarserChance,
    Switch,
}

/// What the keys of a Keno pay table count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Spots,
    Hits,
}

/// The most useful advice about an unknown key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The key is right in another part of the file.
    BelongsIn(ProperPlace),
    /// The key is probably a misspelling of this one.
    Meant(&'static str),
    /// These are the keys that the table may have.
    Known(&'static [&'static str]),
}

/// A place in the file where keys go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProperPlace {
    Top,
    Plinko,
    Slots,
    SlotPays,
    Keno,
    Stall,
    /// More than one game has such a key.
    AnyGame,
}
