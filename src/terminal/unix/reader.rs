//! Reads the terminal on a thread of its own, and tells when nothing more is on its way.

use std::io::{self, PipeReader, PipeWriter, stdin};
use std::sync::mpsc::SyncSender;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, read, retry_on_intr};
use rustix::termios::{QueueSelector, tcflush};

use super::decoder::Decoder;
use super::signals::has_hung_up;
use crate::app::HostRequest;
use crate::cues::time::RealTime;
use crate::terminal::wake::Wake;
use crate::ui::input::event::{Input, TerminalReply};

/// A terminal that answers nothing is taken to have finished after this much silence.
const SILENCE: Duration = Duration::from_millis(80);
const LONGEST_DRAIN: Duration = Duration::from_millis(600);

/// What the reading thread has seen so far, which [`drain`] watches.
struct ReadCounts {
    reads: u64,
    /// The number of replies to the question that every terminal answers.
    attributes: u64,
    /// Whether input is being thrown away.
    is_draining: bool,
}

static COUNTS: Mutex<ReadCounts> =
    Mutex::new(ReadCounts { reads: 0, attributes: 0, is_draining: false });
static COUNTS_CHANGED: Condvar = Condvar::new();

/// The thread that reads the terminal, and sends its input to the render loop.
pub struct Reader {
    /// Closing it tells the thread to stop.
    keep_going: PipeWriter,
    thread: JoinHandle<()>,
}

impl Reader {
    pub fn start(wakes: SyncSender<Wake>) -> io::Result<Self> {
        let (stop, keep_going) = io::pipe()?;
        let thread = thread::spawn(move || {
            let mut decoder = Decoder::default();
            let start = Instant::now();
            while let Some(inputs) = next_inputs(&mut decoder, start, &stop) {
                let arrived = Instant::now();
                let is_wanted = count_read(&inputs);
                if is_wanted {
                    for input in inputs {
                        let _ = wakes.send(Wake::Input(input, arrived));
                    }
                }
            }
            let _ = wakes.send(Wake::Request(HostRequest::Quit));
        });
        Ok(Self { keep_going, thread })
    }

    /// Stops the thread, and returns once it will take no more input.
    pub fn stop(self) {
        drop(self.keep_going);
        let _ = self.thread.join();
    }
}

/// Waits for input. Returns `None` once the terminal has gone, or `stop` has been closed.
fn next_inputs(decoder: &mut Decoder, start: Instant, stop: &PipeReader) -> Option<Vec<Input>> {
    let terminal = stdin();
    let now = || RealTime(start.elapsed().as_secs_f64());
    let timeout = decoder.deadline().and_then(|deadline| {
        let RealTime(seconds) = deadline - now();
        Duration::from_secs_f64(seconds.max(0.0)).try_into().ok()
    });
    let mut watched = [PollFd::new(stop, PollFlags::IN), PollFd::new(&terminal, PollFlags::IN)];
    let ready_count = retry_on_intr(|| poll(&mut watched, timeout.as_ref())).ok()?;
    if ready_count == 0 {
        return Some(decoder.expire());
    }
    let [stop_pipe, _] = &watched;
    if !stop_pipe.revents().is_empty() {
        return None;
    }
    let mut bytes = [0; 4096];
    match retry_on_intr(|| read(&terminal, &mut bytes)) {
        // An earlier program may have left the terminal unable to block.
        Err(Errno::AGAIN) => Some(Vec::new()),
        Ok(0) | Err(_) => None,
        Ok(length) => Some(decoder.feed(&bytes[..length], now())),
    }
}

fn lock_counts() -> MutexGuard<'static, ReadCounts> {
    COUNTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Counts one read, and returns whether its inputs are wanted.
fn count_read(inputs: &[Input]) -> bool {
    let mut counts = lock_counts();
    let is_attributes =
        |input: &&Input| matches!(input, Input::Reply(TerminalReply::Attributes { .. }));
    counts.reads += 1;
    counts.attributes += inputs.iter().filter(is_attributes).count() as u64;
    COUNTS_CHANGED.notify_all();
    !counts.is_draining
}

/// Keeps mouse reports and replies that are still on their way from reaching the shell.
/// `ask` puts one more question, and returns how many of its kind have now been put.
pub fn drain(ask: impl FnOnce() -> u64) {
    // A terminal that has gone will never answer, and has no shell left to protect.
    if has_hung_up() {
        return;
    }
    lock_counts().is_draining = true;
    let asked = ask();
    let began = Instant::now();
    let mut counts = lock_counts();
    while counts.attributes < asked && began.elapsed() < LONGEST_DRAIN {
        let reads_before = counts.reads;
        let has_ever_answered = counts.attributes > 0;
        (counts, _) =
            COUNTS_CHANGED.wait_timeout(counts, SILENCE).unwrap_or_else(PoisonError::into_inner);
        if counts.reads == reads_before && !has_ever_answered {
            break;
        }
    }
    counts.is_draining = false;
    let _ = tcflush(stdin(), QueueSelector::IFlush);
}
