//! Reads the terminal on a thread of its own, and tells when nothing more is on its way.

use std::io::{self, PipeReader, PipeWriter, stdin};
use std::sync::mpsc::SyncSender;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, read, retry_on_intr};
use rustix::termios::{QueueSelector, tcflush};

use super::decoder::Decoder;
use crate::app::HostRequest;
use crate::cues::time::RealTime;
use crate::terminal::wake::Wake;
use crate::ui::input::event::{Input, TerminalReply};

/// A terminal that answers nothing is taken to have finished after this much silence.
const SILENCE: Duration = Duration::from_millis(80);
const LONGEST_DRAIN: Duration = Duration::from_millis(600);

struct ReadCounts {
    reads: u64,
    /// Replies to the question that every terminal answers.
    attributes: u64,
    is_draining: bool,
}

static HEARD: Mutex<ReadCounts> =
    Mutex::new(ReadCounts { reads: 0, attributes: 0, is_draining: false });
static NEWS: Condvar = Condvar::new();

pub struct Reader {
    /// Closing it tells the thread to stop.
    keep_going: PipeWriter,
    thread: JoinHandle<()>,
}

impl Reader {
    pub fn start(wakes: SyncSender<Wake>) -> io::Result<Self> {
        let (stop, keep_going) = io::pipe()?;
        let thread = thread::spawn(move || {
            let (mut decoder, start) = (Decoder::default(), Instant::now());
            while let Some(inputs) = next_inputs(&mut decoder, start, &stop) {
                if note(&inputs) {
                    inputs
                        .into_iter()
                        .for_each(|input| drop(wakes.send(Wake::Input(input, Instant::now()))));
                }
            }
            let _ = wakes.send(Wake::Request(HostRequest::Quit));
        });
        Ok(Self { keep_going, thread })
    }

    /// Returns once it will take no more input.
    pub fn stop(self) {
        drop(self.keep_going);
        let _ = self.thread.join();
    }
}

/// `None` once the terminal has gone, or `stop` has been closed.
fn next_inputs(decoder: &mut Decoder, start: Instant, stop: &PipeReader) -> Option<Vec<Input>> {
    let (terminal, now) = (stdin(), || RealTime(start.elapsed().as_secs_f64()));
    let patience =
        decoder.deadline().map(|deadline| Duration::from_secs_f64((deadline - now()).0.max(0.0)));
    let patience = patience.and_then(|patience| patience.try_into().ok());
    let mut watched = [PollFd::new(stop, PollFlags::IN), PollFd::new(&terminal, PollFlags::IN)];
    match retry_on_intr(|| poll(&mut watched, patience.as_ref())).ok()? {
        0 => return Some(decoder.expire()),
        _ if !watched[0].revents().is_empty() => return None,
        _ => {}
    }
    let mut bytes = [0; 4096];
    match retry_on_intr(|| read(&terminal, &mut bytes)) {
        // An earlier program may have left the terminal unable to block.
        Err(Errno::AGAIN) => Some(Vec::new()),
        Ok(0) | Err(_) => None,
        Ok(length) => Some(decoder.feed(&bytes[..length], now())),
    }
}

/// Returns whether the inputs are wanted.
fn note(inputs: &[Input]) -> bool {
    let mut heard = HEARD.lock().unwrap_or_else(PoisonError::into_inner);
    let is_attributes =
        |input: &&Input| matches!(input, Input::Reply(TerminalReply::Attributes { .. }));
    heard.reads += 1;
    heard.attributes += inputs.iter().filter(is_attributes).count() as u64;
    NEWS.notify_all();
    !heard.is_draining
}

/// Keeps mouse reports and replies that are still on their way from reaching the shell.
/// `ask` puts one more question, and returns how many of its kind have now been put.
pub fn drain(ask: impl FnOnce() -> u64) {
    let lock = || HEARD.lock().unwrap_or_else(PoisonError::into_inner);
    lock().is_draining = true;
    let (asked, began) = (ask(), Instant::now());
    let mut heard = lock();
    while heard.attributes < asked && began.elapsed() < LONGEST_DRAIN {
        let (reads, answers) = (heard.reads, heard.attributes > 0);
        heard = NEWS.wait_timeout(heard, SILENCE).unwrap_or_else(PoisonError::into_inner).0;
        if heard.reads == reads && !answers {
            break;
        }
    }
    heard.is_draining = false;
    let _ = tcflush(stdin(), QueueSelector::IFlush);
}
