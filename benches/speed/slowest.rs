//! Measures the worst time from a key to its frame on each screen, under the slowest legal rules.

use std::fmt::Write;
use std::fs;
use std::time::{Duration, Instant};

use color_eyre::Result;

use crate::process::{FRAME_END, Running};
use crate::screen::funfair;

const WINDOW: (u16, u16) = (160, 45);
/// The pause before each key, which is long enough for it not to count as held.
const KEY_GAP: Duration = Duration::from_millis(300);
/// A chance with nine places that shares no factor with its denominator makes the longest fractions.
const FINEST_CHANCE: &str = "0.499999937";
/// The most bytes in a rules file. The workshop reads the whole file again for each change.
const LARGEST_FILE: usize = 64 * 1024;

/// Each screen, with the command that leads to it and the keys that are timed. A key that is more
/// than one character has a name.
const VISITS: [(&str, &str, &str); 15] = [
    ("The menu", "", "right right ? esc m esc r"),
    ("Plinko", "plinko", "right right left enter ? esc"),
    ("A million discs", "plinko", "n 1 0 0 0 0 0 0 enter enter"),
    ("The Galton board", "galton", "enter [ ] t b o right right w"),
    ("Slots", "slots", "enter ? esc o 4 right right w esc"),
    ("Keno", "keno", "r enter ? esc o 4 right right w esc"),
    ("The Tour", "tour", "right enter h enter enter"),
    ("The lab and the working", "plinko", "o 4 4 4 right right w m down down down 4 c esc"),
    ("The lab's totals", "plinko", "o + + + 4 down right right w t 1 0 0 enter down"),
    ("The crowd", "keno", "o r tab tab enter 1 0 0 0 0 enter up up up up up enter"),
    ("The crowd's dials", "plinko", "o r down down right down right down right down right right"),
    ("The workshop", "workshop", "down down down down right enter 2 5 enter g g down right"),
    ("The stall's form", "workshop", "g g g down down down down enter F e t e enter down left"),
    ("The stall's previews", "workshop", "g g g down down down down down enter 3 6 enter"),
    ("The stall and its panel", "stall", "x right left enter ctrl-o down down esc"),
];

pub fn measure() -> Result<()> {
    println!("The slowest legal rules, at 160x45: the worst time from a key to its frame");
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("slowest.toml");
    fs::write(&path, slowest_rules()?)?;
    let path = path.to_string_lossy();
    for (screen, command, keys) in VISITS {
        let mut arguments: Vec<&str> = command.split_whitespace().collect();
        if command == "galton" {
            arguments.extend(["--rows", "26", "--right", FINEST_CHANCE]);
        }
        arguments.extend(["--seed", "1", "--rules", &path]);
        let mut running = funfair(&arguments, WINDOW)?;
        running.read_through(FRAME_END)?;
        let mut worst = (Duration::ZERO, "");
        for key in keys.split(' ') {
            worst = worst.max((time_key(&mut running, key)?, key));
        }
        let (delay, key) = worst;
        println!("{screen}: {:.1} ms, for {key}", 1e3 * delay.as_secs_f64());
    }
    Ok(())
}

/// Presses a key, and returns the time until its frame.
///
/// If the screen is moving, the next frame may have been begun before the key came. The time is
/// then taken to the frame after that one, so it may be too long but is never too short.
fn time_key(running: &mut Running, key: &str) -> Result<Duration> {
    const STILL: Duration = Duration::from_millis(40);
    let began = Instant::now();
    let mut last_output = began;
    while let Some(left) = KEY_GAP.checked_sub(began.elapsed()) {
        if running.read(usize::MAX, left)? > 0 {
            last_output = Instant::now();
        }
    }
    let is_moving = last_output.elapsed() < STILL;
    let sent = Instant::now();
    running.send(bytes_of(key))?;
    running.read_through(FRAME_END)?;
    let first_frame = sent.elapsed();
    if is_moving && running.read(1, 5 * STILL)? > 0 {
        running.read_through(FRAME_END)?;
        return Ok(sent.elapsed());
    }
    Ok(first_frame)
}

fn bytes_of(key: &str) -> &str {
    match key {
        "enter" => "\r",
        "tab" => "\t",
        // A bare Esc is held back in case a sequence follows, so it is sent as kitty sends it.
        "esc" => "\x1b[27u",
        "up" => "\x1b[A",
        "down" => "\x1b[B",
        "right" => "\x1b[C",
        "left" => "\x1b[D",
        "ctrl-o" => "\x0f",
        typed => typed,
    }
}

/// Returns the widest and deepest board, uneven reels, the largest Keno ticket and the longest turn
/// that still has a forecast, in a file that comments fill to its limit.
fn slowest_rules() -> Result<String> {
    const COMMENT: &str = "# This line is here only to make the file as long as it may be.\n";
    let pocket_pays: Vec<u64> = (0..27).collect();
    let mut file = format!(
        "starting_credits = 1000000
        plinko = {{ price = 1, values = {pocket_pays:?}, bounces = 26, right = {FINEST_CHANCE} }}
        slots.weights = [997, 991, 983]
        slots.pays = {{ sum = 0.01, diagonal = 0.02, row = 0.08, column = 0.16, corners = 0.32 }}
        keno.numbers = 100
        keno.draws = 50
        keno.spots = 20\n"
    );
    for hits in 0..=20 {
        writeln!(file, "keno.pays.20.{hits} = {}", f64::from(hits * hits) / 100.0)?;
    }
    writeln!(file, "[stall]\ndiscs = 37\nprice = 1")?;
    for prize in 0..12 {
        writeln!(file, "[[stall.prizes]]\nlabel = 'Gift {prize}'\nfrom = {}", 80 * prize)?;
        writeln!(file, "cost = 1\nstock = 5")?;
    }
    // A little room is left for the changes that are made in the workshop.
    let comments = (LARGEST_FILE - file.len()) / COMMENT.len() - 2;
    Ok(file + &COMMENT.repeat(comments))
}
