//! The sounds of line-by-line play. They play on while the result is read.

use super::dialogue::{Dialogue, DialogueResult};
use crate::cues::time::{RealTime, StageTime, rate};
use crate::cues::{Cheer, Cued, Cues, fall};
use crate::engine::dropped::Dropped;
use crate::model::round::Round;
use crate::sound::Sound;
use crate::store::settings::{Speed, Volume};
use crate::wording::settings;

pub fn play_round(
    dialogue: &mut Dialogue,
    round: &(impl Round + Cued),
    is_quick: bool,
) -> DialogueResult {
    let cheer = Cheer::of_round(&dialogue.engine.odds(round.setup()), round);
    play_cues(dialogue, round.cues(is_quick, cheer))
}

/// Plays the bounces of a single disc, or a sound of rain for each wave of many discs.
pub fn play_drop(dialogue: &mut Dialogue, dropped: &Dropped) -> DialogueResult {
    let Dropped { setup, shower, .. } = dropped;
    let odds = dialogue.engine.odds(*setup);
    if shower.totals.rounds == 1 {
        return play_cues(dialogue, fall::cues(shower.lead(), *setup, &odds));
    }
    let gap = fall::wave_gap(shower);
    let rain = shower.waves.iter().enumerate().map(|(index, wave)| {
        let landing = fall::across(wave.lead, wave.lead.bounces(), &odds);
        (gap * index as f64, Sound::Rain(landing))
    });
    play(dialogue, rain.collect())
}

/// Plays the fanfare for a prize at the stall, once the turn's last disc has been heard to land.
pub fn play_prize(dialogue: &mut Dialogue, last_disc: &Dropped) -> DialogueResult {
    let Dropped { setup, shower, .. } = last_disc;
    let cues = fall::cues(shower.lead(), *setup, &dialogue.engine.odds(*setup));
    let is_instant = dialogue.engine.settings().speed == Speed::Instant;
    let landing = match cues.last() {
        Some(&(at, _)) if !is_instant => at,
        _ => StageTime::ZERO,
    };
    let fanfare = Sound::of_prize(dialogue.engine.stall().has_won_top_prize());
    play(dialogue, vec![(landing, fanfare)])
}

/// Plays each cue at its time. At instant speed it plays only the results, and at once.
pub fn play_cues(dialogue: &mut Dialogue, cues: Cues) -> DialogueResult {
    let is_instant = dialogue.engine.settings().speed == Speed::Instant;
    let mut sounds = Vec::new();
    for (at, cue) in cues {
        if !is_instant {
            sounds.push((at, Sound::Cue(cue)));
        } else if cue.is_result() {
            sounds.push((StageTime::ZERO, Sound::Cue(cue)));
        }
    }
    play(dialogue, sounds)
}

/// Stops all that is sounding, or waiting to.
pub fn hush(dialogue: &mut Dialogue) -> DialogueResult {
    play(dialogue, vec![(StageTime::ZERO, Sound::Hush)])
}

/// Hands sounds to the host at the player's speed, and says so if they cannot be played.
fn play(dialogue: &mut Dialogue, sounds: Vec<(StageTime, Sound)>) -> DialogueResult {
    let chosen = dialogue.engine.settings();
    let in_real_time = |(StageTime(seconds), sound): (StageTime, Sound)| {
        (RealTime(seconds / rate(chosen.speed)), sound)
    };
    dialogue.host.play(sounds.into_iter().map(in_real_time).collect(), chosen);
    if dialogue.host.take_sound_failure() {
        dialogue.say(settings::NO_SOUND)?;
    }
    Ok(())
}

/// Answers the `v` command. Alone it switches the sound on or off, and with a volume it turns the
/// sound on at that volume.
pub fn command(dialogue: &mut Dialogue, volume: &str) -> DialogueResult {
    if volume.is_empty() {
        dialogue.engine.change_settings(|chosen| chosen.sound = !chosen.sound);
    } else {
        let volume = match Volume::parse(volume) {
            Ok(volume) => volume,
            Err(refusal) => return dialogue.say(refusal),
        };
        dialogue.engine.change_settings(|chosen| {
            chosen.sound = true;
            chosen.volume = volume;
        });
    }
    tell_and_play_sample(dialogue)
}

/// Says how the sound is set, and lets the player hear it.
pub fn tell_and_play_sample(dialogue: &mut Dialogue) -> DialogueResult {
    dialogue.say(settings::sound_is(dialogue.engine.settings()))?;
    play(dialogue, vec![(StageTime::ZERO, Sound::SAMPLE)])
}
