//! All that can wake the loop.

use std::sync::mpsc::SyncSender;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use crate::app::HostRequest;
use crate::ui::input::event::Input;

pub enum Wake {
    Input(Input, Instant),
    /// The window may have changed size, or been drawn over.
    Repaint,
    Request(HostRequest),
}

/// Where a signal's handler, which outlives any one loop, sends its wakes. Empty while none runs.
static LISTENER: Mutex<Option<SyncSender<Wake>>> = Mutex::new(None);

pub fn listen(wakes: Option<SyncSender<Wake>>) {
    *LISTENER.lock().unwrap_or_else(PoisonError::into_inner) = wakes;
}

pub fn listener() -> Option<SyncSender<Wake>> {
    LISTENER.lock().unwrap_or_else(PoisonError::into_inner).clone()
}
