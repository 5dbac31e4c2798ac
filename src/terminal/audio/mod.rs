//! Plays sounds on a thread of its own, which holds a stream open only while there are some.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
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
const RETRY_DELAY: Duration = Duration::from_secs(3);

/// Adds sounds to a mixer, which another thread plays.
#[derive(Default)]
pub struct Speaker {
    mixer: SharedMixer,
    /// The thread is started by the first sound.
    thread: Option<AudioThread>,
    health: Health,
}

/// Whether a sound has ever failed to play, and whether the player has been told.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Health {
    #[default]
    Working,
    Failed,
    FailureReported,
}

/// The channels to and from the thread that plays.
struct AudioThread {
    wakes: Sender<()>,
    reports: Receiver<StreamReport>,
}

/// What became of an attempt to play.
#[derive(PartialEq, Eq)]
enum StreamReport {
    Opened,
    /// The stream did not open, or it broke later.
    Failed,
}

impl AudioThread {
    fn start(mixer: SharedMixer) -> Self {
        let (wakes, woken) = mpsc::channel();
        let (report, reports) = mpsc::channel();
        std::thread::spawn(move || serve(&mixer, &woken, &report));
        Self { wakes, reports }
    }
}

impl Speaker {
    /// Plays each sound after its delay. With the sound off, it silences all that is playing instead.
    pub fn play(
        &mut self,
        sounds: impl IntoIterator<Item = (RealTime, Sound)>,
        settings: Settings,
    ) {
        let mut mixer = self.mixer.lock();
        if !settings.sound {
            mixer.play(Sound::Hush, 0.0);
            return;
        }
        let had_notes = mixer.has_notes();
        mixer.gain = settings.volume.gain();
        for (RealTime(delay), sound) in sounds {
            mixer.play(sound, delay as f32);
        }
        let is_needed = mixer.has_notes() && !had_notes;
        drop(mixer);
        if is_needed {
            self.wake();
        }
    }

    fn wake(&mut self) {
        let is_first = self.thread.is_none();
        let thread = self.thread.get_or_insert_with(|| AudioThread::start(self.mixer.clone()));
        let _ = thread.wakes.send(());
        if is_first && thread.reports.recv_timeout(FIRST_WAIT) == Ok(StreamReport::Failed) {
            self.health = Health::Failed;
        }
    }

    /// Returns true only once, the first time that a sound could not be played.
    pub fn take_failure(&mut self) -> bool {
        let Some(thread) = &self.thread else { return false };
        for report in thread.reports.try_iter() {
            if report == StreamReport::Failed && self.health == Health::Working {
                self.health = Health::Failed;
            }
        }
        let is_news = self.health == Health::Failed;
        if is_news {
            self.health = Health::FailureReported;
        }
        is_news
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.mixer.lock().play(Sound::Hush, 0.0);
    }
}

/// Plays what is in the mixer each time that it is woken, until the speaker is dropped.
fn serve(mixer: &SharedMixer, woken: &Receiver<()>, report: &Sender<StreamReport>) {
    let is_recent = |failure: Instant| failure.elapsed() < RETRY_DELAY;
    let report_opened = || {
        let _ = report.send(StreamReport::Opened);
    };
    let mut failed_at = None;
    for () in woken {
        let may_try = !failed_at.is_some_and(is_recent);
        let has_notes = mixer.lock().has_notes();
        if has_notes && may_try && output::play(mixer, report_opened).is_err() {
            failed_at = Some(Instant::now());
            let _ = report.send(StreamReport::Failed);
        }
        // Notes that could not be played are thrown away, so that they do not sound late.
        if failed_at.is_some_and(is_recent) {
            *mixer.lock() = Mixer::default();
        }
    }
}
