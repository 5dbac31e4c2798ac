//! The binary on a pseudo-terminal, and what that terminal shows.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{FUNFAIR, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
/// Private modes that must be off again at the end: alternate screen, mouse, paste, and sync.
const BORROWED_MODES: [u16; 8] = [1049, 1000, 1002, 1003, 1006, 1015, 2004, 2026];

pub struct Terminal {
    pub output: Vec<u8>,
    parser: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    line: Option<Line>,
    settings_at_start: String,
    /// Questions that it answers, each with its answer.
    pub answers: Vec<(&'static str, &'static str)>,
}

/// Our end of the terminal. Its threads act only when asked, so that it can be closed at any time.
struct Line {
    master: Box<dyn MasterPty + Send>,
    ask: Sender<()>,
    chunks: Receiver<Vec<u8>>,
    input: Sender<Vec<u8>>,
    threads: [JoinHandle<()>; 2],
}

pub fn command(home: &Home, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(FUNFAIR);
    command.args(arguments.split_whitespace());
    command.env_clear();
    command.cwd(home.path(""));
    command.env("HOME", home.path(""));
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command
}

impl Terminal {
    /// Returns once the first frame is whole.
    pub fn open(home: &Home, arguments: &str) -> Self {
        let mut terminal = Self::start(command(home, arguments));
        terminal.frame();
        terminal
    }

    pub fn start(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let settings_at_start = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, mut writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let ((ask, asked), (deliver, chunks), (input, typed)) =
            (mpsc::channel(), mpsc::channel(), mpsc::channel::<Vec<u8>>());
        let reading = thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while asked.recv().is_ok()
                && let Ok(length @ 1..) = reader.read(&mut chunk)
            {
                let _ = deliver.send(chunk[..length].to_vec());
            }
        });
        let writing =
            thread::spawn(move || typed.iter().for_each(|bytes| drop(writer.write_all(&bytes))));
        let line = Line { master: pair.master, ask, chunks, input, threads: [reading, writing] };
        Self {
            output: Vec::new(),
            parser: vt100::Parser::default(),
            child,
            line: Some(line),
            answers: vec![("\x1b[c", "\x1b[?62c")],
            settings_at_start,
        }
    }

    fn line(&self) -> &Line {
        self.line.as_ref().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// False at the end of the output.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        let _ = self.line().ask.send(());
        let chunk = match self
            .line()
            .chunks
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            Ok(chunk) if Instant::now() < deadline => chunk,
            Err(RecvTimeoutError::Disconnected) => return false,
            _ => panic!("waited in vain at\n{}", self.text()),
        };
        self.parser.process(&chunk);
        let seen = self.output.len();
        self.output.extend(chunk);
        let answers: String = (seen + 1..=self.output.len())
            .filter_map(|end| {
                self.answers
                    .iter()
                    .find(|(question, _)| self.output[..end].ends_with(question.as_bytes()))
                    .map(|pair| pair.1)
            })
            .collect();
        self.send(answers);
        true
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !done(self) {
            assert!(self.read(deadline), "the program ended at\n{}", self.text());
        }
        self
    }

    /// Waits for a whole frame that shows the words.
    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(|terminal| !terminal.is_set(2026) && terminal.text().contains(words))
    }

    #[track_caller]
    pub fn frame(&mut self) -> &mut Self {
        let from = self.output.len();
        self.until(|terminal| {
            contains(&terminal.output[from..], "\x1b[?2026l") && terminal.is_set(1049)
        })
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.line().input.send(bytes.as_ref().to_vec()).unwrap();
        self
    }

    pub fn click_at(&mut self, column: usize, row: usize) -> &mut Self {
        let (x, y) = (column + 1, row + 1);
        self.send(format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// Waits for the words, and clicks the last letter of their lowest showing.
    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        let text = self.sees(words).text();
        let places = text.lines().enumerate().filter_map(|(row, line)| {
            Some((line[..line.find(words)? + words.len()].chars().count() - 1, row))
        });
        let (column, row) = places.last().unwrap();
        self.click_at(column, row)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.max(2).try_into().unwrap(), cols.max(2).try_into().unwrap());
        self.line().master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    /// The program's end of the terminal, as a shell would hold it.
    pub fn far_end(&self) -> rustix::fd::OwnedFd {
        use rustix::fs::{Mode, OFlags};
        rustix::fs::open(
            self.line().master.tty_name().unwrap(),
            OFlags::RDONLY | OFlags::NOCTTY,
            Mode::empty(),
        )
        .unwrap()
    }

    pub fn is_set(&self, mode: u16) -> bool {
        let last = |switch| {
            let code = format!("\x1b[?{mode}{switch}");
            self.output.windows(code.len()).rposition(|window| window == code.as_bytes())
        };
        last('h') > last('l')
    }

    pub fn has_its_settings_back(&self) -> bool {
        format!("{:?}", self.line().master.get_termios()) == self.settings_at_start
    }

    pub fn has_its_modes_back(&self) -> bool {
        !BORROWED_MODES.into_iter().any(|mode| self.is_set(mode))
            && self.is_set(25)
            && self.is_set(7)
    }

    /// Waits for the program to end, reading nothing.
    pub fn exit_status(&mut self) -> ExitStatus {
        wait_for(|| self.has_ended())
    }

    pub fn has_ended(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().unwrap()
    }

    /// Waits for the end, and checks that the terminal was given back as it was, once.
    #[track_caller]
    pub fn ends_cleanly(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        let count = |code: &str| String::from_utf8_lossy(&self.output).matches(code).count();
        assert!(
            self.has_its_modes_back()
                && self.has_its_settings_back()
                && count("\x1b[?1049h") == count("\x1b[?1049l")
        );
        self.exit_status()
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) -> &mut Self {
        let Line { master, ask, input, threads, .. } = self.line.take().unwrap();
        drop((master, ask, input));
        threads.into_iter().for_each(|thread| thread.join().unwrap());
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = kill_process(self.pid(), Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

pub fn contains(bytes: &[u8], wanted: &str) -> bool {
    bytes.windows(wanted.len()).any(|window| window == wanted.as_bytes())
}

/// For a condition that no output announces.
#[track_caller]
pub fn wait_for<T>(mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match check() {
            Some(found) => return found,
            None => assert!(Instant::now() < deadline, "waited in vain"),
        }
        thread::sleep(Duration::from_millis(1));
    }
}
