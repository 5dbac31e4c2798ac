//! Runs a program on a pseudo-terminal, and reads from the kernel what it has used.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use color_eyre::Result;
use color_eyre::eyre::ensure;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};

pub const FUNFAIR: &str = env!("CARGO_BIN_EXE_funfair");
/// The code that ends each of Funfair's frames.
pub const FRAME_END: &[u8] = b"\x1b[?2026l";

/// The most bytes that one read takes.
const CHUNK: usize = 4096;

// These are the places of two fields in a thread's `schedstat` file.
const CPU_NANOSECONDS: usize = 0;
const TIMES_SCHEDULED: usize = 2;

/// A program that is running on a pseudo-terminal. It is killed when this is dropped.
pub struct Running {
    pub started: Instant,
    pub output: Vec<u8>,
    /// Questions that its terminal answers at once, each with its answer.
    pub answers: &'static [(&'static str, &'static str)],
    terminal: File,
    child: Child,
    _home: tempfile::TempDir,
}

impl Running {
    pub fn start(program: &Path, arguments: &[&str], (columns, rows): (u16, u16)) -> Result<Self> {
        let terminal = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC)?;
        grantpt(&terminal)?;
        unlockpt(&terminal)?;
        tcsetwinsize(
            &terminal,
            Winsize { ws_col: columns, ws_row: rows, ws_xpixel: 0, ws_ypixel: 0 },
        )?;
        let far_end = rustix::fs::open(
            ptsname(&terminal, [])?,
            OFlags::RDWR | OFlags::NOCTTY,
            Mode::empty(),
        )?;
        let home = tempfile::tempdir()?;
        // Without `setsid`, crossterm would find the terminal that the benchmark itself runs in.
        let mut command = Command::new("setsid");
        command
            .arg("--ctty")
            .arg(program)
            .args(arguments)
            .stdin(far_end.try_clone()?)
            .stdout(far_end);
        command
            .env_clear()
            .env("HOME", home.path())
            .env("TERM", "xterm-256color")
            .env("COLORTERM", "truecolor");
        let started = Instant::now();
        Ok(Self {
            started,
            output: Vec::new(),
            answers: &[("\x1b[c", "\x1b[?62c")],
            child: command.spawn()?,
            terminal: terminal.into(),
            _home: home,
        })
    }

    pub fn send(&mut self, keys: &str) -> Result<()> {
        Ok(self.terminal.write_all(keys.as_bytes())?)
    }

    /// Takes up to `most` bytes, waiting for some no longer than `timeout`. Returns how many.
    pub fn read(&mut self, most: usize, timeout: Duration) -> Result<usize> {
        let mut watched = [PollFd::new(&self.terminal, PollFlags::IN)];
        if poll(&mut watched, Some(&timeout.try_into()?))? == 0 {
            return Ok(0);
        }
        let mut chunk = [0; CHUNK];
        let length = self.terminal.read(&mut chunk[..most.min(CHUNK)])?;
        let seen = self.output.len();
        self.output.extend(&chunk[..length]);
        for (question, answer) in self.answers {
            // A question may have begun in the read before this one.
            let fresh = &self.output[seen.saturating_sub(question.len() - 1)..];
            let times_asked = count(fresh, question.as_bytes());
            self.terminal.write_all(answer.repeat(times_asked).as_bytes())?;
        }
        Ok(length)
    }

    /// Reads more of a frame, and fails if nothing comes.
    fn read_more(&mut self) -> Result<()> {
        let length = self.read(usize::MAX, Duration::from_secs(5))?;
        ensure!(length > 0, "no frame came");
        Ok(())
    }

    /// Reads until the next `end`.
    pub fn read_through(&mut self, end: &[u8]) -> Result<()> {
        // This covers the last read, and an `end` that began just before it.
        const SEARCHED: usize = 4200;
        self.output.clear();
        while count(&self.output[self.output.len().saturating_sub(SEARCHED)..], end) == 0 {
            self.read_more()?;
        }
        Ok(())
    }

    /// Reads until a whole frame has come that holds `wanted`.
    pub fn read_frame_with(&mut self, wanted: &str) -> Result<()> {
        self.output.clear();
        while !self.output.ends_with(FRAME_END) || count(&self.output, wanted.as_bytes()) == 0 {
            self.read_more()?;
        }
        Ok(())
    }

    /// Reads until nothing has come for a while. Returns when the last byte came.
    pub fn settle(&mut self) -> Result<Instant> {
        let mut last = Instant::now();
        while self.read(usize::MAX, Duration::from_millis(700))? > 0 {
            last = Instant::now();
        }
        Ok(last)
    }

    /// Returns a field of `schedstat`, summed over the threads.
    fn schedstat(&self, field: usize) -> Result<f64> {
        let mut sum = 0.0;
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let statistics = fs::read_to_string(thread?.path().join("schedstat"))?;
            sum += number(&statistics, field)?;
        }
        Ok(sum)
    }

    pub fn cpu_seconds(&self) -> Result<f64> {
        Ok(self.schedstat(CPU_NANOSECONDS)? / 1e9)
    }

    pub fn wake_ups(&self) -> Result<f64> {
        self.schedstat(TIMES_SCHEDULED)
    }

    pub fn peak_mib(&self) -> Option<f64> {
        peak_mib(&self.child)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Returns the most memory that a process has held, in MiB, or `None` once it has ended.
pub fn peak_mib(child: &Child) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let (_, peak) = status.split_once("VmHWM:")?;
    let kib = number(peak, 0).ok()?;
    Some(kib / 1024.0)
}

fn number(text: &str, field: usize) -> Result<f64> {
    Ok(text.split_whitespace().nth(field).unwrap_or_default().parse()?)
}

/// Returns how many times `wanted` occurs in `bytes`.
pub fn count(bytes: &[u8], wanted: &[u8]) -> usize {
    bytes.windows(wanted.len()).filter(|window| *window == wanted).count()
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
