//! The rows of figures that are written for other programs, as JSON or as CSV.

use std::io;

use serde_json::{Map, Value, json};

use crate::model::amount::Amount;
use crate::model::label::Label;
use crate::model::odds::{Odds, Outcome, Tally};
use crate::wording;

/// The mark that starts a UTF-8 file. Without it, Excel assumes an older encoding.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One object of JSON or one row of CSV. Its fields stay in the order in which they were added.
pub type DataRow = Map<String, Value>;

pub fn row<const N: usize>(fields: [(&str, Value); N]) -> DataRow {
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

/// Returns an amount as a number. A whole amount is written with no decimal point.
pub fn figure(amount: Amount) -> Value {
    if amount.is_whole() { json!(amount.whole_part()) } else { json!(amount.to_float()) }
}

/// Returns `amount` minus `less`. Unlike an [`Amount`], the result may be below zero.
pub fn difference(amount: Amount, less: Amount) -> Value {
    if amount >= less {
        return figure(amount - less);
    }
    let shortfall = less - amount;
    if shortfall.is_whole() {
        json!(0i64.saturating_sub_unsigned(shortfall.whole_part()))
    } else {
        json!(-shortfall.to_float())
    }
}

/// Returns a row for each outcome, with its pay and its chance.
pub fn outcome_rows(odds: &Odds) -> Vec<DataRow> {
    let has_prizes = odds.outcomes.iter().any(|outcome| outcome.prize.is_some());
    let outcome_row = |outcome: &Outcome| {
        let mut row = row([
            ("outcome", figure(outcome.value)),
            ("pays", figure(outcome.pays)),
            ("fraction", json!(wording::odds::fraction(&outcome.chance))),
            ("probability", json!(outcome.probability)),
        ]);
        if has_prizes {
            row.insert("prize".into(), json!(outcome.prize.as_ref().map_or("", Label::as_str)));
        }
        row
    };
    odds.outcomes.iter().map(outcome_row).collect()
}

/// Returns the same rows as [`outcome_rows`], with how often each outcome was seen.
pub fn counted_rows(odds: &Odds, tally: &Tally) -> Vec<DataRow> {
    let mut rows = outcome_rows(odds);
    for (index, row) in rows.iter_mut().enumerate() {
        row.insert("count".into(), json!(tally.count(index)));
    }
    rows
}

/// Returns the rows as CSV, under headings that are taken from the first row.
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

/// Returns the cells that one field becomes, each with its heading.
pub(super) fn csv_cells<'a>(name: &'a str, value: &Value) -> Vec<(&'a str, String)> {
    match value {
        // A spreadsheet would read 1/2 as a date.
        Value::String(text) if name == "fraction" => {
            let parts = text.split('/').map(str::to_owned);
            ["numerator", "denominator"].into_iter().zip(parts).collect()
        }
        // These are whole numbers, which are held as text only because they may be very long.
        Value::String(text) if name == "ways" || name == "all_ways" => vec![(name, text.clone())],
        Value::String(text) if would_not_stay_text(text) => vec![(name, format!("'{text}"))],
        Value::String(text) => vec![(name, text.clone())],
        Value::Null => vec![(name, String::new())],
        number => vec![(name, number.to_string())],
    }
}

/// Returns true if a spreadsheet would run this text as a formula, or turn it into a number, a
/// date, a time or a truth value.
fn would_not_stay_text(text: &str) -> bool {
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    let text = text.trim().to_lowercase();
    let goes_with_figures = |word: &str| {
        ["", "e", "am", "pm"].contains(&word)
            || (word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word)))
    };
    let has_digit = text.contains(|letter: char| letter.is_ascii_digit());
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    let is_number_or_date = has_digit && words.all(goes_with_figures);
    let is_formula = text.starts_with(['=', '+', '-', '@']);
    let is_truth_value = text == "true" || text == "false";
    is_number_or_date || is_formula || is_truth_value
}

#[cfg(test)]
mod tests {
    use super::would_not_stay_text;

    #[test]
    fn a_label_stays_text_in_a_spreadsheet() {
        for label in ["1/2", "3-4", "007", "£5", "50%", "1E5", "Mar 5", "2 pm", "TRUE", " =1"] {
            assert!(would_not_stay_text(label), "{label}");
        }
        for label in ["Teddy", "5 points", "May", "2 sweets", "R2D", ""] {
            assert!(!would_not_stay_text(label), "{label}");
        }
    }
}
