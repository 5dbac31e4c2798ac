//! Works out what a badly written value was meant to be, from the kind of value that its key takes.

use super::fault::{Cause, CommonMistake, Wanted};
use crate::model::amount::Amount;
use crate::model::label::Label;

/// The kind of value that a key takes, or that the items of its list do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ValueKind {
    Text,
    Whole,
    Amount,
    Chance,
    Switch,
}

impl ValueKind {
    /// Returns the kind for a key in lower case, unless the key is unknown.
    pub fn of(key: &str) -> Option<Self> {
        match key {
            "name" | "title" | "label" | "prizes" | "currency" => Some(Self::Text),
            "starting_credits" | "bounces" | "sum_over" | "weights" | "numbers" | "draws"
            | "spots" | "discs" | "stock" | "visitors" => Some(Self::Whole),
            "price" | "cost" | "from" | "values" | "sum" | "diagonal" | "row" | "column"
            | "corners" => Some(Self::Amount),
            "right" => Some(Self::Chance),
            "attended" => Some(Self::Switch),
            // In a Keno pay table, the key is a number of hits.
            _ => key.parse::<u8>().ok().map(|_| Self::Amount),
        }
    }

    /// Returns how a file spells the value that was meant, if that is clear.
    fn spelling(self, text: &str) -> Option<String> {
        let amount = Amount::from_small_change(text).or(Amount::parse(text).ok());
        let amount = amount.filter(|&amount| amount <= Amount::MAX_PRICE);
        match self {
            Self::Amount => amount.map(Amount::without_commas),
            Self::Whole => amount.filter(|amount| amount.is_whole()).map(Amount::without_commas),
            Self::Switch => match text.trim().to_lowercase().as_str() {
                "true" | "yes" | "y" | "on" => Some("true".into()),
                "false" | "no" | "n" | "off" => Some("false".into()),
                _ => None,
            },
            Self::Text | Self::Chance => None,
        }
    }
}

/// Says what to write in place of a value, if that is clear. `text` is the value with no quotes.
pub fn respelt(key: &str, written: &str, text: &str) -> Option<Cause> {
    let meant = ValueKind::of(key)?.spelling(text)?;
    Some(Cause::Misspelt { key: Label::lossy(key), written: Label::lossy(written), meant })
}

/// Explains a value that has no quotes, and is not a number, `true` or `false`. Only text is told
/// to add quotes, because any other key would refuse them.
pub fn bare_value(key: &str, written: &str) -> Option<Cause> {
    let wanted = match ValueKind::of(key)? {
        ValueKind::Text => return Some(Cause::Mistake(CommonMistake::UnquotedText)),
        ValueKind::Whole => Wanted::WholeInDigits,
        ValueKind::Amount => Wanted::AmountInDigits,
        ValueKind::Chance => Wanted::Chance,
        ValueKind::Switch => Wanted::Switch,
    };
    let must_be = Cause::MustBe { key: Label::lossy(key), wanted, written: Label::lossy(written) };
    Some(respelt(key, written, written).unwrap_or(must_be))
}
