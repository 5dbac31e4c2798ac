//! Adds up the notes that are sounding.

use super::note::Note;
use super::score::{self, Sound};

/// Beyond this many at once, a new note is not played.
const MOST_NOTES: usize = 40;
/// The seconds between two drops of rain, at the least.
const RAIN_GAP: f32 = 0.04;
/// A hush takes this many seconds, since a dead stop would click.
const HUSH_TIME: f32 = 0.012;
/// After this many seconds of silence the stream is closed.
const LINGER: f32 = 1.2;
const HEADROOM: f32 = 0.9;

struct Playing {
    note: Note,
    /// Below 0 while it waits.
    age: f32,
    /// From 1 down to 0, once it has been hushed.
    fade: Option<f32>,
}

#[derive(Default)]
pub struct Mixer {
    /// From 0 to 1.
    pub gain: f32,
    playing: Vec<Playing>,
    /// Seconds from now to the start of the last drop of rain.
    last_rain: Option<f32>,
    silence: f32,
}

impl Mixer {
    /// `delay` is in seconds.
    pub fn play(&mut self, sound: Sound, delay: f32) {
        match sound {
            Sound::Hush => {
                self.playing.retain(|playing| playing.age > 0.0);
                self.playing
                    .iter_mut()
                    .for_each(|playing| playing.fade = playing.fade.or(Some(1.0)));
                self.last_rain = None;
            }
            Sound::Rain(_) if self.last_rain.is_some_and(|last| delay - last < RAIN_GAP) => return,
            Sound::Rain(_) => self.last_rain = Some(delay),
            Sound::Cue(_) | Sound::Aim(_) => {}
        }
        let at_once = self
            .playing
            .iter()
            .filter(|playing| (0.0..playing.note.length()).contains(&(playing.age + delay)));
        if at_once.count() < MOST_NOTES {
            let started = |note: Note| Playing { note, age: -(note.delay + delay), fade: None };
            self.playing.extend(score::notes(sound).into_iter().map(started));
        }
    }

    pub fn has_notes(&self) -> bool {
        !self.playing.is_empty()
    }

    /// Whether the stream should close.
    pub fn has_finished(&self) -> bool {
        !self.has_notes() && self.silence >= LINGER
    }

    /// The next so many frames, left and right, at `rate` frames a second.
    pub fn mix(&mut self, count: usize, rate: u32) -> Vec<[f32; 2]> {
        let (mut frames, tick) = (vec![[0.0; 2]; count], (rate as f32).recip());
        let seconds = count as f32 * tick;
        self.silence = if self.has_notes() { 0.0 } else { self.silence + seconds };
        self.last_rain = self.last_rain.map(|last| last - seconds);
        for Playing { note, age, fade } in &mut self.playing {
            let waiting = (-*age / tick).ceil().max(0.0) as usize;
            for (index, frame) in frames.iter_mut().enumerate().skip(waiting) {
                let since = index as f32 * tick;
                let left = fade.map_or(1.0, |fade| (fade - since / HUSH_TIME).max(0.0));
                frame
                    .iter_mut()
                    .zip(note.sample(*age + since))
                    .for_each(|(sum, level)| *sum += left * level);
            }
            (*age, *fade) = (*age + seconds, fade.map(|fade| fade - seconds / HUSH_TIME));
        }
        self.playing.retain(|playing| {
            playing.age < playing.note.length() && playing.fade.is_none_or(|fade| fade > 0.0)
        });
        // However many notes there are, this curve stays below full scale.
        frames
            .into_iter()
            .map(|frame| frame.map(|level| self.gain * HEADROOM * (level / HEADROOM).tanh()))
            .collect()
    }
}
