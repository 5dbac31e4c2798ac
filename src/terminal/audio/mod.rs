//! Plays sounds on a thread of its own, which holds a stream open only while there are some.

#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pulse.rs")]
mod output;
mod shared;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use self::shared::SharedMixer;
use crate::cues::time::RealTime;
use crate::sound::{Mixer, Sound};
use crate::store::settings::Settings;

/// The first sound waits this long to learn whether there is anything to play it.
const FIRST_WAIT: Duration = Duration::from_millis(150);
/// After a failure, nothing is tried for this long.
const REST: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Speaker {
    mixer: SharedMixer,
    /// What wakes the thread, and where it says whether each stream opened and kept going.
    thread: Option<(Sender<()>, Receiver<bool>)>,
    has_failed: bool,
    has_said_so: bool,
}

impl Speaker {
    /// Each sound comes with its delay. With the sound off, they are dropped and all is hushed.
    pub fn play(
        &mut self,
        sounds: impl IntoIterator<Item = (RealTime, Sound)>,
        settings: Settings,
    ) {
        let mut mixer = self.mixer.lock();
        if !settings.sound {
            return mixer.play(Sound::Hush, 0.0);
        }
        let had_notes = mixer.has_notes();
        mixer.gain = settings.volume.share().powi(2);
        sounds.into_iter().for_each(|(delay, sound)| mixer.play(sound, delay.0 as f32));
        let is_needed = mixer.has_notes() && !had_notes;
        drop(mixer);
        if is_needed {
            self.wake();
        }
    }

    fn wake(&mut self) {
        let is_first = self.thread.is_none();
        let (wakes, outcomes) = self.thread.get_or_insert_with(|| {
            let ((wakes, woken), (report, outcomes), mixer) =
                (mpsc::channel(), mpsc::channel(), self.mixer.clone());
            std::thread::spawn(move || serve(&mixer, &woken, &report));
            (wakes, outcomes)
        });
        let _ = wakes.send(());
        if is_first {
            self.has_failed = outcomes.recv_timeout(FIRST_WAIT) == Ok(false);
        }
    }

    /// True once, the first time that a sound could not be played.
    pub fn take_failure(&mut self) -> bool {
        let failures = self
            .thread
            .iter()
            .flat_map(|(_, outcomes)| outcomes.try_iter())
            .filter(|worked| !worked);
        self.has_failed |= failures.count() > 0;
        self.has_failed && !std::mem::replace(&mut self.has_said_so, true)
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.mixer.lock().play(Sound::Hush, 0.0);
    }
}

fn serve(mixer: &SharedMixer, woken: &Receiver<()>, report: &Sender<bool>) {
    let mut failed_at: Option<Instant> = None;
    for () in woken {
        let is_resting = failed_at.is_some_and(|then| then.elapsed() < REST);
        let is_wanted = mixer.lock().has_notes();
        if is_wanted && !is_resting && output::play(mixer, || _ = report.send(true)).is_err() {
            failed_at = Some(Instant::now());
            let _ = report.send(false);
        }
        if failed_at.is_some_and(|then| then.elapsed() < REST) {
            *mixer.lock() = Mixer::default();
        }
    }
}
