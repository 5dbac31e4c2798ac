//! Supplies the computer's clock and speaker to line-by-line play.

use std::time::Instant;

use super::audio::Speaker;
use crate::cues::time::RealTime;
use crate::plain::LineHost;
use crate::sound::Sound;
use crate::store::settings::Settings;

/// The host of a dialogue on a terminal or a pipe.
pub struct TerminalLines {
    start: Instant,
    speaker: Speaker,
}

impl TerminalLines {
    pub fn start() -> Self {
        Self { start: Instant::now(), speaker: Speaker::default() }
    }
}

impl LineHost for TerminalLines {
    fn now(&self) -> RealTime {
        RealTime(self.start.elapsed().as_secs_f64())
    }

    fn play(&mut self, sounds: Vec<(RealTime, Sound)>, settings: Settings) {
        self.speaker.play(sounds, settings);
    }

    fn take_sound_failure(&mut self) -> bool {
        self.speaker.take_failure()
    }
}
