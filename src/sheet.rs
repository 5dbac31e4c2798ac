//! Figures for other programs: the rows that JSON and CSV share, and their export to a new file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use crate::model::label::{Label, printable};
use crate::model::odds::{Odds, Outcome, Tally};
use crate::model::setup::Setup;
use crate::visit::Visit;
use crate::wording;

pub type Row = Map<String, Value>;

pub fn row<const N: usize>(fields: [(&str, Value); N]) -> Row {
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

pub fn outcome_rows(odds: &Odds) -> Vec<Row> {
    let labelled = odds.outcomes.iter().any(|outcome| outcome.prize.is_some());
    let outcome_row = |outcome: &Outcome| {
        let mut row = row([
            ("outcome", json!(outcome.value)),
            ("pays", json!(outcome.pays)),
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

pub fn counted_rows(odds: &Odds, tally: &Tally) -> Vec<Row> {
    let mut rows = outcome_rows(odds);
    for (index, row) in rows.iter_mut().enumerate() {
        row.insert("count".into(), json!(tally.count(index)));
    }
    rows
}

pub fn to_csv(rows: &[Row]) -> io::Result<Vec<u8>> {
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
        // It would run these as formulas.
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            vec![(name, format!("'{text}"))]
        }
        Value::String(text) => vec![(name, text.clone())],
        Value::Null => vec![(name, String::new())],
        number => vec![(name, number.to_string())],
    }
}

/// Exports the odds lab's table, and returns a sentence that says where it went.
pub fn export_observed(visit: &Visit, setup: Setup) -> String {
    let rows = counted_rows(&visit.notebook.odds(setup), &visit.notebook.observed(setup).tally);
    export(&visit.exports, setup.game().id(), &rows)
}

/// Exports the stall's day, and returns a sentence that says where it went.
pub fn export_day(visit: &Visit) -> String {
    let ledger = &visit.arcade.progress().stall;
    let line = |kind: &str, name: &str, count: u64, expected: Option<f64>| {
        row([
            ("kind", json!(kind)),
            ("name", json!(name)),
            ("count", json!(count)),
            ("expected", json!(expected)),
        ])
    };
    let mut rows = vec![
        line("total", "visitors", ledger.visitors, None),
        line("total", "discs", ledger.discs, None),
    ];
    let handouts = wording::records::handouts(ledger);
    rows.extend(
        handouts
            .iter()
            .map(|(name, handout)| line("prize", name, handout.given, Some(handout.expected))),
    );
    rows.extend(
        ledger
            .scores()
            .iter()
            .map(|score| line("score", &score.initials.to_string(), score.points, None)),
    );
    export(&visit.exports, "stall", &rows)
}

fn export(folder: &Path, subject: &str, rows: &[Row]) -> String {
    printable(&match write_new(folder, subject, rows) {
        Ok(path) => format!("Exported to {}", path.display()),
        Err(error) => format!("Cannot export to the current folder: {error}."),
    })
}

fn write_new(folder: &Path, subject: &str, rows: &[Row]) -> io::Result<PathBuf> {
    let mut csv = to_csv(rows)?;
    if !csv.is_ascii() {
        // Without the mark, Excel takes the file for an older encoding.
        csv.splice(0..0, "\u{feff}".bytes());
    }
    let (path, mut file) = create_new(folder, subject)?;
    file.write_all(&csv).and_then(|()| file.sync_all()).inspect_err(|_| {
        let _ = fs::remove_file(&path);
    })?;
    Ok(path)
}

fn create_new(folder: &Path, subject: &str) -> io::Result<(PathBuf, File)> {
    let folder = std::path::absolute(folder)?;
    let mut path = folder.join(format!("funfair-{subject}.csv"));
    let mut copy = 1;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            created => return Ok((path, created?)),
        }
        path = folder.join(format!("funfair-{subject}-{copy}.csv"));
    }
}
