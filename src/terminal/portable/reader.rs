//! Reads a Windows console's events on a thread of its own.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use crate::app::HostRequest;
use crate::terminal::bursts::BurstDecoder;
use crate::terminal::wake::Wake;
use crate::ui::input::event::Input;

/// How often the thread looks to see whether it has been told to stop.
const STOP_CHECK_INTERVAL: Duration = Duration::from_millis(250);

/// The thread that reads the console, and sends its input to the render loop.
pub struct Reader {
    /// Dropping it tells the thread to stop.
    keep_going: Arc<()>,
    thread: JoinHandle<()>,
}

impl Reader {
    pub fn start(wakes: SyncSender<Wake>) -> io::Result<Self> {
        let keep_going = Arc::new(());
        let is_wanted = Arc::downgrade(&keep_going);
        let thread = thread::spawn(move || {
            let mut decoder = BurstDecoder::default();
            while is_wanted.strong_count() > 0
                && let Ok(events) = read_burst()
            {
                for input in decoder.decode(events) {
                    let wake = match input {
                        Input::Resize(..) => Wake::Request(HostRequest::Repaint),
                        input => Wake::Input(input, Instant::now()),
                    };
                    let _ = wakes.send(wake);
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

/// Reads one event, or a key and all that follows it faster than anyone can type.
fn read_burst() -> io::Result<Vec<Event>> {
    const FASTER_THAN_FINGERS: Duration = Duration::from_millis(4);
    let mut events = Vec::new();
    let mut timeout = STOP_CHECK_INTERVAL;
    while event::poll(timeout)? {
        let event = event::read()?;
        let is_key = matches!(event, Event::Key(_));
        events.push(event);
        if !is_key {
            break;
        }
        timeout = FASTER_THAN_FINGERS;
    }
    Ok(events)
}

/// Does nothing, because a console never has reports that are still on their way.
pub fn drain(_ask: impl FnOnce() -> u64) {}
