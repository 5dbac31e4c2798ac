//! Lets two threads share the mixer.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::sound::Mixer;

/// The mixer behind a lock. One thread adds notes to it, and another plays them.
#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
