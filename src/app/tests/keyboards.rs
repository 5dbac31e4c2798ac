//! Tests other alphabets, input methods, and terminals that do not do all that they claim.

use super::player::Player;
use super::scenes::SCENES;
use super::start::{Start, usual_stall};
use crate::app::HostRequest;
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::games::Game;
use crate::store::settings::{Overrides, RepeatGuard, Speed};
use crate::ui::input::event::{Input, Key, TerminalReply};

fn with(overrides: Overrides) -> Start {
    Start { overrides, ..Start::default() }
}

fn locked_stall() -> Player {
    let settings = StallSettings { pin: Some("2468".into()), ..usual_stall() };
    Start::default().at(Entrance::Stall(settings))
}

#[test]
fn a_held_key_places_at_most_two_bets_whatever_the_terminal_claims() {
    let instant = with(Overrides { speed: Some(Speed::Instant), ..Overrides::default() });
    let mut player = instant.game(Game::Slots);
    player.send(Input::Reply(TerminalReply::TellsRepeats));
    // This terminal has marked a repeat and a release of Enter, but marks no repeat of Space.
    player.send(Input::Repeat(Key::Enter));
    player.send(Input::Release(Key::Enter));
    player.press(Key::SPACE);
    player.wait(0.5);
    for _ in 0..100 {
        player.send(Input::Key(Key::SPACE));
        player.send(Input::Release(Key::Char('x')));
        player.wait(0.03);
    }
    player.send(Input::Release(Key::SPACE));
    player.wait(1.0);
    assert_eq!(player.rounds(Game::Slots), 2);
}

#[test]
fn text_that_comes_at_once_is_no_double_press() {
    let guarded = with(Overrides { repeat_guard: Some(RepeatGuard(500)), ..Overrides::default() });
    let mut player = guarded.after("slots how-many");
    for letter in "天天".chars() {
        player.send(Input::Key(Key::Char(letter)));
    }
    // A wide letter is followed by a blank cell. The guard still drops the second 7.
    player.steps("type:77").sees("► 天 天 7_");
}

#[test]
fn a_shortcut_goes_by_the_place_of_its_key() {
    // The Q key types я on a phonetic layout, which only the host can know.
    let q_keys = [
        Input::Key(Key::Char('й')),
        Input::Key(Key::Char('Й')),
        Input::Letter { typed: 'я', place: 'q' },
        // Windows gives Ctrl-C like this, since `get_char_for_key` in crossterm 0.29 asks the
        // layout what the key types. VS Code does the same.
        Input::Key(Key::Ctrl('с')),
        Input::Key(Key::Ctrl('С')),
    ];
    for input in q_keys {
        let mut player = Start::default().game(Game::Slots);
        player.send(input.clone());
        assert_eq!(player.app.request, Some(HostRequest::Quit), "{input:?}");
    }
    let mut player = Start::default().stall_after("");
    player.press(Key::Ctrl('щ'));
    player.sees("Operator's panel");
}

#[test]
fn no_alphabet_leads_out_of_a_locked_stall() {
    for key in [Key::Char('й'), Key::Ctrl('с'), Key::Ctrl('я')] {
        let mut player = locked_stall();
        player.press(key);
        assert_eq!(player.app.request, None, "{key}");
    }
}

#[test]
fn a_text_box_gets_the_real_letter() {
    let mut player = Start::default().after("slots how-many type:й");
    player.send(Input::Letter { typed: 'я', place: 'q' });
    player.sees("► йя");
    assert_eq!(player.app.request, None);
}

#[test]
fn ctrl_l_asks_for_a_repaint_on_every_screen_and_does_nothing_else() {
    let scenes = SCENES.into_iter().map(|scene| Start::default().scene(scene));
    for mut player in scenes.chain([locked_stall()]) {
        let before = player.text();
        player.send(Input::Key(Key::Ctrl('l')));
        assert_eq!(player.app.request, Some(HostRequest::Repaint), "{before}");
        assert_eq!(player.text(), before);
    }
}

#[test]
fn a_small_window_leads_on_line_by_line_from_anywhere_but_a_locked_stall() {
    for scene in SCENES {
        let mut player = Start::default().scene(scene);
        player.send(Input::Resize(50, 16));
        player.sees("press L").press(Key::Char('l'));
        assert_eq!(player.app.request, Some(HostRequest::LeaveSmallWindow), "{}", scene.name);
        assert!(!player.engine().settings().screen_reader);
    }
    for steps in ["", "operator"] {
        let mut player = locked_stall();
        player.steps(steps).send(Input::Resize(50, 16));
        player.sees("Enlarge it.").does_not_see("press L").press(Key::Char('l'));
        assert_eq!(player.app.request, None);
    }
}
