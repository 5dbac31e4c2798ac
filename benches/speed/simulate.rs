//! `funfair simulate` beside numpy.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use color_eyre::Result;

use crate::process::{FUNFAIR, median, peak_mib};

const BILLION: u64 = 1_000_000_000;
const SAMPLES: usize = 5;

fn command(game: &str, rounds: u64, threads: u8) -> Command {
    let mut command = Command::new(FUNFAIR);
    command.args([
        "simulate",
        game,
        "--seed",
        "1",
        "--rounds",
        &rounds.to_string(),
        "--threads",
        &threads.to_string(),
    ]);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// The whole run, start-up included.
/// Runs take turns, so that both meet the same noise.
fn seconds(runs: [(&str, u64, u8); 2]) -> Result<[f64; 2]> {
    let mut samples = [Vec::new(), Vec::new()];
    for turn in 0..2 * SAMPLES {
        let ((game, rounds, threads), began) = (runs[turn % 2], Instant::now());
        color_eyre::eyre::ensure!(
            command(game, rounds, threads).status()?.success(),
            "simulate failed"
        );
        samples[turn % 2].push(began.elapsed().as_secs_f64());
    }
    Ok(samples.map(median))
}

fn memory(rounds: u64) -> Result<f64> {
    let (mut child, mut peak) = (command("plinko", rounds, 2).spawn()?, 0.0);
    while child.try_wait()?.is_none() {
        peak = peak_mib(&child).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    Ok(peak)
}

/// Rounds a second, or `None` where numpy is not installed.
fn numpy(game: &str) -> Option<f64> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline.py");
    let sample = |_| {
        String::from_utf8(Command::new("python3").args([script, game]).output().ok()?.stdout)
            .ok()?
            .trim()
            .parse()
            .ok()
    };
    (0..SAMPLES).map(sample).collect::<Option<_>>().map(median)
}

pub fn measure() -> Result<()> {
    for (game, rounds) in [("plinko", BILLION), ("slots", BILLION), ("keno", BILLION / 5)] {
        let [one, two] = seconds([(game, rounds, 1), (game, rounds, 2)])?;
        let rate = rounds as f64 / one;
        let baseline = numpy(game).map_or("numpy is not installed".into(), |theirs| {
            format!("numpy {:.0}, {:.1}x", theirs / 1e6, rate / theirs)
        });
        println!(
            "simulate {game}: {:.0} million rounds a second, {baseline}; two threads {:.2}x",
            rate / 1e6,
            one / two
        );
    }
    let sizes = [BILLION, 10 * BILLION];
    for (rounds, seconds) in
        sizes.into_iter().zip(seconds(sizes.map(|rounds| ("plinko", rounds, 2)))?)
    {
        println!("{rounds} discs on two threads: {seconds:.2} s, {:.1} MiB", memory(rounds)?);
    }
    Ok(())
}
