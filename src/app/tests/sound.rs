//! Tests which sounds are asked for, and when.

use super::player::{FRAME, Player};
use super::start::Start;
use crate::cues::{Cheer, Cue};
use crate::model::games::Game;
use crate::scene::{Kind, Thing};
use crate::sound::Sound;
use crate::store::settings::{Overrides, Speed};

/// Follows a script, and returns the sounds that were asked for meanwhile.
fn heard(player: &mut Player, steps: &str) -> Vec<Sound> {
    player.app.cx.sounds.clear();
    player.steps(steps);
    std::mem::take(&mut player.app.cx.sounds)
}

#[test]
fn each_peg_is_heard_in_the_frame_in_which_it_lights_and_where_the_disc_is() {
    let path = Start::default().first_plinko_path();
    let mut player = Start::default().after("plinko enter");
    let mut places = Vec::new();
    while player.app.wake().is_some() {
        for sound in heard(&mut player, &format!("wait:{FRAME}")) {
            if let Sound::Cue(Cue::Peg { across, .. }) = sound {
                let is_fully_lit = |thing: &Thing| matches!(thing.kind, Kind::Flare { level, .. } if level.share() == 1.0);
                assert!(player.picture().things.iter().any(is_fully_lit));
                places.push((16.0 * across) as u8);
            }
        }
    }
    let expected: Vec<u8> = (0..12).map(|row| path.position(row)).collect();
    assert_eq!(places, expected);
}

#[test]
fn a_shower_is_rain_and_the_stalls_demo_is_silent() {
    let rain = heard(&mut Start::default().game(Game::Plinko), "multi enter wait:12");
    assert_eq!(rain.len(), 100);
    assert!(rain.iter().all(|sound| matches!(sound, Sound::Rain(_))));
    assert_eq!(heard(&mut Start::default().stall_after(""), "wait:9"), []);
}

#[test]
fn pause_and_skip_are_silent_and_instant_gives_the_result_alone() {
    let mut paused = Start::default().after("plinko enter");
    assert_eq!(heard(&mut paused, "pause wait:9").last(), Some(&Sound::Hush));

    for steps in [
        "slots enter",
        "keno quick-pick enter",
        "plinko multi enter",
        "slots how-many type:99 enter wait:1 enter wait:1",
    ] {
        let mut skipped = Start::default().after(steps);
        assert_eq!(heard(&mut skipped, "enter wait:9"), [Sound::Hush], "{steps}");
    }

    let overrides = Overrides { speed: Some(Speed::Instant), ..Overrides::default() };
    let mut instant = Start { overrides, ..Start::default() }.game(Game::Slots);
    assert_eq!(heard(&mut instant, "enter"), [Sound::Hush, Sound::Cue(Cue::Over(Cheer::Confetti))]);
}

#[test]
fn sound_is_off_until_the_key_or_the_header_switches_it() {
    let mut player = Start::default().game(Game::Keno);
    assert!(!player.engine().settings().sound);
    assert!(player.steps("sound").engine().settings().sound);
    assert!(!player.click("Sound on").engine().settings().sound);
}
