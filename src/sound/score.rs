//! Chooses the notes of each sound.

use super::note::{BELL, BRASS, Instrument, MARIMBA, Note, WOOD};
use crate::cues::{Cheer, Cue};

/// The steps of the scale from a board's left wall to its right. The classic board has one for each
/// half pocket.
const BOARD_STEPS: f32 = 16.0;

/// Something that can be heard. A distance across a board runs from 0 at the left to 1 at the
/// right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// A moment of a round has come.
    Cue(Cue),
    /// One of a shower's discs lands this far across.
    Rain(f32),
    /// The aim has moved to this far across.
    Aim(f32),
    /// A visitor has won the stall's best prize.
    TopPrize,
    /// All that is sounding, or waiting to, stops.
    Hush,
}

impl Sound {
    /// The sound that is played when sound is switched on or its volume is set.
    pub const SAMPLE: Self = Self::Cue(Cue::Win(0));

    /// Returns the fanfare for a prize at the stall.
    pub fn of_prize(is_top: bool) -> Self {
        if is_top { Self::TopPrize } else { Self::Cue(Cue::Over(Cheer::Confetti)) }
    }
}

/// Returns the step of the scale for a place across a board. It is low at the left and high at the
/// right, so that a path can be followed with one ear too.
fn step_at(across: f32) -> i32 {
    (across * BOARD_STEPS).round() as i32 - 3
}

/// Returns the notes that make up a sound.
pub fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Cue(cue) => cue_notes(cue),
        Sound::Rain(across) => vec![Note::new(MARIMBA, step_at(across) + 2, 0.07).panned(across)],
        Sound::Aim(across) => vec![Note::new(WOOD, step_at(across), 0.2).panned(across)],
        Sound::TopPrize => top_prize(),
        Sound::Hush => Vec::new(),
    }
}

fn cue_notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Begins => vec![Note::new(WOOD, 0, 0.1)],
        Cue::Peg { across, .. } => vec![Note::new(MARIMBA, step_at(across), 0.36).panned(across)],
        Cue::Landed { across, rank } => landing(across, rank),
        Cue::ReelStopped(reel) => {
            vec![Note::new(WOOD, reel as i32 - 5, 0.55).panned(0.2 + 0.3 * reel as f32)]
        }
        Cue::Win(win) => vec![Note::new(BELL, 5 + win as i32, 0.24)],
        Cue::Multiplied(rung) => {
            let step = 5 + rung as i32;
            run(BELL, &[step, step + 2, step + 5], 0.06, 0.17)
        }
        Cue::Robbed { across } => panned(run(BRASS, &[9, 6, 9, 5], 0.07, 0.13), across),
        Cue::Swallowed { across } => panned(run(MARIMBA, &[0, -3, -6], 0.07, 0.36), across),
        Cue::DrumRoll => run(WOOD, &[-4, -5, -4, -5, -4, -5, -3, -4, -3, -4, -2, -3], 0.07, 0.22),
        Cue::FellShort => run(BRASS, &[2, 1, 0, -2], 0.22, 0.15),
        Cue::Token => run(BELL, &[12, 15], 0.08, 0.12),
        Cue::BoardMoves => run(WOOD, &[1, 3], 0.06, 0.16),
        Cue::Number { hit: None, .. } => vec![Note::new(WOOD, 0, 0.24)],
        Cue::Number { hit: Some(hit), .. } => {
            vec![Note::new(BELL, 4 + i32::from(hit.min(12)), 0.36)]
        }
        Cue::Pay(_) => Vec::new(),
        Cue::Over(cheer) => fanfare(cheer),
    }
}

/// Returns notes that follow one another, `pace` seconds apart.
fn run(instrument: Instrument, steps: &[i32], pace: f32, loudness: f32) -> Vec<Note> {
    let note = |(beat, &step): (usize, &i32)| {
        Note::new(instrument, step, loudness).after(pace * beat as f32)
    };
    steps.iter().enumerate().map(note).collect()
}

fn panned(notes: Vec<Note>, across: f32) -> Vec<Note> {
    notes.into_iter().map(|note| note.panned(across)).collect()
}

/// Returns a thud, with bells that climb from it. The more the pocket pays, the more bells ring.
fn landing(across: f32, rank: f32) -> Vec<Note> {
    const MOST_BELLS: f32 = 4.0;
    let bells = (MOST_BELLS * rank).ceil() as i32;
    let mut notes = Vec::new();
    for bell in 0..bells {
        let delay = 0.08 * (bell + 1) as f32;
        notes.push(Note::new(BELL, 5 + 2 * bell, 0.24).after(delay).panned(across));
    }
    notes.push(Note::new(WOOD, -5, 0.5).panned(across));
    notes
}

/// Returns the longest fanfare twice over, with a peal of bells between. Nothing else sounds so.
fn top_prize() -> Vec<Note> {
    const PEAL_BEGINS: f32 = 1.4;
    const REPEAT_BEGINS: f32 = 2.4;
    let mut notes = fanfare(Cheer::Storm);
    for bell in 0..8 {
        notes.push(Note::new(BELL, 12 - bell, 0.2).after(PEAL_BEGINS + 0.11 * bell as f32));
    }
    notes.extend(fanfare(Cheer::Storm).into_iter().map(|note| note.after(REPEAT_BEGINS)));
    notes
}

/// Returns a run of notes that climbs to a chord. A rarer win has a longer one.
fn fanfare(cheer: Cheer) -> Vec<Note> {
    /// The seconds from one note of the climb to the next.
    const PACE: f32 = 0.11;
    let (climb, chord): (&[i32], &[i32]) = match cheer {
        Cheer::Nothing => (&[], &[]),
        Cheer::Sparks => (&[3], &[5]),
        Cheer::Confetti => (&[0, 2, 3, 5], &[3, 5, 7]),
        Cheer::Storm => (&[0, 2, 3, 5, 3, 5, 7, 5, 7, 8], &[0, 3, 5, 7, 10]),
    };
    let mut notes = run(BRASS, climb, PACE, 0.17);
    for &step in chord {
        notes.push(Note::new(BRASS, step, 0.15).after(PACE * climb.len() as f32));
    }
    notes
}
