//! The mixed samples. No device is needed.

use super::mixer::Mixer;
use super::score::Sound;
use crate::cues::{Cheer, Cue};

const RATE: u32 = 16_000;

fn mixer(sounds: impl IntoIterator<Item = (f32, Sound)>) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.gain = 1.0;
    sounds.into_iter().for_each(|(delay, sound)| mixer.play(sound, delay));
    mixer
}

fn heard(sounds: impl IntoIterator<Item = (f32, Sound)>) -> Vec<[f32; 2]> {
    let mut mixer = mixer(sounds);
    std::iter::from_fn(|| mixer.has_notes().then(|| mixer.mix(160, RATE))).flatten().collect()
}

fn of(cue: Cue) -> Vec<[f32; 2]> {
    heard([(0.0, Sound::Cue(cue))])
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, level| peak.max(level.abs()))
}

fn energy(frames: &[[f32; 2]]) -> [f32; 2] {
    [0, 1].map(|ear| frames.iter().map(|frame| frame[ear].powi(2)).sum())
}

/// From how often it crosses zero, once its overtones have died.
fn hertz(frames: &[[f32; 2]]) -> f32 {
    let tail = &frames[RATE as usize / 5..];
    let rises: Vec<usize> =
        (1..tail.len()).filter(|&at| tail[at - 1][0] < 0.0 && tail[at][0] >= 0.0).collect();
    (rises.len() - 1) as f32 * RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}

#[test]
fn each_place_of_a_peg_is_higher_and_further_right_than_the_last_and_on_the_scale() {
    let pegs: Vec<_> =
        (0..=16u8).map(|place| of(Cue::Peg { row: 0, across: f32::from(place) / 16.0 })).collect();
    let rightness = |frames: &[[f32; 2]]| energy(frames)[1] / energy(frames)[0];
    assert!(
        pegs.windows(2)
            .all(|pair| hertz(&pair[0]) < hertz(&pair[1])
                && rightness(&pair[0]) < rightness(&pair[1]))
    );
    assert!(rightness(&pegs[0]) < 0.1 && rightness(&pegs[16]) > 10.0);
    for semitones in pegs.iter().map(|frames| 12.0 * (hertz(frames) / 261.63).log2()) {
        assert!(
            (semitones - semitones.round()).abs() < 0.1
                && [0, 2, 4, 7, 9].contains(&(semitones.round() as i32).rem_euclid(12))
        );
    }
}

#[test]
fn a_note_starts_on_time_swells_gently_and_ends_in_silence() {
    let frames = heard([(0.1, Sound::Cue(Cue::ReelStopped(0)))]);
    let start = RATE as usize / 10;
    assert_eq!(peak(&frames[..start]), 0.0);
    assert!(
        peak(&frames[start..start + 8]) < 0.1 * peak(&frames)
            && peak(&frames[start..start + 160]) > 0.2
    );
    assert!(peak(&frames[frames.len() - 160..]) < 0.002);
}

#[test]
fn a_better_landing_and_a_rarer_win_are_each_more_to_hear() {
    let landings =
        [0.0, 0.25, 0.5, 0.75, 1.0].map(|rank| energy(&of(Cue::Landed { across: 0.5, rank }))[0]);
    let fanfares = [Cheer::Nothing, Cheer::Sparks, Cheer::Confetti, Cheer::Storm]
        .map(|cheer| energy(&of(Cue::Over(cheer)))[0]);
    assert!(
        landings.is_sorted_by(|a, b| a < b)
            && fanfares.is_sorted_by(|a, b| a < b)
            && fanfares[0] == 0.0
    );
    assert!(
        energy(&of(Cue::Number { number: 1, hit: Some(1) }))[0]
            > 3.0 * energy(&of(Cue::Number { number: 1, hit: None }))[0]
    );
}

#[test]
fn a_shower_is_softer_than_one_peg_and_nothing_ever_clips() {
    let rain = heard(
        (0..2000u16).map(|drop| (f32::from(drop) / 1000.0, Sound::Rain(f32::from(drop % 9) / 8.0))),
    );
    assert!((0.02..peak(&of(Cue::Peg { row: 0, across: 0.5 }))).contains(&peak(&rain)));
    assert!(peak(&heard([(0.0, Sound::Cue(Cue::Over(Cheer::Storm))); 500])) <= 0.9);
}

#[test]
fn a_hush_silences_what_sounds_and_what_waits_and_then_the_stream_closes() {
    let mut mixer = mixer([(0.0, Sound::Cue(Cue::Over(Cheer::Storm)))]);
    assert!(peak(&mixer.mix(800, RATE)) > 0.05);
    mixer.play(Sound::Hush, 0.0);
    assert!(peak(&mixer.mix(320, RATE)) > 0.0 && !mixer.has_finished());
    assert_eq!(peak(&mixer.mix(2 * RATE as usize, RATE)), 0.0);
    assert!(mixer.has_finished());
}
