//! The events that wake the render loop, and the way by which signal handlers reach it.

use std::sync::mpsc::SyncSender;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use crate::app::HostRequest;
use crate::ui::input::event::Input;

/// Something that the render loop must act on.
pub enum Wake {
    /// This input arrived at this time.
    Input(Input, Instant),
    Request(HostRequest),
}

/// The queue of the loop that is running, if one is. A signal's handler outlives any one loop.
static LISTENER: Mutex<Option<SyncSender<Wake>>> = Mutex::new(None);

/// Sets the queue to which signal handlers send their wakes, or clears it.
pub fn listen(wakes: Option<SyncSender<Wake>>) {
    *LISTENER.lock().unwrap_or_else(PoisonError::into_inner) = wakes;
}

/// Returns the queue of the loop that is running, if one is.
pub fn listener() -> Option<SyncSender<Wake>> {
    LISTENER.lock().unwrap_or_else(PoisonError::into_inner).clone()
}
