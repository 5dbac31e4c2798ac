//! One note: its pitch on the one scale, its place, and what it sounds like.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, TAU};

/// The semitones of a major pentatonic scale, on which no two notes clash.
const SCALE: [i32; 5] = [0, 2, 4, 7, 9];
const MIDDLE_C: f32 = 261.63;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instrument {
    /// Seconds to swell, and to die away to about a third.
    attack: f32,
    decay: f32,
    /// Each as a multiple of the pitch, with its strength. The higher ones die sooner.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    instrument: Instrument,
    hertz: f32,
    /// In the left ear, and in the right.
    gains: [f32; 2],
    /// Seconds until it starts.
    pub delay: f32,
}

impl Note {
    /// `step` counts up the scale from middle C.
    pub fn new(instrument: Instrument, step: i32, loudness: f32) -> Self {
        let semitones = 12 * step.div_euclid(5) + SCALE[step.rem_euclid(5) as usize];
        let hertz = MIDDLE_C * (semitones as f32 / 12.0).exp2();
        Self { instrument, hertz, gains: [loudness * FRAC_1_SQRT_2; 2], delay: 0.0 }
    }

    /// From 0 at the left to 1 at the right. Neither ear is ever left with nothing.
    pub fn panned(self, across: f32) -> Self {
        let (angle, loudness) =
            (FRAC_PI_2 * (0.08 + 0.84 * across), self.gains[0].hypot(self.gains[1]));
        Self { gains: [loudness * angle.cos(), loudness * angle.sin()], ..self }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { delay: self.delay + seconds, ..self }
    }

    /// Seconds until it can no longer be heard.
    pub fn length(self) -> f32 {
        6.0 * self.instrument.decay
    }

    pub fn sample(self, age: f32) -> [f32; 2] {
        let Instrument { attack, decay, overtones } = self.instrument;
        let (swell, fading) = ((age / attack).min(1.0), (-age / decay).exp());
        let tone = |multiple: f32| (TAU * (self.hertz * multiple * age).fract()).sin();
        let colour: f32 =
            overtones.iter().map(|&(multiple, strength)| strength * tone(multiple)).sum();
        let level = swell * swell * (3.0 - 2.0 * swell) * fading * (tone(1.0) + fading * colour);
        self.gains.map(|gain| gain * level)
    }
}
