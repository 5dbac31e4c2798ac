//! What every export shares: the columns that say what made it, and the writing of its file.

use std::io;
use std::path::PathBuf;

use serde_json::json;

use super::rows::{BYTE_ORDER_MARK, DataRow, row, to_csv};
use crate::engine::Engine;
use crate::model::random::Seed;
use crate::store::storage::Dating;
use crate::wording::workshop;

/// Returns the columns that say what made an export.
pub fn origin(engine: &Engine, game: &str, settings: &str) -> DataRow {
    let Seed(seed) = engine.seed();
    row([
        ("game", json!(game)),
        ("rules", json!(workshop::rules_title(engine))),
        ("settings", json!(settings)),
        ("seed", json!(seed)),
    ])
}

/// Writes the rows to a new file that is named after the subject, and returns its path.
pub fn write(
    engine: &Engine,
    subject: &str,
    dating: Dating,
    rows: &[DataRow],
) -> io::Result<PathBuf> {
    write_csv(engine, subject, dating, &to_csv(rows)?)
}

pub fn write_csv(
    engine: &Engine,
    subject: &str,
    dating: Dating,
    csv: &[u8],
) -> io::Result<PathBuf> {
    let mark = if csv.is_ascii() { "" } else { BYTE_ORDER_MARK };
    engine.files().export(subject, dating, &[mark.as_bytes(), csv].concat())
}
