//! Writes the save on a thread of its own, so that no animation waits for the disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::pending::PendingWrites;
use crate::store::RulesSource;
use crate::store::storage::{PendingWrite, WriteReport};

/// Changes within this time share one write, unless one of them is flushed.
const GATHER: Duration = Duration::from_millis(300);
/// After a failure. The other window may have closed, or the disk come back.
const RETRY: Duration = Duration::from_secs(1);

enum WriterMessage {
    Claim(RulesSource),
    Add(PendingWrite),
    /// The sender is dropped once all before it is on disk, or has failed to get there.
    Flush(Sender<()>),
}

pub struct Writer {
    requests: Sender<WriterMessage>,
    pub reports: Receiver<WriteReport>,
}

impl Writer {
    pub fn start(backlog: PendingWrites) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        thread::spawn(move || serve(backlog, &inbox, &outbox));
        Self { requests, reports }
    }

    pub fn claim(&self, source: RulesSource) {
        let _ = self.requests.send(WriterMessage::Claim(source));
    }

    pub fn add(&self, entry: PendingWrite) {
        let _ = self.requests.send(WriterMessage::Add(entry));
    }

    pub fn flush(&self) {
        let _ = self.begin_flush().recv();
    }

    /// What it returns is closed once the flush is done.
    pub fn begin_flush(&self) -> Receiver<()> {
        let (sender, done) = mpsc::channel();
        let _ = self.requests.send(WriterMessage::Flush(sender));
        done
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

fn serve(
    mut backlog: PendingWrites,
    inbox: &Receiver<WriterMessage>,
    outbox: &Sender<WriteReport>,
) {
    let (mut due, mut was_failing) = (None::<Instant>, false);
    loop {
        let request = match due {
            Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        let waiting = match request {
            Ok(WriterMessage::Flush(waiting)) => Some(waiting),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
            Ok(WriterMessage::Claim(source)) => {
                backlog.claim(source);
                continue;
            }
            Ok(WriterMessage::Add(entry)) => {
                backlog.add(entry);
                due.get_or_insert_with(|| Instant::now() + GATHER);
                continue;
            }
        };
        let report = backlog.attempt();
        let is_failing = report.failure.is_some();
        due = is_failing.then(|| Instant::now() + RETRY);
        // Reports would pile up in a window that is failing and left alone.
        if std::mem::replace(&mut was_failing, is_failing) != is_failing
            || report.news.is_some()
            || !report.joined.is_empty()
        {
            let _ = outbox.send(report);
        }
        drop(waiting);
    }
}
