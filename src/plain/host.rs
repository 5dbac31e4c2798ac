//! What line-by-line play needs from its host, besides lines of text.

use crate::cues::time::RealTime;
use crate::sound::Sound;
use crate::store::settings::Settings;

/// The clock and the speaker of a dialogue.
pub trait LineHost {
    /// Returns the time since the dialogue began.
    fn now(&self) -> RealTime;

    /// Plays each sound after its delay, if the settings have the sound on.
    fn play(&mut self, sounds: Vec<(RealTime, Sound)>, settings: Settings);

    /// Returns true once, the first time that a sound could not be played.
    fn take_sound_failure(&mut self) -> bool;
}
