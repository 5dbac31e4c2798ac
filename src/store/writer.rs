//! Writes the save on a thread of its own, so that no animation waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::document::Document;
use super::file::SaveFile;
use super::notice::Notice;

/// Changes within this time share one write, unless one of them is flushed.
const GATHER: Duration = Duration::from_millis(300);

enum Request {
    Write(Document),
    /// The sender is dropped once all before it is on disk.
    Flush(Sender<()>),
}

pub struct Writer {
    requests: Sender<Request>,
    pub results: Receiver<Result<(), Notice>>,
}

impl Writer {
    pub fn start(file: SaveFile) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, results) = mpsc::channel();
        thread::spawn(move || serve(&file, &inbox, &outbox));
        Self { requests, results }
    }

    pub fn write_soon(&self, document: Document) {
        let _ = self.requests.send(Request::Write(document));
    }

    pub fn flush(&self) {
        let (sender, done) = mpsc::channel();
        let _ = self.requests.send(Request::Flush(sender));
        let _ = done.recv();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

fn serve(file: &SaveFile, inbox: &Receiver<Request>, outbox: &Sender<Result<(), Notice>>) {
    for request in inbox {
        let Request::Write(mut document) = request else { continue };
        let deadline = Instant::now() + GATHER;
        let waiting = loop {
            match inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Request::Write(newer)) => document = newer,
                Ok(Request::Flush(waiting)) => break Some(waiting),
                Err(_) => break None,
            }
        };
        let _ = outbox.send(file.write(&document));
        drop(waiting);
    }
}
