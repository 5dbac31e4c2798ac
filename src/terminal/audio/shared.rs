//! The mixer, as two threads share it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::sound::Mixer;

/// For the thread that plays, and the one that adds notes.
#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
