//! Which sounds are asked for, and when.

use super::player::{FRAME, Player, Start};
use crate::cues::{Cheer, Cue};
use crate::model::games::Game;
use crate::scene::Kind;
use crate::sound::Sound;
use crate::store::settings::{Overrides, Speed};

fn heard(player: &mut Player, steps: &str) -> Vec<Sound> {
    player.app.cx.sounds.clear();
    std::mem::take(&mut player.steps(steps).app.cx.sounds)
}

#[test]
fn each_peg_is_heard_in_the_frame_in_which_it_lights_and_where_the_disc_is() {
    let path = Start::default()
        .engine()
        .arcade_mut()
        .drop_plinko(Start::default().rules.plinko.middle(), 1)
        .unwrap()
        .shower
        .lead();
    let (mut player, mut places) = (Start::default().scene(("", "1 enter")), Vec::new());
    while player.app.wake().is_some() {
        for sound in heard(&mut player, &format!("wait:{FRAME}")) {
            if let Sound::Cue(Cue::Peg { across, .. }) = sound {
                let things = player.picture().things;
                assert!(things.iter().any(
                    |thing| matches!(thing.kind, Kind::Flare { level, .. } if level.share() == 1.0)
                ));
                places.push((16.0 * across) as u8);
            }
        }
    }
    assert_eq!(places, Vec::from_iter((0..12).map(|row| path.position(row))));
}

#[test]
fn a_shower_is_rain_and_the_stalls_demo_is_silent() {
    let rain = heard(&mut Start::default().game(Game::Plinko), "m enter wait:12");
    assert!(rain.len() == 100 && rain.iter().all(|sound| matches!(sound, Sound::Rain(_))));
    assert_eq!(heard(&mut Start::default().scene(("stall", "")), "wait:9"), []);
}

#[test]
fn pause_and_skip_are_silent_and_instant_gives_the_result_alone() {
    assert_eq!(
        heard(&mut Start::default().scene(("", "1 enter")), "p wait:9").last(),
        Some(&Sound::Hush)
    );
    for steps in ["2 enter", "3 r enter", "1 m enter", "2 n 9 9 enter wait:1 enter wait:1"] {
        assert_eq!(
            heard(&mut Start::default().scene(("", steps)), "enter wait:9"),
            [Sound::Hush],
            "{steps}"
        );
    }
    let instant = Start {
        overrides: Overrides { speed: Some(Speed::Instant), ..Overrides::default() },
        ..Start::default()
    };
    assert_eq!(
        heard(&mut instant.game(Game::Slots), "enter"),
        [Sound::Hush, Sound::Cue(Cue::Over(Cheer::Confetti))]
    );
}

#[test]
fn sound_is_off_until_the_key_or_the_header_switches_it() {
    let mut player = Start::default().game(Game::Keno);
    assert!(!player.engine().settings().sound);
    assert!(player.steps("v").engine().settings().sound);
    assert!(!player.click("Sound on").engine().settings().sound);
}
