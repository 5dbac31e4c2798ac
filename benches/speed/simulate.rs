//! `funfair simulate` and `funfair crowd` beside numpy.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use color_eyre::Result;

use crate::process::{FUNFAIR, median, peak_mib};

const BILLION: u64 = 1_000_000_000;
const SAMPLES: usize = 5;

/// The baseline's name for it, Funfair's arguments, and how many rounds those play.
type Case = (&'static str, &'static str, u64);

const PLINKO: Case = ("plinko", "simulate plinko --rounds 1e9", BILLION);
const CASES: [Case; 7] = [
    PLINKO,
    ("slots", "simulate slots --rounds 1e9", BILLION),
    ("keno", "simulate keno --rounds 2e8", BILLION / 5),
    ("even-26", "simulate galton --rows 26 --rounds 5e8", BILLION / 2),
    ("biased-12", "simulate galton --rows 12 --right 1/3 --rounds 1e8", BILLION / 10),
    ("biased-26", "simulate galton --rows 26 --right 1/3 --rounds 1e8", BILLION / 10),
    // The classic machine pays so well that nobody's purse runs out.
    ("crowd", "crowd slots --players 1e6 --rounds 1000", BILLION),
];

fn command(arguments: &str, threads: u8) -> Command {
    let mut command = Command::new(FUNFAIR);
    command.args(arguments.split(' ')).args(["--seed", "1", "--threads", &threads.to_string()]);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Of the whole run, start-up included.
fn seconds(arguments: &str, threads: u8) -> Result<f64> {
    let began = Instant::now();
    color_eyre::eyre::ensure!(
        command(arguments, threads).status()?.success(),
        "{arguments} failed"
    );
    Ok(began.elapsed().as_secs_f64())
}

fn memory(arguments: &str) -> Result<f64> {
    let (mut child, mut peak) = (command(arguments, 2).spawn()?, 0.0);
    while child.try_wait()?.is_none() {
        peak = peak_mib(&child).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    Ok(peak)
}

/// Rounds a second, or `None` where numpy is not installed.
fn numpy(game: &str) -> Option<f64> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline.py");
    String::from_utf8(Command::new("python3").args([script, game]).output().ok()?.stdout)
        .ok()?
        .trim()
        .parse()
        .ok()
}

pub fn measure() -> Result<()> {
    for (game, arguments, rounds) in CASES {
        // They take turns, so that all meet the same noise.
        let sample = |_| Ok((seconds(arguments, 1)?, seconds(arguments, 2)?, numpy(game)));
        let samples: Vec<(f64, f64, Option<f64>)> =
            (0..SAMPLES).map(sample).collect::<Result<_>>()?;
        let one = median(samples.iter().map(|sample| sample.0).collect());
        let two = median(samples.iter().map(|sample| sample.1).collect());
        let theirs = samples.iter().map(|sample| sample.2).collect::<Option<_>>().map(median);
        let rate = rounds as f64 / one;
        let baseline = theirs.map_or("numpy is not installed".into(), |theirs| {
            format!("numpy {:.0}, {:.1}x", theirs / 1e6, rate / theirs)
        });
        println!(
            "{game}: {:.0} million rounds a second, {baseline}; two threads {:.2}x",
            rate / 1e6,
            one / two
        );
    }
    for arguments in [PLINKO.1, "simulate plinko --rounds 1e10"] {
        let seconds = median((0..SAMPLES).map(|_| seconds(arguments, 2)).collect::<Result<_>>()?);
        println!("{arguments}, on two threads: {seconds:.2} s, {:.1} MiB", memory(arguments)?);
    }
    Ok(())
}
