//! Handles signals, notices hang-ups, and suspends the program.

use std::io::{self, stdin};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::signal::{
    SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGPROF, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2,
    SIGVTALRM, SIGWINCH, SIGXCPU,
};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::app::HostRequest;
use crate::terminal::wake::{self, Wake};

/// Each signal that can be caught, and that would otherwise end the program on the spot.
const ENDING: [i32; 10] =
    [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU];
/// How long the loop has to end by itself. It may be stuck writing to a terminal that does not read.
const GRACE: Duration = Duration::from_secs(5);

/// Watches for signals, with no wake-ups meanwhile.
pub struct SignalWatcher {
    /// The ending signal that has come, or 0. The handler itself sets it, so it is never late.
    ending: Arc<AtomicUsize>,
}

impl SignalWatcher {
    /// Installs the handlers at the first call, and they stay. While no loop is listening, each
    /// signal does what it would have done.
    pub fn start() -> io::Result<Self> {
        static ENDED_BY: OnceLock<Arc<AtomicUsize>> = OnceLock::new();
        if let Some(ending) = ENDED_BY.get() {
            return Ok(Self { ending: ending.clone() });
        }
        let ending = ENDED_BY.get_or_init(Arc::default).clone();
        for signal in ENDING {
            signal_hook::flag::register_usize(signal, ending.clone(), signal as usize)?;
        }
        let mut signals = Signals::new(ENDING.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
        thread::spawn(move || {
            for signal in signals.forever() {
                pass_to_loop(signal);
            }
        });
        Ok(Self { ending })
    }

    /// Returns whether a signal has come that should end the program.
    pub fn is_ending(&self) -> bool {
        self.ending.load(Ordering::SeqCst) != 0
    }

    /// Dies of the signal that ended the game, so that the parent can tell what happened.
    pub fn pass_on_signal(self) {
        if self.is_ending() {
            let _ = emulate_default_handler(self.ending.load(Ordering::SeqCst) as i32);
        }
    }
}

fn pass_to_loop(signal: i32) {
    let Some(wakes) = wake::listener() else {
        let _ = emulate_default_handler(signal);
        return;
    };
    let wake = match signal {
        SIGTSTP => Wake::Request(HostRequest::Suspend),
        SIGCONT | SIGWINCH => Wake::Request(HostRequest::Repaint),
        _ => {
            thread::spawn(move || end_regardless(signal));
            Wake::Request(HostRequest::Quit)
        }
    };
    // A full queue must not block this thread: it is the one that can always end things.
    let _ = wakes.try_send(wake);
}

/// Ends the program with this signal, if it has not ended by itself within [`GRACE`].
fn end_regardless(signal: i32) {
    thread::sleep(GRACE);
    let _ = crossterm::terminal::disable_raw_mode();
    let _ = emulate_default_handler(signal);
}

/// Returns whether the terminal has gone, as it does when its window is closed.
pub fn has_hung_up() -> bool {
    let terminal = stdin();
    // With no events asked for, only a hang-up or an error is reported.
    let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
    let polled = rustix::io::retry_on_intr(|| poll(&mut watched, Some(&Default::default())));
    // macOS answers NVAL for some terminals, which says nothing about a hang-up.
    polled.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Stops the whole job, as Ctrl-Z would have, and returns when it is continued.
pub fn suspend() {
    let _ = kill_current_process_group(Signal::STOP);
    // An ending signal that came meanwhile may be handed to another thread, which needs a moment.
    thread::sleep(Duration::from_millis(50));
}
