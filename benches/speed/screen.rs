//! The full-screen figures.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use color_eyre::Result;

use crate::least;
use crate::process::{FRAME_END, FUNFAIR, Running, count, median};

const SAMPLES: usize = 101;
/// ratatui ends each frame by hiding the cursor.
const LEAST_FRAME_END: &[u8] = b"\x1b[?25l";
const SLOW_BYTES_A_SECOND: f64 = 100_000.0;

fn funfair(arguments: &[&str], size: (u16, u16)) -> Result<Running> {
    Running::start(Path::new(FUNFAIR), arguments, size)
}

pub fn measure() -> Result<()> {
    latency()?;
    idle()?;
    one_disc()?;
    shower("100000")?;
    shower("1000000")?;
    slow_terminal()
}

fn latency() -> Result<()> {
    let least = || Running::start(&std::env::current_exe()?, &[least::FLAG], (100, 30));
    let first_frame = |mut running: Running, end| {
        running.read_through(end).map(|()| running.started.elapsed().as_secs_f64())
    };
    compare("First frame (the menu)", |_| {
        Ok([
            first_frame(funfair(&[], (100, 30))?, FRAME_END)?,
            first_frame(least()?, LEAST_FRAME_END)?,
        ])
    })?;

    let (mut ours, mut theirs) = (funfair(&["plinko"], (100, 30))?, least()?);
    ours.settle().and(theirs.settle())?;
    compare("Key to screen (aiming in Plinko)", |sample| {
        let answer = |running: &mut Running, end| {
            sleep(Duration::from_millis(20));
            let sent = Instant::now();
            running.send(["\x1b[D", "\x1b[C"][sample % 2])?;
            running.read_through(end).map(|()| sent.elapsed().as_secs_f64())
        };
        Ok([answer(&mut ours, FRAME_END)?, answer(&mut theirs, LEAST_FRAME_END)?])
    })
}

/// `sample` times Funfair and then the least program, so that both meet the same noise.
fn compare(name: &str, sample: impl FnMut(usize) -> Result<[f64; 2]>) -> Result<()> {
    let samples: Vec<[f64; 2]> = (0..SAMPLES).map(sample).collect::<Result<_>>()?;
    let [ours, theirs] =
        [0, 1].map(|side| 1e3 * median(samples.iter().map(|pair| pair[side]).collect()));
    println!("{name}: {ours:.2} ms, least program {theirs:.2} ms, {:.2}x", ours / theirs);
    Ok(())
}

fn idle() -> Result<()> {
    let mut running = funfair(&[], (100, 30))?;
    running.settle()?;
    let before = running.wake_ups()?;
    let bytes = running.read(usize::MAX, Duration::from_secs(5))?;
    println!("Idle for 5 s: {bytes} bytes, {} wake-ups", running.wake_ups()? - before);
    Ok(())
}

/// Plinko at rest, after these keys.
fn ready(keys: &str, size: (u16, u16)) -> Result<Running> {
    let mut running = funfair(&["plinko", "--seed", "1"], size)?;
    running.settle().and_then(|_| running.send(keys)).and_then(|()| running.settle())?;
    running.output.clear();
    Ok(running)
}

fn one_disc() -> Result<()> {
    let mut running = ready("", (80, 24))?;
    running.send("\r").and_then(|()| running.settle())?;
    let text = String::from_utf8_lossy(&running.output);
    let frames: Vec<usize> =
        text.split_inclusive(std::str::from_utf8(FRAME_END)?).map(str::len).collect();
    println!(
        "One disc at 80x24: {} bytes a frame on average, {} at most",
        text.len() / frames.len(),
        frames.iter().max().unwrap_or(&0)
    );
    Ok(())
}

fn shower(discs: &str) -> Result<()> {
    let mut running = ready(&format!("n{discs}\r"), (160, 45))?;
    let (began, cpu) = (Instant::now(), running.cpu_seconds()?);
    running.send("\r")?;
    let seconds = (running.settle()? - began).as_secs_f64();
    println!(
        "Shower of {discs} at 160x45: {seconds:.1} s, {:.1} frames a second, {:.1}% of a core, {:.1} MiB",
        count(&running.output, FRAME_END) as f64 / seconds,
        100.0 * (running.cpu_seconds()? - cpu) / seconds,
        running.peak_mib().unwrap_or(f64::NAN),
    );
    Ok(())
}

fn slow_terminal() -> Result<()> {
    let mut running = ready("n100000\r", (160, 45))?;
    let (began, mut screen) =
        (Instant::now(), vt100::Parser::new(45.try_into()?, 160.try_into()?, 0));
    running.send("\r")?;
    let (mut taken, mut asked, mut answered) = (0, None, None);
    while !screen.screen().contents().contains(" won ") {
        sleep(Duration::from_millis(5));
        let allowed = (began.elapsed().as_secs_f64() * SLOW_BYTES_A_SECOND) as usize;
        running.read(allowed.saturating_sub(taken).clamp(1, 1000), Duration::ZERO)?;
        screen.process(&running.output[std::mem::replace(&mut taken, running.output.len())..]);
        match asked {
            None if began.elapsed().as_secs() >= 5 => {
                asked = running.send("0").map(|()| Instant::now()).ok()
            }
            Some(asked) if answered.is_none() && screen.screen().contents().contains("▼0▼") => {
                answered = Some(asked.elapsed())
            }
            _ => {}
        }
    }
    println!(
        "That shower on a terminal that reads 100 KB a second: {:.1} s, {} frames, a key answered in {:.2} s",
        began.elapsed().as_secs_f64(),
        count(&running.output, FRAME_END),
        answered.map_or(f64::NAN, |delay| delay.as_secs_f64()),
    );
    Ok(())
}
