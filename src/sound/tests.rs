//! Tests the mixed samples, which needs no audio device.

use super::mixer::Mixer;
use super::score::Sound;
use crate::cues::{Cheer, Cue};

const RATE: u32 = 16_000;

/// Returns a mixer at full volume that has been given some sounds, each with its delay.
fn mixer(sounds: impl IntoIterator<Item = (f32, Sound)>) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.gain = 1.0;
    for (delay, sound) in sounds {
        mixer.play(sound, delay);
    }
    mixer
}

/// Returns all the frames of some sounds, up to the end of the last note.
fn heard(sounds: impl IntoIterator<Item = (f32, Sound)>) -> Vec<[f32; 2]> {
    let mut mixer = mixer(sounds);
    let mut frames = Vec::new();
    while mixer.has_notes() {
        frames.extend(mixer.mix(160, RATE));
    }
    frames
}

fn frames_of(cue: Cue) -> Vec<[f32; 2]> {
    heard([(0.0, Sound::Cue(cue))])
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, level| peak.max(level.abs()))
}

/// Returns the energy in the left ear and in the right.
fn energy(frames: &[[f32; 2]]) -> [f32; 2] {
    [0, 1].map(|ear| frames.iter().map(|frame| frame[ear].powi(2)).sum())
}

/// Returns the energy of a cue in the left ear.
fn loudness(cue: Cue) -> f32 {
    let [left, _] = energy(&frames_of(cue));
    left
}

/// Returns how many times as much energy the right ear has as the left.
fn rightness(frames: &[[f32; 2]]) -> f32 {
    let [left, right] = energy(frames);
    right / left
}

/// Measures a note's pitch by how often it crosses zero, once its overtones have died.
fn hertz(frames: &[[f32; 2]]) -> f32 {
    let tail = &frames[RATE as usize / 5..];
    let rises: Vec<usize> =
        (1..tail.len()).filter(|&at| tail[at - 1][0] < 0.0 && tail[at][0] >= 0.0).collect();
    (rises.len() - 1) as f32 * RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}

#[test]
fn each_place_of_a_peg_is_higher_and_further_right_than_the_last_and_on_the_scale() {
    let peg = |place: u8| frames_of(Cue::Peg { row: 0, across: f32::from(place) / 16.0 });
    let pegs: Vec<_> = (0..=16).map(peg).collect();
    for pair in pegs.windows(2) {
        assert!(hertz(&pair[0]) < hertz(&pair[1]));
        assert!(rightness(&pair[0]) < rightness(&pair[1]));
    }
    assert!(rightness(&pegs[0]) < 0.1);
    assert!(rightness(&pegs[16]) > 10.0);
    for frames in &pegs {
        let semitones = 12.0 * (hertz(frames) / 261.63).log2();
        assert!((semitones - semitones.round()).abs() < 0.1);
        let within_octave = (semitones.round() as i32).rem_euclid(12);
        assert!([0, 2, 4, 7, 9].contains(&within_octave));
    }
}

#[test]
fn a_note_starts_on_time_swells_gently_and_ends_in_silence() {
    let frames = heard([(0.1, Sound::Cue(Cue::ReelStopped(0)))]);
    let start = RATE as usize / 10;
    assert_eq!(peak(&frames[..start]), 0.0);
    assert!(peak(&frames[start..start + 8]) < 0.1 * peak(&frames));
    assert!(peak(&frames[start..start + 160]) > 0.2);
    assert!(peak(&frames[frames.len() - 160..]) < 0.002);
}

#[test]
fn a_better_landing_and_a_rarer_win_are_each_more_to_hear() {
    let ranks = [0.0, 0.25, 0.5, 0.75, 1.0];
    let landings = ranks.map(|rank| loudness(Cue::Landed { across: 0.5, rank }));
    assert!(landings.is_sorted_by(|a, b| a < b));

    let cheers = [Cheer::Nothing, Cheer::Sparks, Cheer::Confetti, Cheer::Storm];
    let fanfares = cheers.map(|cheer| loudness(Cue::Over(cheer)));
    assert!(fanfares.is_sorted_by(|a, b| a < b));
    assert_eq!(fanfares[0], 0.0);

    let hit = loudness(Cue::Number { number: 1, hit: Some(1) });
    let miss = loudness(Cue::Number { number: 1, hit: None });
    assert!(hit > 3.0 * miss);
}

#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn a_shower_is_softer_than_one_peg_and_nothing_ever_clips() {
    let landing = |disc: u16| (f32::from(disc) / 1000.0, Sound::Rain(f32::from(disc % 9) / 8.0));
    let shower = peak(&heard((0..2000).map(landing)));
    let peg = peak(&frames_of(Cue::Peg { row: 0, across: 0.5 }));
    assert!(shower >= 0.02);
    assert!(shower < peg);

    let fanfares = heard([(0.0, Sound::Cue(Cue::Over(Cheer::Storm))); 500]);
    assert!(peak(&fanfares) <= 0.9);
}

#[test]
fn a_hush_silences_what_sounds_and_what_waits_and_then_the_stream_closes() {
    let mut mixer = mixer([(0.0, Sound::Cue(Cue::Over(Cheer::Storm)))]);
    assert!(peak(&mixer.mix(800, RATE)) > 0.05);
    mixer.play(Sound::Hush, 0.0);
    assert!(peak(&mixer.mix(320, RATE)) > 0.0);
    assert!(!mixer.has_finished());
    assert_eq!(peak(&mixer.mix(2 * RATE as usize, RATE)), 0.0);
    assert!(mixer.has_finished());
}

#[test]
fn the_top_prize_sounds_for_longer_than_any_other_win() {
    let top_prize = heard([(0.0, Sound::of_prize(true))]);
    assert!(top_prize.len() > 3 * frames_of(Cue::Over(Cheer::Storm)).len() / 2);
    assert!(peak(&top_prize) < 1.0);
}
