//! Runs the binary on a pseudo-terminal, and reads what that terminal shows.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::fd::OwnedFd;
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{FUNFAIR, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

// The numbers of some of a terminal's private modes.
const LINE_WRAP: u16 = 7;
const VISIBLE_CURSOR: u16 = 25;
pub const MOUSE_CLICKS: u16 = 1000;
pub const ALTERNATE_SCREEN: u16 = 1049;
const BRACKETED_PASTE: u16 = 2004;
/// This mode is on while a frame is being sent.
pub const SYNCHRONIZED_UPDATE: u16 = 2026;

/// The modes that must be off again at the end. Those with no name report the mouse.
const BORROWED_MODES: [u16; 8] =
    [ALTERNATE_SCREEN, MOUSE_CLICKS, 1002, 1003, 1006, 1015, BRACKETED_PASTE, SYNCHRONIZED_UPDATE];

/// A pseudo-terminal of 80 columns and 24 rows, with a program running on it.
pub struct Terminal {
    /// Every byte that has been read from the program.
    pub output: Vec<u8>,
    parser: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    /// Our end of the terminal, until it is hung up.
    line: Option<Line>,
    settings_at_start: String,
    /// The queries that this terminal answers, each with its answer.
    pub answers: Vec<(&'static str, &'static str)>,
}

/// Our end of the terminal. Its threads act only when asked, so that it can be closed at any time.
struct Line {
    master: Box<dyn MasterPty + Send>,
    /// Each message asks the reading thread for one more chunk of output.
    ask: Sender<()>,
    chunks: Receiver<Vec<u8>>,
    input: Sender<Vec<u8>>,
    threads: [JoinHandle<()>; 2],
}

/// Returns a command that runs the binary in a true-colour xterm.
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

/// Describes the line settings, such as echo. PENDIN is left out, because macOS sets it by itself
/// when raw mode ends. See `TIOCSETA` in XNU's `bsd/kern/tty.c`.
fn line_settings(master: &dyn MasterPty) -> String {
    let settings = master.get_termios().unwrap();
    let names = settings.local_flags.iter_names().map(|(name, _)| name);
    let local_flags: Vec<&str> = names.filter(|&name| name != "PENDIN").collect();
    let other_flags = (settings.input_flags, settings.output_flags, settings.control_flags);
    format!("{local_flags:?} {other_flags:?} {:?}", settings.control_chars)
}

impl Terminal {
    /// Starts the binary, and waits until its first frame is whole.
    pub fn open(home: &Home, arguments: &str) -> Self {
        let mut terminal = Self::start(command(home, arguments));
        terminal.frame();
        terminal
    }

    /// Starts the binary on a terminal that outlasts it, and also returns a shell's end of that.
    ///
    /// Otherwise the program leads the terminal's session. When such a program ends, macOS waits
    /// for its output to be read, and then takes the terminal from all who hold it. See `proc_exit`
    /// in XNU's `bsd/kern/kern_exit.c`.
    pub fn open_beside_a_shell(home: &Home, arguments: &str) -> (Self, OwnedFd) {
        let mut command = command(home, arguments);
        command.set_controlling_tty(false);
        let mut terminal = Self::start(command);
        let shell = terminal.frame().far_end();
        (terminal, shell)
    }

    /// Starts a command, and waits for nothing.
    pub fn start(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let settings_at_start = line_settings(pair.master.as_ref());
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut writer = pair.master.take_writer().unwrap();
        let (ask, asked) = mpsc::channel();
        let (deliver, chunks) = mpsc::channel();
        let (input, typed) = mpsc::channel::<Vec<u8>>();
        let reading = thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while asked.recv().is_ok()
                && let Ok(length @ 1..) = reader.read(&mut chunk)
            {
                let _ = deliver.send(chunk[..length].to_vec());
            }
        });
        let writing = thread::spawn(move || {
            for bytes in typed {
                // The program may already have ended.
                let _ = writer.write_all(&bytes);
            }
        });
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

    /// Reads one chunk of output, and answers any queries in it. Returns false at the end of the
    /// output.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        let _ = self.line().ask.send(());
        let time_left = deadline.saturating_duration_since(Instant::now());
        let chunk = match self.line().chunks.recv_timeout(time_left) {
            Ok(chunk) if Instant::now() < deadline => chunk,
            Err(RecvTimeoutError::Disconnected) => return false,
            _ => panic!("waited in vain at\n{}", self.text()),
        };
        self.parser.process(&chunk);
        let seen = self.output.len();
        self.output.extend(chunk);
        let answers = self.answers_since(seen);
        self.send(answers);
        true
    }

    /// Returns the answers to the queries that end after the first `seen` bytes of the output.
    fn answers_since(&self, seen: usize) -> String {
        let mut answers = String::new();
        for end in seen + 1..=self.output.len() {
            let so_far = &self.output[..end];
            let asked = self.answers.iter().find(|(query, _)| so_far.ends_with(query.as_bytes()));
            if let Some((_, answer)) = asked {
                answers.push_str(answer);
            }
        }
        answers
    }

    /// Reads output until a condition holds.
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
        self.until(|terminal| {
            !terminal.is_set(SYNCHRONIZED_UPDATE) && terminal.text().contains(words)
        })
    }

    /// Waits for the end of the next frame.
    #[track_caller]
    pub fn frame(&mut self) -> &mut Self {
        let from = self.output.len();
        self.until(|terminal| {
            contains(&terminal.output[from..], "\x1b[?2026l") && terminal.is_set(ALTERNATE_SCREEN)
        })
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.line().input.send(bytes.as_ref().to_vec()).unwrap();
        self
    }

    /// Shows text that the program did not send, as another program's message would be shown.
    pub fn print(&mut self, text: &str) -> &mut Self {
        self.parser.process(text.as_bytes());
        self
    }

    pub fn click_at(&mut self, column: usize, row: usize) -> &mut Self {
        let x = column + 1;
        let y = row + 1;
        self.send(format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// Waits for some words, and clicks their last letter on the lowest row that shows them.
    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        let text = self.sees(words).text();
        let places = text.lines().enumerate().filter_map(|(row, line)| {
            let end = line.find(words)? + words.len();
            let column = line[..end].chars().count() - 1;
            Some((column, row))
        });
        let (column, row) = places.last().unwrap();
        self.click_at(column, row)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let parser_rows = rows.max(2).try_into().unwrap();
        let parser_columns = cols.max(2).try_into().unwrap();
        self.parser.screen_mut().set_size(parser_rows, parser_columns);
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

    /// Opens the program's end of the terminal, as a shell would hold it.
    fn far_end(&self) -> OwnedFd {
        let name = self.line().master.tty_name().unwrap();
        rustix::fs::open(name, OFlags::RDONLY | OFlags::NOCTTY, Mode::empty()).unwrap()
    }

    /// Counts how often the program has sent a sequence.
    pub fn times_sent(&self, sequence: &str) -> usize {
        String::from_utf8_lossy(&self.output).matches(sequence).count()
    }

    /// Returns whether the program last switched a private mode on.
    pub fn is_set(&self, mode: u16) -> bool {
        let last = |switch| {
            let code = format!("\x1b[?{mode}{switch}");
            self.output.windows(code.len()).rposition(|window| window == code.as_bytes())
        };
        last('h') > last('l')
    }

    /// Returns whether the line settings, such as echo, are as they were at the start.
    pub fn has_its_settings_back(&self) -> bool {
        line_settings(self.line().master.as_ref()) == self.settings_at_start
    }

    /// Returns whether the private modes are as a shell expects them.
    pub fn has_its_modes_back(&self) -> bool {
        !BORROWED_MODES.into_iter().any(|mode| self.is_set(mode))
            && self.is_set(VISIBLE_CURSOR)
            && self.is_set(LINE_WRAP)
    }

    /// Waits for the program to end, answering nothing.
    pub fn exit_status(&mut self) -> ExitStatus {
        wait_for(|| self.has_ended())
    }

    pub fn has_ended(&mut self) -> Option<ExitStatus> {
        // On macOS a program may not end while its output is unread. It is kept for a later read.
        if let Some(line) = &self.line {
            let _ = line.ask.send(());
        }
        self.child.try_wait().unwrap()
    }

    /// Waits for the end, and checks that the terminal was given back as it was, once.
    #[track_caller]
    pub fn ends_cleanly(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        assert!(self.has_its_modes_back());
        assert!(self.has_its_settings_back());
        assert_eq!(self.times_sent("\x1b[?1049h"), self.times_sent("\x1b[?1049l"));
        self.exit_status()
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) -> &mut Self {
        let Line { master, ask, input, threads, .. } = self.line.take().unwrap();
        drop((master, ask, input));
        for thread in threads {
            thread.join().unwrap();
        }
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = kill_process(self.pid(), Signal::KILL);
            while self.has_ended().is_none() {
                thread::yield_now();
            }
        }
    }
}

pub fn contains(bytes: &[u8], wanted: &str) -> bool {
    bytes.windows(wanted.len()).any(|window| window == wanted.as_bytes())
}

/// Calls `check` until it finds something. Use it for a condition that no output announces.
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
