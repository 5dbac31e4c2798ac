//! Writes the save on a thread of its own, so that no animation waits for the disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::pending::PendingWrites;
use crate::store::RulesSource;
use crate::store::storage::{PendingWrite, WriteReport};

/// Changes within this time share one write, unless one of them is flushed.
const WRITE_DELAY: Duration = Duration::from_millis(300);
/// A failed write is tried again after this long. The other window may have closed by then.
const RETRY_DELAY: Duration = Duration::from_secs(1);

/// A request to the thread that writes.
enum WriterMessage {
    Claim(RulesSource),
    Add(PendingWrite),
    /// The sender is dropped once all before it is on disk, or has failed to get there.
    Flush(Sender<()>),
    /// Ends the thread, which gives up its locks.
    Stop,
}

/// A handle on the thread that writes the save. Dropping it waits until the last write is done and
/// the locks are free for another window.
pub struct Writer {
    requests: Sender<WriterMessage>,
    pub reports: Receiver<WriteReport>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(pending: PendingWrites) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let thread = thread::spawn(move || serve(pending, &inbox, &outbox));
        Self { requests, reports, thread: Some(thread) }
    }

    pub fn claim(&self, source: RulesSource) {
        let _ = self.requests.send(WriterMessage::Claim(source));
    }

    pub fn add(&self, entry: PendingWrite) {
        let _ = self.requests.send(WriterMessage::Add(entry));
    }

    /// Writes what is waiting, and returns once that is done or has failed.
    pub fn flush(&self) {
        let _ = self.begin_flush().recv();
    }

    /// Starts a flush, and returns a channel that is closed once the flush is done.
    pub fn begin_flush(&self) -> Receiver<()> {
        let (sender, done) = mpsc::channel();
        let _ = self.requests.send(WriterMessage::Flush(sender));
        done
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
        let _ = self.requests.send(WriterMessage::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// Collects requests, and writes when a flush is asked for or a write falls due.
fn serve(
    mut pending: PendingWrites,
    inbox: &Receiver<WriterMessage>,
    outbox: &Sender<WriteReport>,
) {
    let mut due: Option<Instant> = None;
    let mut was_failing = false;
    let mut was_refused = false;
    loop {
        let request = match due {
            Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        let waiting = match request {
            Ok(WriterMessage::Flush(waiting)) => Some(waiting),
            Err(RecvTimeoutError::Timeout) => None,
            Ok(WriterMessage::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            Ok(WriterMessage::Claim(source)) => {
                pending.claim(source);
                continue;
            }
            Ok(WriterMessage::Add(entry)) => {
                pending.add(entry);
                due.get_or_insert_with(|| Instant::now() + WRITE_DELAY);
                continue;
            }
        };
        let report = pending.attempt();
        let is_failing = report.failure.is_some();
        due = is_failing.then(|| Instant::now() + RETRY_DELAY);
        let is_news = is_failing != was_failing
            || report.is_claim_refused != was_refused
            || report.is_tour_overtaken
            || report.news.is_some()
            || !report.joined.is_empty();
        was_failing = is_failing;
        was_refused = report.is_claim_refused;
        // Only news is sent, because reports would pile up in a window that is failing and left alone.
        if is_news {
            let _ = outbox.send(report);
        }
        // This tells whoever asked for the flush that it is done.
        drop(waiting);
    }
}

#[cfg(test)]
mod tests {
    use super::super::save_file::SaveFile;
    use super::*;
    use crate::model::label::Label;
    use crate::store::document::Document;

    #[test]
    fn the_locks_are_free_as_soon_as_the_writer_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let file = SaveFile::at(&folder.path().join("save.json"));
        let source = RulesSource::Preset(Label::lossy("classic"));
        // A race with the thread would show only now and then, so this is repeated.
        for _ in 0..200 {
            let writer = Writer::start(PendingWrites::new(file.clone(), Document::default()));
            writer.claim(source.clone());
            writer.flush();
            assert!(file.claim(&source).is_err());
            drop(writer);
            assert!(file.claim(&source).is_ok());
        }
    }
}
