//! Figures for other programs: the rows that JSON and CSV share.

use std::io;

use serde_json::{Map, Value, json};

use crate::model::amount::Amount;
use crate::model::label::Label;
use crate::model::odds::{Odds, Outcome, Tally};
use crate::wording;

/// Without it, Excel takes a file for an older encoding.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

pub type DataRow = Map<String, Value>;

pub fn row<const N: usize>(fields: [(&str, Value); N]) -> DataRow {
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

/// A whole amount has no decimals. Any other is printed with just its own digits.
pub fn figure(amount: Amount) -> Value {
    if amount.is_whole() { json!(amount.whole_part()) } else { json!(amount.to_float()) }
}

/// It may be below zero.
pub fn difference(amount: Amount, less: Amount) -> Value {
    match less - amount {
        Amount::ZERO => figure(amount - less),
        short if short.is_whole() => json!(0i64.saturating_sub_unsigned(short.whole_part())),
        short => json!(-short.to_float()),
    }
}

pub fn outcome_rows(odds: &Odds) -> Vec<DataRow> {
    let labelled = odds.outcomes.iter().any(|outcome| outcome.prize.is_some());
    let outcome_row = |outcome: &Outcome| {
        let mut row = row([
            ("outcome", figure(outcome.value)),
            ("pays", figure(outcome.pays)),
            ("fraction", json!(wording::odds::fraction(&outcome.chance))),
            ("probability", json!(outcome.probability)),
        ]);
        if labelled {
            row.insert("prize".into(), json!(outcome.prize.as_ref().map_or("", Label::as_str)));
        }
        row
    };
    odds.outcomes.iter().map(outcome_row).collect()
}

pub fn counted_rows(odds: &Odds, tally: &Tally) -> Vec<DataRow> {
    let mut rows = outcome_rows(odds);
    for (index, row) in rows.iter_mut().enumerate() {
        row.insert("count".into(), json!(tally.count(index)));
    }
    rows
}

pub fn to_csv(rows: &[DataRow]) -> io::Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for (index, row) in rows.iter().enumerate() {
        let (names, cells): (Vec<_>, Vec<_>) =
            row.iter().flat_map(|(name, value)| csv_cells(name, value)).unzip();
        if index == 0 {
            csv.write_record(names)?;
        }
        csv.write_record(cells)?;
    }
    csv.into_inner().map_err(|error| error.into_error())
}

fn csv_cells<'a>(name: &'a str, value: &Value) -> Vec<(&'a str, String)> {
    match value {
        // A spreadsheet would read 1/2 as a date.
        Value::String(text) if name == "fraction" => ["numerator", "denominator"]
            .into_iter()
            .zip(text.split('/').map(str::to_owned))
            .collect(),
        Value::String(text) if would_not_stay_text(text) => vec![(name, format!("'{text}"))],
        Value::String(text) => vec![(name, text.clone())],
        Value::Null => vec![(name, String::new())],
        number => vec![(name, number.to_string())],
    }
}

/// Whether a spreadsheet would run it as a formula, or turn it into a number, a date or a time.
fn would_not_stay_text(text: &str) -> bool {
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    let text = text.trim().to_lowercase();
    let goes_with_figures = |word: &str| {
        ["", "e", "am", "pm"].contains(&word)
            || (word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word)))
    };
    let is_figures = text.contains(|letter: char| letter.is_ascii_digit())
        && text.split(|letter: char| !letter.is_alphabetic()).all(goes_with_figures);
    is_figures || text.starts_with(['=', '+', '-', '@']) || text == "true" || text == "false"
}

#[test]
fn a_label_stays_text_in_a_spreadsheet() {
    assert_eq!(
        ["1/2", "3-4", "007", "£5", "50%", "1E5", "Mar 5", "2 pm", "TRUE", " =1"]
            .map(would_not_stay_text),
        [true; 10]
    );
    assert_eq!(
        ["Teddy", "5 points", "May", "2 sweets", "R2D", ""].map(would_not_stay_text),
        [false; 6]
    );
}
