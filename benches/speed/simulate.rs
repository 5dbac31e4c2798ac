//! Times `funfair simulate` and `funfair crowd` beside numpy.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use color_eyre::Result;
use color_eyre::eyre::ensure;

use crate::process::{FUNFAIR, median, peak_mib};

const BILLION: u64 = 1_000_000_000;
const SAMPLES: usize = 5;

/// One run that is timed.
struct Case {
    /// The name by which the numpy baseline knows it.
    name: &'static str,
    arguments: &'static str,
    /// The number of rounds that the arguments play.
    rounds: u64,
}

const fn case(name: &'static str, arguments: &'static str, rounds: u64) -> Case {
    Case { name, arguments, rounds }
}

const PLINKO: Case = case("plinko", "simulate plinko --rounds 1e9", BILLION);
const CASES: [Case; 7] = [
    PLINKO,
    case("slots", "simulate slots --rounds 1e9", BILLION),
    case("keno", "simulate keno --rounds 2e8", BILLION / 5),
    case("even-26", "simulate galton --rows 26 --rounds 5e8", BILLION / 2),
    case("biased-12", "simulate galton --rows 12 --right 1/3 --rounds 1e8", BILLION / 10),
    case("biased-26", "simulate galton --rows 26 --right 1/3 --rounds 1e8", BILLION / 10),
    // The classic machine pays so well that nobody's purse runs out.
    case("crowd", "crowd slots --players 1e6 --rounds 1000", BILLION),
];

fn command(arguments: &str, threads: u8) -> Command {
    let mut command = Command::new(FUNFAIR);
    command.args(arguments.split(' ')).args(["--seed", "1", "--threads", &threads.to_string()]);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Returns the time that a whole run takes, start-up included.
fn seconds(arguments: &str, threads: u8) -> Result<f64> {
    let began = Instant::now();
    let status = command(arguments, threads).status()?;
    ensure!(status.success(), "{arguments} failed");
    Ok(began.elapsed().as_secs_f64())
}

/// Returns the most memory that a run on two threads holds, in MiB.
fn memory(arguments: &str) -> Result<f64> {
    let mut child = command(arguments, 2).spawn()?;
    let mut peak = 0.0;
    while child.try_wait()?.is_none() {
        peak = peak_mib(&child).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    Ok(peak)
}

/// Returns the rounds that numpy plays in a second, or `None` where it is not installed.
fn numpy(game: &str) -> Option<f64> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline.py");
    let output = Command::new("python3").args([script, game]).output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    text.trim().parse().ok()
}

/// Prints Funfair's rate beside numpy's, and what a second thread gains.
fn compare(Case { name, arguments, rounds }: Case) -> Result<()> {
    let mut one_thread = Vec::new();
    let mut two_threads = Vec::new();
    let mut numpy_rates = Vec::new();
    // They take turns, so that all meet the same noise.
    for _ in 0..SAMPLES {
        one_thread.push(seconds(arguments, 1)?);
        two_threads.push(seconds(arguments, 2)?);
        numpy_rates.push(numpy(name));
    }
    let one_thread = median(one_thread);
    let rate = rounds as f64 / one_thread;
    let gain = one_thread / median(two_threads);
    let numpy_rates: Option<Vec<f64>> = numpy_rates.into_iter().collect();
    let baseline = match numpy_rates.map(median) {
        Some(theirs) => format!("numpy {:.0}, {:.1}x", theirs / 1e6, rate / theirs),
        None => "numpy is not installed".into(),
    };
    let millions = rate / 1e6;
    println!("{name}: {millions:.0} million rounds a second, {baseline}; two threads {gain:.2}x");
    Ok(())
}

pub fn measure() -> Result<()> {
    for case in CASES {
        compare(case)?;
    }
    for arguments in [PLINKO.arguments, "simulate plinko --rounds 1e10"] {
        let samples = (0..SAMPLES).map(|_| seconds(arguments, 2)).collect::<Result<_>>()?;
        let seconds = median(samples);
        println!("{arguments}, on two threads: {seconds:.2} s, {:.1} MiB", memory(arguments)?);
    }
    Ok(())
}
