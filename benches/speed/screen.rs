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

fn latency() -> Result<()> {
    let least = || Running::start(&std::env::current_exe()?, &[least::FLAG], (100, 30));
    compare("First frame (the menu, with its picture)", |_| {
        let mut ours = funfair(&[], (100, 30))?;
        let taken = ours.read_frame_with("Three").map(|()| ours.started.elapsed().as_secs_f64())?;
        drop(ours);
        let mut theirs = least()?;
        theirs.read_through(LEAST_FRAME_END)?;
        Ok([taken, theirs.started.elapsed().as_secs_f64()])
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

/// At rest, after these keys.
pub fn ready(mut running: Running, keys: &str) -> Result<Running> {
    running.settle().and_then(|_| running.send(keys)).and_then(|()| running.settle())?;
    running.output.clear();
    Ok(running)
}

pub fn one_disc(running: Running) -> Result<()> {
    let mut running = ready(running, "")?;
    running.send("\r").and_then(|()| running.settle())?;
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

pub fn shower(running: Running, discs: &str) -> Result<()> {
    let mut running = ready(running, &format!("n{discs}\r"))?;
    let (began, cpu) = (Instant::now(), running.cpu_seconds()?);
    running.send("\r")?;
    let seconds = (running.settle()? - began).as_secs_f64();
    println!(
        "Shower of {discs}: {seconds:.1} s, {:.1} frames a second, {:.1}% of a core, {:.1} MiB",
        count(&running.output, FRAME_END) as f64 / seconds,
        100.0 * (running.cpu_seconds()? - cpu) / seconds,
        running.peak_mib().unwrap_or(f64::NAN),
    );
    Ok(())
}

fn slow_terminal() -> Result<()> {
    let mut running = ready(plinko((160, 45))?, "n100000\r")?;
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
