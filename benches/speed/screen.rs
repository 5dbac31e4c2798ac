//! Measures the full-screen game: its delays, its output, and the work that it does.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use color_eyre::Result;

use crate::least;
use crate::process::{FRAME_END, FUNFAIR, Running, count, median};

const SAMPLES: usize = 101;
/// ratatui ends each frame by hiding the cursor.
const LEAST_FRAME_END: &[u8] = b"\x1b[?25l";
const LEFT_AND_RIGHT: [&str; 2] = ["\x1b[D", "\x1b[C"];
const SLOW_BYTES_A_SECOND: f64 = 100_000.0;

pub fn funfair(arguments: &[&str], size: (u16, u16)) -> Result<Running> {
    Running::start(Path::new(FUNFAIR), arguments, size)
}

pub fn measure() -> Result<()> {
    println!("In blocks: one disc at 80x24, and showers at 160x45");
    latency()?;
    idle(funfair(&[], (100, 30))?)?;
    one_disc(plinko((80, 24))?)?;
    shower(plinko((160, 45))?, "100000")?;
    shower(plinko((160, 45))?, "1000000")?;
    slow_terminal()
}

/// Times the first frame and the answer to a key, each beside the least program.
fn latency() -> Result<()> {
    let least = || Running::start(&std::env::current_exe()?, &[least::FLAG], (100, 30));
    compare("First frame (the menu, with its picture)", |_| {
        let mut ours = funfair(&[], (100, 30))?;
        ours.read_frame_with("Three")?;
        let taken = ours.started.elapsed().as_secs_f64();
        drop(ours);
        let mut theirs = least()?;
        theirs.read_through(LEAST_FRAME_END)?;
        Ok([taken, theirs.started.elapsed().as_secs_f64()])
    })?;
    let mut ours = funfair(&["plinko"], (100, 30))?;
    let mut theirs = least()?;
    ours.settle()?;
    theirs.settle()?;
    compare("Key to screen (aiming in Plinko)", |sample| {
        let answer = |running: &mut Running, end| -> Result<f64> {
            sleep(Duration::from_millis(20));
            let sent = Instant::now();
            running.send(LEFT_AND_RIGHT[sample % 2])?;
            running.read_through(end)?;
            Ok(sent.elapsed().as_secs_f64())
        };
        Ok([answer(&mut ours, FRAME_END)?, answer(&mut theirs, LEAST_FRAME_END)?])
    })
}

/// Prints the median times of Funfair and the least program. `sample` times one and then the other,
/// so that both meet the same noise.
fn compare(name: &str, sample: impl FnMut(usize) -> Result<[f64; 2]>) -> Result<()> {
    let samples: Vec<[f64; 2]> = (0..SAMPLES).map(sample).collect::<Result<_>>()?;
    let ours = 1e3 * median(samples.iter().map(|&[ours, _]| ours).collect());
    let theirs = 1e3 * median(samples.iter().map(|&[_, theirs]| theirs).collect());
    println!("{name}: {ours:.2} ms, least program {theirs:.2} ms, {:.2}x", ours / theirs);
    Ok(())
}

/// Prints what the program does in five seconds of being left alone.
pub fn idle(mut running: Running) -> Result<()> {
    running.settle()?;
    let before = running.wake_ups()?;
    let bytes = running.read(usize::MAX, Duration::from_secs(5))?;
    println!("Idle for 5 s: {bytes} bytes, {} wake-ups", running.wake_ups()? - before);
    Ok(())
}

pub fn plinko(size: (u16, u16)) -> Result<Running> {
    funfair(&["plinko", "--seed", "1"], size)
}

/// Types some keys, and returns the program once it is at rest, with its output so far forgotten.
pub fn ready(mut running: Running, keys: &str) -> Result<Running> {
    running.settle()?;
    running.send(keys)?;
    running.settle()?;
    running.output.clear();
    Ok(running)
}

/// Drops one disc, and prints the sizes of its frames.
pub fn one_disc(running: Running) -> Result<()> {
    let mut running = ready(running, "")?;
    running.send("\r")?;
    running.settle()?;
    let text = String::from_utf8_lossy(&running.output);
    let frames: Vec<usize> =
        text.split_inclusive(std::str::from_utf8(FRAME_END)?).map(str::len).collect();
    println!(
        "One disc: {} bytes a frame on average, {} at most",
        text.len() / frames.len(),
        frames.iter().max().unwrap_or(&0)
    );
    Ok(())
}

/// Drops a shower of discs, and prints its frame rate and its use of the processor and of memory.
pub fn shower(running: Running, discs: &str) -> Result<()> {
    let mut running = ready(running, &format!("n{discs}\r"))?;
    let began = Instant::now();
    let cpu_before = running.cpu_seconds()?;
    running.send("\r")?;
    let seconds = (running.settle()? - began).as_secs_f64();
    println!(
        "Shower of {discs}: {seconds:.1} s, {:.1} frames a second, {:.1}% of a core, {:.1} MiB",
        count(&running.output, FRAME_END) as f64 / seconds,
        100.0 * (running.cpu_seconds()? - cpu_before) / seconds,
        running.peak_mib().unwrap_or(f64::NAN),
    );
    Ok(())
}

/// Runs a shower on a terminal that reads slowly, and times a key that is pressed five seconds in.
fn slow_terminal() -> Result<()> {
    let mut running = ready(plinko((160, 45))?, "n100000\r")?;
    let began = Instant::now();
    let mut screen = vt100::Parser::new(45.try_into()?, 160.try_into()?, 0);
    running.send("\r")?;
    let mut bytes_read = 0;
    let mut asked = None;
    let mut answered = None;
    while !screen.screen().contents().contains(" won ") {
        sleep(Duration::from_millis(5));
        let allowed = (began.elapsed().as_secs_f64() * SLOW_BYTES_A_SECOND) as usize;
        running.read(allowed.saturating_sub(bytes_read).clamp(1, 1000), Duration::ZERO)?;
        screen.process(&running.output[bytes_read..]);
        bytes_read = running.output.len();
        match asked {
            None if began.elapsed().as_secs() >= 5 => {
                asked = running.send("0").is_ok().then(Instant::now);
            }
            Some(asked) if answered.is_none() && screen.screen().contents().contains("▼0▼") => {
                answered = Some(asked.elapsed());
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
