//! Reads the terminal on a thread of its own, and tells when nothing more is on its way.

use std::io::stdin;
use std::sync::mpsc::SyncSender;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, read, retry_on_intr};
use rustix::termios::{QueueSelector, tcflush};

use super::decoder::Decoder;
use crate::tui::app::Request;
use crate::tui::input::event::{Input, Reply};
use crate::tui::terminal::wake::Wake;
use crate::tui::time::RealTime;

/// A terminal that answers nothing is taken to have finished after this much silence.
const SILENCE: Duration = Duration::from_millis(80);
const LONGEST_DRAIN: Duration = Duration::from_millis(600);

struct Heard {
    reads: u64,
    /// Replies to the question that every terminal answers.
    attributes: u64,
    is_draining: bool,
}

static HEARD: Mutex<Heard> = Mutex::new(Heard { reads: 0, attributes: 0, is_draining: false });
static NEWS: Condvar = Condvar::new();

pub fn start(wakes: SyncSender<Wake>) {
    thread::spawn(move || {
        let (mut decoder, start) = (Decoder::default(), Instant::now());
        while let Some(inputs) = next_inputs(&mut decoder, start) {
            if note(&inputs) {
                inputs
                    .into_iter()
                    .for_each(|input| drop(wakes.send(Wake::Input(input, Instant::now()))));
            }
        }
        let _ = wakes.send(Wake::Request(Request::Quit));
    });
}

/// `None` once the terminal has gone.
fn next_inputs(decoder: &mut Decoder, start: Instant) -> Option<Vec<Input>> {
    let (terminal, now) = (stdin(), || RealTime(start.elapsed().as_secs_f64()));
    let wait = |patience: Option<Duration>| {
        let patience = patience.and_then(|patience| patience.try_into().ok());
        retry_on_intr(|| poll(&mut [PollFd::new(&terminal, PollFlags::IN)], patience.as_ref()))
    };
    if let Some(deadline) = decoder.deadline()
        && wait(Some(Duration::from_secs_f64((deadline - now()).0.max(0.0)))) == Ok(0)
    {
        return Some(decoder.expire());
    }
    let mut bytes = [0; 4096];
    match retry_on_intr(|| read(&terminal, &mut bytes)) {
        // An earlier program may have left the terminal unable to block.
        Err(Errno::AGAIN) => wait(None).ok().map(|_| Vec::new()),
        Ok(0) | Err(_) => None,
        Ok(length) => Some(decoder.feed(&bytes[..length], now())),
    }
}

/// Returns whether the inputs are wanted.
fn note(inputs: &[Input]) -> bool {
    let mut heard = HEARD.lock().unwrap_or_else(PoisonError::into_inner);
    let is_attributes = |input: &&Input| matches!(input, Input::Reply(Reply::Attributes { .. }));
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
