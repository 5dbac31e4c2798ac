//! A program on a pseudo-terminal, and what the kernel says that it has used.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use color_eyre::Result;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};

pub const FUNFAIR: &str = env!("CARGO_BIN_EXE_funfair");
/// Ends each of Funfair's frames.
pub const FRAME_END: &[u8] = b"\x1b[?2026l";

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
    pub fn start(program: &Path, arguments: &[&str], (ws_col, ws_row): (u16, u16)) -> Result<Self> {
        let terminal = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC)?;
        grantpt(&terminal).and_then(|()| unlockpt(&terminal))?;
        tcsetwinsize(&terminal, Winsize { ws_col, ws_row, ws_xpixel: 0, ws_ypixel: 0 })?;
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

    /// Takes up to `most` bytes, waiting for some no longer than `patience`. Returns how many.
    pub fn read(&mut self, most: usize, patience: Duration) -> Result<usize> {
        if poll(&mut [PollFd::new(&self.terminal, PollFlags::IN)], Some(&patience.try_into()?))?
            == 0
        {
            return Ok(0);
        }
        let mut chunk = [0; 4096];
        let length = self.terminal.read(&mut chunk[..most.min(4096)])?;
        let seen = self.output.len();
        self.output.extend(&chunk[..length]);
        for (question, answer) in self.answers {
            let fresh = &self.output[seen.saturating_sub(question.len() - 1)..];
            self.terminal.write_all(answer.repeat(count(fresh, question.as_bytes())).as_bytes())?;
        }
        Ok(length)
    }

    /// Reads until the next `end`.
    pub fn read_through(&mut self, end: &[u8]) -> Result<()> {
        self.output.clear();
        while count(&self.output[self.output.len().saturating_sub(4200)..], end) == 0 {
            color_eyre::eyre::ensure!(
                self.read(usize::MAX, Duration::from_secs(5))? > 0,
                "no frame came"
            );
        }
        Ok(())
    }

    /// Reads until a whole frame has come that holds `wanted`.
    pub fn read_frame_with(&mut self, wanted: &str) -> Result<()> {
        self.output.clear();
        while !self.output.ends_with(FRAME_END) || count(&self.output, wanted.as_bytes()) == 0 {
            color_eyre::eyre::ensure!(
                self.read(usize::MAX, Duration::from_secs(5))? > 0,
                "no frame came"
            );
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

    /// A field of `schedstat`, summed over the threads.
    fn scheduled(&self, field: usize) -> Result<f64> {
        let mut sum = 0.0;
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            sum += number(&fs::read_to_string(thread?.path().join("schedstat"))?, field)?;
        }
        Ok(sum)
    }

    pub fn cpu_seconds(&self) -> Result<f64> {
        Ok(self.scheduled(0)? / 1e9)
    }

    pub fn wake_ups(&self) -> Result<f64> {
        self.scheduled(2)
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

/// `None` once the process has ended.
pub fn peak_mib(child: &Child) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    Some(number(status.split_once("VmHWM:")?.1, 0).ok()? / 1024.0)
}

fn number(text: &str, field: usize) -> Result<f64> {
    Ok(text.split_whitespace().nth(field).unwrap_or_default().parse()?)
}

pub fn count(bytes: &[u8], wanted: &[u8]) -> usize {
    bytes.windows(wanted.len()).filter(|window| *window == wanted).count()
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
