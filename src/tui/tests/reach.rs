//! Everything can be reached with five keys, and with the mouse alone.

use super::{Player, SCENES, Start};
use crate::model::setup::Game;
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::bindings::Binding;
use crate::tui::input::event::{Input, Key, Mouse};
use crate::old_tui::view::Form;

/// A visitor at the stall has no Tab order; its own tests cover it.
fn controls(scene: (&str, &str)) -> Vec<Binding> {
    let player = Start::default().scene(scene);
    let mut bindings = player.app.bindings_of(player.app.top());
    bindings.retain(|_| player.app.top().form() != Form::Kiosk);
    bindings
}

fn tab_to(player: &mut Player, action: Action) {
    for _ in 0..40 {
        if player.app.draw().focus == Some(action) {
            return;
        }
        player.send(Input::Key(Key::Tab));
    }
    panic!("Tab never reaches {action:?}\n{}", player.text());
}

#[test]
fn arrows_enter_space_tab_and_esc_reach_every_action() {
    for scene in SCENES {
        let (bindings, mut reached) = (controls(scene), Vec::new());
        let mut try_key = |focus: Option<Action>, key| {
            let mut player = Start::default().scene(scene);
            focus.into_iter().for_each(|action| tab_to(&mut player, action));
            player.app.done.clear();
            player.press(key);
            reached.extend(player.app.done.first().copied());
        };
        for key in [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::SPACE, Key::Esc] {
            try_key(None, key);
        }
        for binding in bindings.iter().filter(|binding| binding.action().is_some()) {
            let keys: &[Key] = if binding.as_dial().is_some() {
                &[Key::Enter, Key::Left, Key::Right]
            } else {
                &[Key::Enter]
            };
            keys.iter().for_each(|&key| try_key(binding.action(), key));
        }
        let all = bindings.iter().flat_map(|binding| binding.keys.iter().map(|bound| bound.1).chain(binding.action()));
        // A digit aims where the arrows also can.
        for action in all.filter(|action| {
            !matches!(action, Action::Choose(_))
                || !reached.contains(&Action::Turn(Dial::Aim, true))
        }) {
            assert!(reached.contains(&action), "{}: {action:?}", scene.0);
        }
    }
}

#[test]
fn the_mouse_reaches_every_control_directly_or_through_the_help() {
    for (scene, size) in SCENES.into_iter().flat_map(|scene| [(scene, (60, 20)), (scene, (80, 24))])
    {
        for action in controls(scene).iter().filter_map(Binding::action) {
            let mut player = Start { size, ..Start::default() }.scene(scene);
            let route = if player.place_of(action).is_some() {
                action
            } else {
                let rows = player.app.bindings_of(player.app.top());
                let row = rows.iter().filter(|row| !row.help.is_empty()).position(|row| row.action() == Some(action));
                player.click(Action::Help);
                Action::Choose(
                    row.unwrap_or_else(|| panic!("{} at {size:?}: {action:?}", scene.0)) as u8
                )
            };
            player.app.done.clear();
            player.click(route);
            assert!(player.app.done.contains(&action), "{} at {size:?}: {action:?}", scene.0);
        }
    }
}

#[test]
fn the_focus_is_always_marked_and_has_the_cursor() {
    for (scene, size) in SCENES.into_iter().flat_map(|scene| [(60, 20), (80, 24), (160, 45)].map(|size| (scene, size)))
    {
        let mut player = Start { size, ..Start::default() }.scene(scene);
        for _ in 0..controls(scene).len() {
            let (focus, cursor) = (player.app.draw().focus, player.app.draw().cursor);
            let (x, y) =
                cursor.unwrap_or_else(|| panic!("no cursor for {focus:?}\n{}", player.text()));
            let buffer = player.buffer();
            let marked = [(x - 1).max(0), x].iter().any(|&x| matches!(buffer[(x as u16, y as u16)].symbol(), "[" | "►"));
            assert!(marked || focus.is_none(), "{focus:?} is not marked\n{}", player.text());
            player.send(Input::Key(Key::Tab));
        }
    }
}

