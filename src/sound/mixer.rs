//! Adds up the notes that are sounding.

use super::note::Note;
use super::score::{self, Sound};

/// Beyond this many at once, a new note is not played.
const MOST_NOTES: usize = 40;
/// The fewest seconds between the sounds of two discs of a shower.
const RAIN_GAP: f32 = 0.04;
/// A hush takes this many seconds, since a dead stop would click.
const HUSH_TIME: f32 = 0.012;
/// After this many seconds of silence the stream is closed.
const LINGER: f32 = 1.2;
/// The output never passes this share of full scale.
const HEADROOM: f32 = 0.9;

/// A note that is sounding, or waiting to.
struct Playing {
    note: Note,
    /// The seconds since the note started. It is negative while the note waits.
    age: f32,
    /// Once the note has been hushed, its volume, which falls from 1 to 0.
    fade: Option<f32>,
}

impl Playing {
    /// Adds the note to some frames, each of which lasts `frame_time` seconds.
    fn add_to(&self, frames: &mut [[f32; 2]], frame_time: f32) {
        let waiting_frames = (-self.age / frame_time).ceil().max(0.0) as usize;
        for (index, [left, right]) in frames.iter_mut().enumerate().skip(waiting_frames) {
            let elapsed = index as f32 * frame_time;
            let volume = self.fade.map_or(1.0, |fade| (fade - elapsed / HUSH_TIME).max(0.0));
            let [left_level, right_level] = self.note.sample(self.age + elapsed);
            *left += volume * left_level;
            *right += volume * right_level;
        }
    }

    fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        if let Some(fade) = &mut self.fade {
            *fade -= seconds / HUSH_TIME;
        }
    }

    /// Returns whether the note will be sounding after this many seconds.
    fn sounds_after(&self, delay: f32) -> bool {
        (0.0..self.note.length()).contains(&(self.age + delay))
    }

    /// Returns whether any of the note is still to be heard.
    fn is_unfinished(&self) -> bool {
        self.age < self.note.length() && self.fade.is_none_or(|fade| fade > 0.0)
    }
}

/// Turns sounds into frames of stereo samples.
#[derive(Default)]
pub struct Mixer {
    /// The volume, from 0 to 1.
    pub gain: f32,
    playing: Vec<Playing>,
    /// The seconds from now until the latest sound of a shower starts. It is negative afterwards.
    last_rain: Option<f32>,
    /// The seconds for which there have been no notes.
    silence: f32,
}

impl Mixer {
    /// Starts a sound after `delay` seconds.
    pub fn play(&mut self, sound: Sound, delay: f32) {
        match sound {
            Sound::Hush => self.hush(),
            Sound::Rain(_) if self.last_rain.is_some_and(|last| delay - last < RAIN_GAP) => return,
            Sound::Rain(_) => self.last_rain = Some(delay),
            Sound::Cue(_) | Sound::Aim(_) | Sound::TopPrize => {}
        }
        let at_once = self.playing.iter().filter(|playing| playing.sounds_after(delay)).count();
        if at_once < MOST_NOTES {
            for note in score::notes(sound) {
                self.playing.push(Playing { note, age: -(note.delay + delay), fade: None });
            }
        }
    }

    /// Forgets the notes that are waiting, and fades out those that are sounding.
    fn hush(&mut self) {
        self.playing.retain(|playing| playing.age > 0.0);
        for playing in &mut self.playing {
            if playing.fade.is_none() {
                playing.fade = Some(1.0);
            }
        }
        self.last_rain = None;
    }

    pub fn has_notes(&self) -> bool {
        !self.playing.is_empty()
    }

    /// Returns whether it has been silent for so long that the stream should close.
    pub fn has_finished(&self) -> bool {
        !self.has_notes() && self.silence >= LINGER
    }

    /// Returns the next `count` frames at `rate` frames a second, as left and right samples.
    pub fn mix(&mut self, count: usize, rate: u32) -> Vec<[f32; 2]> {
        let frame_time = (rate as f32).recip();
        let seconds = count as f32 * frame_time;
        self.silence = if self.has_notes() { 0.0 } else { self.silence + seconds };
        self.last_rain = self.last_rain.map(|last| last - seconds);

        let mut frames = vec![[0.0; 2]; count];
        for playing in &mut self.playing {
            playing.add_to(&mut frames, frame_time);
            playing.advance(seconds);
        }
        self.playing.retain(Playing::is_unfinished);

        // However many notes there are, this curve stays below full scale.
        for level in frames.as_flattened_mut() {
            *level = self.gain * HEADROOM * (*level / HEADROOM).tanh();
        }
        frames
    }
}
