//! Explores with Enter alone, to find that one switch can undo whatever it did.

use super::player::Player;
use super::start::Start;
use crate::app::HostRequest;
use crate::model::tests::effort::sample;
use crate::store::settings::{Graphics, Overrides, RepeatGuard, Settings, Theme};
use crate::ui::input::event::{Input, Key};

/// The seconds for which the scan rests on a control, and a little more.
const DWELL: f64 = 1.41;

/// The seconds between two looks at the screen, which miss no control even at the fast speed.
const GLANCE: f64 = 0.6;

/// What the screen shows on the way from the menu to the stall's form.
const TO_THE_FORM: [&str; 2] = ["The Galton board, the workshop", "[a Stall"];

fn scanning() -> Player {
    let overrides =
        Overrides { scan: Some(true), theme: Some(Theme::Mono), ..Overrides::default() };
    Start { overrides, ..Start::default() }.after("wait:0.1")
}

/// Presses the switch, and leaves time enough for the next press to be a separate one.
fn press(player: &mut Player) {
    player.send(Input::Key(Key::Enter));
    player.wait(1.2);
}

/// Waits for the scan to show any of some words, and presses the switch.
#[track_caller]
fn press_at_any(player: &mut Player, words: &[&str]) {
    for _ in 0..200 {
        let text = player.text();
        if words.iter().any(|words| text.contains(words)) {
            return press(player);
        }
        player.wait(GLANCE);
    }
    panic!("the scan never came to {words:?}\n{}", player.text());
}

#[track_caller]
fn follow(player: &mut Player, path: &[&str]) {
    for words in path {
        press_at_any(player, &[words]);
    }
}

/// Takes the way out of one screen after another, until the menu is reached.
fn go_home(player: &mut Player) {
    for _ in 0..40 {
        match (player.title(), player.app.top().profile().is_picking) {
            ("Funfair", _) => return,
            ("Operator's panel", _) => follow(player, &["[Set-up]"]),
            ("Keno", true) => follow(player, &["Enter Done"]),
            (_, true) => {
                press(player);
                player.wait(3.0);
            }
            (_, false) => press_at_any(player, &["[Esc ", "[Done]"]),
        }
    }
    panic!("there is no way home from\n{}", player.text());
}

/// Presses each control at the end of a path, in a new game each time, and then finds the menu.
fn explore(path: &[&str]) {
    let arrive = || {
        let mut player = scanning();
        follow(&mut player, path);
        player
    };
    let first = arrive();
    let controls = first.app.top().controls(&first.app.cx);
    let stops = controls.iter().filter(|control| control.message().is_some()).count();
    for stop in sample(0..=stops, 12) {
        let mut player = arrive();
        player.wait(stop as f64 * DWELL);
        press(&mut player);
        assert_eq!(player.app.request, None, "stop {stop} after {path:?}");
        assert!(player.engine().settings().scan, "stop {stop} after {path:?}");
        assert!(!player.engine().settings().screen_reader, "stop {stop} after {path:?}");
        go_home(&mut player);
    }
}

#[test]
fn from_the_menu_and_its_dialogs_every_press_has_a_way_back() {
    for path in [&[][..], &["[s Settings]"], &["[? Help]"], &TO_THE_FORM[..1]] {
        explore(path);
    }
}

#[test]
fn from_plinko_and_slots_every_press_has_a_way_back() {
    for path in [&["Plinko is free"][..], &["Slots pays"], &["Slots pays", "[Rounds"]] {
        explore(path);
    }
}

#[test]
fn from_keno_the_tour_and_the_odds_every_press_has_a_way_back() {
    for path in [&["Keno pays"][..], &["Eight stops"], &["Slots pays", "[o Odds]"]] {
        explore(path);
    }
}

#[test]
fn from_the_stall_and_its_form_every_press_has_a_way_back() {
    let to_the_panel = ["Enter opens the stall", "A PIN", "[Esc Operator]"];
    for steps in [0, 2, 3] {
        explore(&[&TO_THE_FORM[..], &to_the_panel[..steps]].concat());
    }
}

#[test]
fn a_stall_that_one_switch_locked_can_be_unlocked() {
    let mut player = scanning();
    let pin = ["[9]", "OK]"];
    follow(&mut player, &TO_THE_FORM);
    follow(&mut player, &["Enter opens the stall"]);
    follow(&mut player, &pin);
    assert!(player.app.top().profile().locked);
    follow(&mut player, &["[Ctrl-O Operator]"]);
    follow(&mut player, &pin);
    assert_eq!(player.title(), "Operator's panel");
    go_home(&mut player);
}

#[test]
fn every_setting_comes_round_again_and_none_hides_the_picture() {
    let dials =
        ["[Theme", "[Speed", "[Sound", "[Volume", "[Ignore", "[Letter", "[Graphics", "[ASCII"];
    for dial in dials {
        let mut player = scanning();
        follow(&mut player, &["[s Settings]"]);
        let before = player.engine().settings();
        let mut seen: Vec<Settings> = Vec::new();
        while seen.last() != Some(&before) {
            // The longest repeat guard takes a press only after a pause, and so on the next lap.
            if player.engine().settings().repeat_guard == RepeatGuard(2000) {
                player.wait(2.0);
            }
            while !player.text().contains(dial) {
                player.wait(GLANCE);
            }
            press(&mut player);
            seen.push(player.engine().settings());
            assert!(seen.len() <= 10, "{dial}");
        }
        assert!(seen.len() > 1, "{dial}");
        let is_safe =
            |settings: &Settings| matches!(settings.graphics, Graphics::Auto | Graphics::Blocks);
        assert!(seen.iter().all(is_safe), "{dial}");
    }
}

#[test]
fn the_switch_quits_only_when_asked_twice_and_a_keyboard_reaches_what_the_scan_passes_over() {
    let mut player = scanning();
    follow(&mut player, &["[q Quit]"]);
    assert_eq!(player.app.request, None);
    player.send(Input::Resize(59, 20));
    player.sees("Your switch may not be able").send(Input::Resize(80, 24));
    follow(&mut player, &["[y Quit]"]);
    assert_eq!(player.app.request, Some(HostRequest::Quit));
    assert_eq!(scanning().steps("quit").app.request, Some(HostRequest::Quit));
    assert_eq!(scanning().steps("l").app.request, Some(HostRequest::SwitchToLineMode));
    assert!(!scanning().steps("settings down down down down enter").engine().settings().scan);
}

#[test]
fn the_scan_comes_to_the_way_out_before_the_controls_that_every_game_has() {
    let mut player = scanning();
    follow(&mut player, &["Slots pays"]);
    let controls = player.app.top().controls(&player.app.cx);
    let way_out = controls.iter().position(|control| control.is_back()).unwrap();
    assert!(controls[..way_out].iter().all(|control| !control.is_global));
}