#[test]
fn esc_leads_back_from_everywhere_and_never_quits_or_spends() {
    for scene in SCENES {
        let mut player = Start::default().scene(scene);
        let before = player.progress();
        player.steps("esc esc esc esc");
        assert_eq!(
            player.title(),
            if scene.0.starts_with("stall") { "Stall" } else { "Funfair" }
        );
        assert_eq!((player.app.request, player.progress()), (None, before));
    }
}

#[test]
fn arrows_and_enter_alone_get_into_each_game_and_out_again() {
    for (right, game) in
        [Game::Plinko, Game::Slots, Game::Keno, Game::Galton].into_iter().enumerate()
    {
        let mut player = Start::default().scene(("", &format!("{} enter", "right ".repeat(right))));
        assert_eq!(player.title(), crate::wording::game_name(game));
        player.steps(&"down ".repeat(30)).steps("enter");
        assert_eq!(player.title(), "Funfair");
    }
}

#[test]
fn a_click_commits_on_release_and_can_be_taken_back() {
    let mut player = Start::default().game(Game::Slots);
    let (x, y) = player.place_of(Action::Play).unwrap();
    player.send(Input::Mouse(Mouse::Press, x, y));
    player.send(Input::Mouse(Mouse::Release, 0, 0));
    player.send(Input::Mouse(Mouse::Release, x, y));
    assert_eq!(player.progress().slots.rounds, 0);
    player.click(Action::Play);
    assert_eq!(player.progress().slots.rounds, 1);
}

#[test]
fn the_wheel_steps_a_value_and_the_keypad_types_one() {
    let mut player = Start::default().game(Game::Keno);
    let (x, y) = player.place_of(Action::Type(Dial::Wager)).unwrap();
    player.send(Input::Mouse(Mouse::WheelUp, x, y));
    player.sees("◄ 2 ►");
    for action in [
        Action::Type(Dial::Wager),
        Action::Key(Key::Char('3')),
        Action::Key(Key::Char('7')),
        Action::Play,
    ] {
        player.click(action);
    }
    player.sees("◄ 37 ►");
}

#[test]
fn a_mouse_over_the_board_previews_the_aim() {
    let mut player = Start::default().game(Game::Plinko);
    let before = player.text();
    let (x, y) = player.place_of(Action::Choose(1)).unwrap();
    player.send(Input::Mouse(Mouse::Move, x, y + 5));
    assert_eq!(player.text().matches('▼').count(), before.matches('▼').count() + 1);
    player.sees("▼4▼");
}

#[test]
fn letter_shortcuts_work_in_either_case_until_they_are_switched_off() {
    let mut player = Start::default().game(Game::Plinko);
    player.steps("M").sees("◄ Multi Disc ►").steps("s down down down enter esc m q ? o").sees("◄ Multi Disc ►").sees("F1 Help");
    assert_eq!((player.title(), player.app.request), ("Plinko", None));
}

#[test]
fn a_held_enter_or_space_cannot_drain_the_purse() {
    // As a keyboard does it: one press, a long wait, then quick repeats.
    let spent = |steps, key, gap| {
        let mut player = Start::default().scene(("", steps));
        player.press(key);
        player.wait(0.5);
        for _ in 0..50 {
            player.send(Input::Key(key));
            player.wait(gap);
        }
        player.wait(0.2);
        player.progress().slots.rounds + player.progress().keno.rounds
    };
    for (steps, key) in [("2", Key::Enter), ("2", Key::SPACE), ("3 r", Key::Enter)] {
        assert_eq!([0.033, 0.079].map(|gap| spent(steps, key, gap)), [1, 1]);
        assert!(spent(steps, key, 0.09) <= 3);
    }
    for gap in [0.033, 0.09] {
        assert!(spent("2 n 5 0 0 enter", Key::Enter, gap) <= 4, "the run must not be skipped");
    }
}
