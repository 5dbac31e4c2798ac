//! The sound of a round, line by line. It plays on while the result is read.

use super::dialogue::{Dialogue, DialogueResult};
use crate::cues::fall;
use crate::cues::time::{RealTime, StageTime, rate};
use crate::cues::{Cheer, Cue, Cued, Cues};
use crate::engine::dropped::Dropped;
use crate::model::round::Round;
use crate::sound::Sound;
use crate::store::settings::{Speed, Volume};
use crate::wording::settings;

pub fn of_round(
    dialogue: &mut Dialogue,
    round: &(impl Round + Cued),
    is_quick: bool,
) -> DialogueResult {
    let cheer = Cheer::of_round(&dialogue.engine.odds(round.setup()), round);
    play_cues(dialogue, round.cues(is_quick, cheer))
}

pub fn of_drop(dialogue: &mut Dialogue, Dropped { setup, shower, .. }: &Dropped) -> DialogueResult {
    let odds = dialogue.engine.odds(*setup);
    if shower.totals.rounds == 1 {
        return play_cues(dialogue, fall::cues(shower.lead(), *setup, &odds));
    }
    let gap = fall::wave_gap(shower);
    let rain = shower.waves.iter().enumerate().map(|(index, wave)| {
        (gap * index as f64, Sound::Rain(fall::across(wave.lead, wave.lead.bounces(), &odds)))
    });
    play(dialogue, rain.collect())
}

pub fn play_cues(dialogue: &mut Dialogue, cues: Cues) -> DialogueResult {
    let is_instant = dialogue.engine.settings().speed == Speed::Instant;
    let timed = |(at, cue): (StageTime, Cue)| match is_instant {
        true => cue.is_result().then_some((StageTime::ZERO, Sound::Cue(cue))),
        false => Some((at, Sound::Cue(cue))),
    };
    play(dialogue, cues.into_iter().filter_map(timed).collect())
}

fn play(dialogue: &mut Dialogue, sounds: Vec<(StageTime, Sound)>) -> DialogueResult {
    let chosen = dialogue.engine.settings();
    let real = |(at, sound): (StageTime, Sound)| (RealTime(at.0 / rate(chosen.speed)), sound);
    dialogue.host.play(sounds.into_iter().map(real).collect(), chosen);
    let failure = dialogue.host.take_sound_failure().then_some(settings::NO_SOUND);
    dialogue.say_all(failure)
}

/// What follows the `v`: nothing to switch the sound, or a volume.
pub fn command(dialogue: &mut Dialogue, volume: &str) -> DialogueResult {
    match (!volume.is_empty()).then(|| Volume::parse(volume)).transpose() {
        Ok(Some(volume)) => {
            dialogue.engine.change_settings(|chosen| (chosen.sound, chosen.volume) = (true, volume))
        }
        Ok(None) => dialogue.engine.change_settings(|chosen| chosen.sound ^= true),
        Err(refusal) => return dialogue.say(refusal),
    }
    tell_and_play_sample(dialogue)
}

/// Says how the sound is set, and lets the player hear it.
pub fn tell_and_play_sample(dialogue: &mut Dialogue) -> DialogueResult {
    dialogue.say(settings::sound_is(dialogue.engine.settings()))?;
    play(dialogue, vec![(StageTime::ZERO, Sound::SAMPLE)])
}
