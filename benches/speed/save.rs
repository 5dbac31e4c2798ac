//! Times the opening of a usual save and of a far larger one, both intact and with one bad receipt.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use color_eyre::Result;
use color_eyre::eyre::ensure;
use serde_json::{Value, json};

use crate::process::{FUNFAIR, median};

/// A busy stall's save has this many receipts, and they are most of its size.
const USUAL_RECEIPTS: usize = 100;
const TIMES_LARGER: usize = 10;
/// The larger save may take this many times as long, which leaves some room for noise.
const MOST_TIMES_SLOWER: f64 = 12.0;
const SAMPLES: usize = 21;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Condition {
    Intact,
    OneBadReceipt,
}

fn save(receipts: usize, condition: Condition) -> Value {
    let receipt = |number: usize| {
        json!({
            "number": number,
            "origin": { "window": 1, "number": number },
            "points": 9,
            "prizes": ["Badge"],
            "price": "0.50",
            "is_void": false,
        })
    };
    let mut list: Vec<Value> = (1..=receipts).map(receipt).collect();
    if condition == Condition::OneBadReceipt {
        list[receipts / 2]["points"] = "many".into();
    }
    let progress = json!({
        "purse": { "credits": 100, "refills": 0, "refilled": 0 },
        "stall": { "visitors": receipts, "receipts": list },
    });
    json!({ "format": 2, "settings": {}, "presets": { "classic": progress }, "files": {} })
}

/// Returns the time from the start to the end of a run that has no input, in milliseconds.
fn time_one_run(path: &Path, condition: Condition) -> Result<f64> {
    let mut command = Command::new(FUNFAIR);
    command.arg("--save").arg(path).stdin(Stdio::null());
    let began = Instant::now();
    let output = command.output()?;
    let elapsed = began.elapsed();
    ensure!(output.status.success(), "the save did not open");
    let has_notice = String::from_utf8_lossy(&output.stdout).contains("bad value");
    ensure!(has_notice == (condition == Condition::OneBadReceipt), "the save was misread");
    Ok(elapsed.as_secs_f64() * 1000.0)
}

fn time_opening(receipts: usize, condition: Condition) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("save.json");
    fs::write(&path, serde_json::to_vec_pretty(&save(receipts, condition))?)?;
    let samples: Result<Vec<f64>> = (0..SAMPLES).map(|_| time_one_run(&path, condition)).collect();
    Ok(median(samples?))
}

pub fn measure() -> Result<()> {
    let larger_receipts = USUAL_RECEIPTS * TIMES_LARGER;
    println!("| Opening a save | {USUAL_RECEIPTS} receipts | {larger_receipts} receipts | Ratio |");
    println!("|---|---|---|---|");
    let conditions = [("Sound", Condition::Intact), ("One bad receipt", Condition::OneBadReceipt)];
    for (name, condition) in conditions {
        let usual = time_opening(USUAL_RECEIPTS, condition)?;
        let larger = time_opening(larger_receipts, condition)?;
        let ratio = larger / usual;
        println!("| {name} | {usual:.1} ms | {larger:.1} ms | {ratio:.1} |");
        ensure!(ratio <= MOST_TIMES_SLOWER, "the time grows faster than the save does");
    }
    Ok(())
}
