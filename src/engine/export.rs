//! Writes figures to a new CSV file, and says where it went.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::Engine;
use super::rows::{Row, counted_rows, row, to_csv};
use crate::model::setup::Setup;
use crate::wording;

impl Engine {
    pub fn export_observed(&self, setup: Setup) -> io::Result<PathBuf> {
        let rows = counted_rows(&self.odds(setup), &self.observed(setup).tally);
        write_new(&self.export_folder, setup.game().id(), &rows)
    }

    pub fn export_day(&self) -> io::Result<PathBuf> {
        let ledger = &self.progress().stall;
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
        write_new(&self.export_folder, "stall", &rows)
    }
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
