//! Synthesises one note from its instrument, its pitch and its place between the ears.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, TAU};

/// The semitones of a major pentatonic scale, on which no two notes clash.
const SCALE: [i32; 5] = [0, 2, 4, 7, 9];
/// The pitch of middle C, in hertz.
const MIDDLE_C: f32 = 261.63;

/// The character of a note: how it swells and fades, and which overtones it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instrument {
    /// The seconds that a note takes to swell.
    attack: f32,
    /// The seconds that a note takes to die away to about a third.
    decay: f32,
    /// Each overtone's multiple of the pitch, and its strength. They die sooner than the pitch
    /// does.
    overtones: [(f32, f32); 2],
}

pub const MARIMBA: Instrument =
    Instrument { attack: 0.004, decay: 0.09, overtones: [(4.0, 0.2), (2.0, 0.1)] };
pub const BELL: Instrument =
    Instrument { attack: 0.006, decay: 0.26, overtones: [(2.0, 0.35), (3.0, 0.15)] };
pub const WOOD: Instrument =
    Instrument { attack: 0.004, decay: 0.045, overtones: [(2.0, 0.6), (3.0, 0.4)] };
pub const BRASS: Instrument =
    Instrument { attack: 0.025, decay: 0.22, overtones: [(2.0, 0.55), (3.0, 0.4)] };

/// One note on one instrument.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    instrument: Instrument,
    hertz: f32,
    /// The loudness in the left ear and in the right.
    gains: [f32; 2],
    /// The seconds until the note starts.
    pub delay: f32,
}

impl Note {
    /// Returns the note that is `step` steps up the scale from middle C, heard alike in both ears.
    pub fn new(instrument: Instrument, step: i32, loudness: f32) -> Self {
        let octave = step.div_euclid(5);
        let degree = step.rem_euclid(5) as usize;
        let semitones = 12 * octave + SCALE[degree];
        let hertz = MIDDLE_C * (semitones as f32 / 12.0).exp2();
        Self { instrument, hertz, gains: [loudness * FRAC_1_SQRT_2; 2], delay: 0.0 }
    }

    /// Places the note from 0 at the left to 1 at the right. Neither ear is ever left with nothing.
    pub fn panned(self, across: f32) -> Self {
        let angle = FRAC_PI_2 * (0.08 + 0.84 * across);
        let [left, right] = self.gains;
        let loudness = left.hypot(right);
        Self { gains: [loudness * angle.cos(), loudness * angle.sin()], ..self }
    }

    /// Delays the note by some more seconds.
    pub fn after(self, seconds: f32) -> Self {
        Self { delay: self.delay + seconds, ..self }
    }

    /// Returns the seconds from its start until it can no longer be heard.
    pub fn length(self) -> f32 {
        6.0 * self.instrument.decay
    }

    /// Returns the left and right samples at `age` seconds after the note's start.
    pub fn sample(self, age: f32) -> [f32; 2] {
        let Instrument { attack, decay, overtones } = self.instrument;
        let swell = (age / attack).min(1.0);
        let fading = (-age / decay).exp();
        let envelope = swell * swell * (3.0 - 2.0 * swell) * fading;
        let tone = |multiple: f32| (TAU * (self.hertz * multiple * age).fract()).sin();
        let timbre: f32 =
            overtones.iter().map(|&(multiple, strength)| strength * tone(multiple)).sum();
        let level = envelope * (tone(1.0) + fading * timbre);
        self.gains.map(|gain| gain * level)
    }
}
