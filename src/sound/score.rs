//! Which notes each cue has.

use super::note::{BELL, BRASS, MARIMBA, Note, WOOD};
use crate::cues::{Cheer, Cue};

/// The steps of the scale from a board's left wall to its right: one for each classic half slot.
const BOARD_STEPS: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Cue(Cue),
    /// One of a shower's discs lands this far across.
    Rain(f32),
    /// The aim has moved to this far across.
    Aim(f32),
    /// All that is sounding, or waiting to, stops.
    Hush,
}

impl Sound {
    /// For when the sound or its volume is set.
    pub const SAMPLE: Self = Self::Cue(Cue::Win(0));
}

/// Low at the left and high at the right, so that a path can be followed with one ear too.
fn step_at(across: f32) -> i32 {
    (across * BOARD_STEPS).round() as i32 - 3
}

pub fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Cue(cue) => of_cue(cue),
        Sound::Rain(across) => vec![Note::new(MARIMBA, step_at(across) + 2, 0.07).panned(across)],
        Sound::Aim(across) => vec![Note::new(WOOD, step_at(across), 0.2).panned(across)],
        Sound::Hush => Vec::new(),
    }
}

fn of_cue(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Begins => vec![Note::new(WOOD, 0, 0.1)],
        Cue::Peg { across, .. } => vec![Note::new(MARIMBA, step_at(across), 0.36).panned(across)],
        // A thud, and then the more it pays, the more bells climb from it.
        Cue::Landed { across, rank } => {
            let bells = (0..(4.0 * rank).ceil() as i32)
                .map(|bell| Note::new(BELL, 5 + 2 * bell, 0.24).after(0.08 * (bell + 1) as f32));
            bells.chain([Note::new(WOOD, -5, 0.5)]).map(|note| note.panned(across)).collect()
        }
        Cue::ReelStopped(reel) => {
            vec![Note::new(WOOD, reel as i32 - 5, 0.55).panned(0.2 + 0.3 * reel as f32)]
        }
        Cue::Win(win) => vec![Note::new(BELL, 5 + win as i32, 0.24)],
        Cue::Number { hit: None, .. } => vec![Note::new(WOOD, 0, 0.24)],
        Cue::Number { hit: Some(hit), .. } => {
            vec![Note::new(BELL, 4 + i32::from(hit.min(12)), 0.36)]
        }
        Cue::Pay(_) => Vec::new(),
        Cue::Over(cheer) => fanfare(cheer),
    }
}

/// A climb to a chord.
fn fanfare(cheer: Cheer) -> Vec<Note> {
    const PACE: f32 = 0.11;
    let (climb, chord): (&[i32], &[i32]) = match cheer {
        Cheer::Nothing => (&[], &[]),
        Cheer::Sparks => (&[3], &[5]),
        Cheer::Confetti => (&[0, 2, 3, 5], &[3, 5, 7]),
        Cheer::Storm => (&[0, 2, 3, 5, 3, 5, 7, 5, 7, 8], &[0, 3, 5, 7, 10]),
    };
    let climbing = climb
        .iter()
        .enumerate()
        .map(|(beat, &step)| Note::new(BRASS, step, 0.17).after(PACE * beat as f32));
    climbing
        .chain(
            chord.iter().map(|&step| Note::new(BRASS, step, 0.15).after(PACE * climb.len() as f32)),
        )
        .collect()
}
