//! Tests that everything can be reached with the arrows, Enter, Space, Tab and Esc, and with the
//! mouse alone.

use std::collections::BTreeMap;

use ratatui::layout::Position;

use super::player::Player;
use super::scenes::{SCENES, SIZES, TestScene};
use super::start::Start;
use crate::model::games::Game;
use crate::model::tests::effort::sample;
use crate::scene::Kind;
use crate::ui::input::bindings::{Binding, BindingKind};
use crate::ui::input::event::{Input, Key};
use crate::ui::view::ViewKind;
use crate::wording;

/// Returns the scenes to try that have a Tab order. A visitor at the stall has none, and the stall's own
/// tests cover that.
fn scenes() -> impl Iterator<Item = TestScene> {
    sample(SCENES, 17).filter(|&scene| Start::default().scene(scene).view_kind() != ViewKind::Kiosk)
}

/// Returns each control, with how many presses of Tab lead to it from the first stop.
fn controls(player: &Player) -> Vec<(usize, Binding<usize>)> {
    let top = player.app.top();
    let cx = &player.app.cx;
    let stops = top.controls(cx).into_iter().filter(|binding| binding.message().is_some());
    // A board, where there is one, is the first stop.
    let first = usize::from(top.profile().kind.has_board());
    (first..).zip(stops).collect()
}

/// Describes all that an action can change, and nothing that the focus or the mouse changes.
fn state(player: &Player) -> String {
    let top = player.app.top();
    let cx = &player.app.cx;
    let value = |binding: Binding<usize>| match binding.control {
        BindingKind::Dial { value, .. } => value,
        BindingKind::Button(_) | BindingKind::Keys => binding.label,
    };
    let values: Vec<String> = top.controls(cx).into_iter().map(value).collect();
    let mark = |kind| match kind {
        Kind::Number { mark, .. } => Some(mark),
        _ => None,
    };
    let things = player.picture().things.into_iter();
    let marks: Vec<_> = things.filter_map(|thing| mark(thing.kind)).collect();
    let seen = Game::ALL.map(|game| {
        let setup = game.usual_setup(cx.engine.rules());
        let rounds = cx.engine.lab().single_rounds(setup);
        (cx.engine.lab().observed(&rounds).tally, cx.engine.lab().guess(setup))
    });
    let app = (top.profile(), player.app.request, cx.clock.is_paused(), &cx.message);
    format!(
        "{app:?} {values:?} {marks:?} {seen:?} {:?} {:?}",
        cx.engine.settings(),
        player.progress()
    )
}

/// Goes to a scene, gives it some input, and returns the state once that has run its course.
fn after(start: &Start, scene: TestScene, input: impl FnOnce(&mut Player)) -> String {
    let mut player = start.scene(scene);
    // The input must not make a double press with the last key of the scene.
    player.wait(0.6);
    input(&mut player);
    player.wait(0.5);
    if player.view_kind() != ViewKind::TextField {
        return state(&player);
    }
    // One more figure tells a space that was typed from none.
    let before = state(&player);
    player.send(Input::Key(Key::Char('0')));
    // With its caret at the end, a field shows its entry between a marker and an underscore.
    player.send(Input::Key(Key::End));
    let text = player.text();
    let entry = text.lines().find_map(|line| {
        let (up_to_cursor, _) = line.split_once('_')?;
        let (_, entry) = up_to_cursor.rsplit_once("► ")?;
        Some(entry)
    });
    before + entry.unwrap()
}

/// Returns the state after some presses of Tab and then one of another key.
fn by_tab(start: &Start, scene: TestScene, tabs: usize, key: Key) -> String {
    after(start, scene, |player| {
        for _ in 0..tabs {
            player.send(Input::Key(Key::Tab));
        }
        player.send(Input::Key(key));
    })
}

#[test]
fn arrows_enter_space_tab_and_esc_do_all_that_any_shortcut_does() {
    let start = Start::default();
    for scene in scenes() {
        let player = start.scene(scene);
        let mut reached = Vec::new();
        for key in [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::SPACE, Key::Esc] {
            reached.push(by_tab(&start, scene, 0, key));
        }
        for (tabs, binding) in controls(&player) {
            let keys = [Key::Enter, Key::Left, Key::Right];
            let keys = if binding.turns().is_some() { &keys[..] } else { &keys[..1] };
            reached.extend(keys.iter().map(|&key| by_tab(&start, scene, tabs, key)));
        }
        // Ctrl-C does what Quit does once its question has been answered.
        if player.app.unsaved().is_some() {
            reached.push(after(&start, scene, |player| {
                player.steps("quit tab wait:1 enter");
            }));
        }
        // A digit aims, or sets a height, where the arrows also can.
        let bindings = player.app.top().controls(&player.app.cx);
        let is_aim = |key: Key| {
            matches!(player.title(), "Plinko" | "Your guess" | "The Tour" | "Party")
                && key.typed().is_some_and(char::is_numeric)
        };
        for &(key, _) in bindings.iter().flat_map(|binding| &binding.keys) {
            if !is_aim(key) {
                let by_shortcut = by_tab(&start, scene, 0, key);
                assert!(reached.contains(&by_shortcut), "{}: {key}", scene.name);
            }
        }
    }
}

#[test]
fn a_digit_aims_as_the_arrows_do() {
    let aimed =
        |steps: &str| Start::default().game(Game::Plinko).steps(steps).steps("enter wait:9").text();
    assert_eq!(aimed("1"), aimed("left left left"));
    assert_eq!(aimed("6"), aimed("right right"));
}

/// Returns whether a control changes something once the work that it starts has had time to end.
fn has_slow_effect(start: &Start, scene: TestScene, tabs: usize) -> bool {
    let pressed = after(start, scene, |player| {
        player.steps(&"tab ".repeat(tabs)).steps("enter wait:5");
    });
    let untouched = after(start, scene, |player| {
        player.steps(&"tab ".repeat(tabs)).steps("wait:5");
    });
    pressed != untouched
}

#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn every_control_changes_something_on_some_screen() {
    let start = Start::default();
    let mut tried = BTreeMap::new();
    for scene in scenes() {
        let player = start.scene(scene);
        let untouched = after(&start, scene, |_| {});
        for (tabs, binding) in controls(&player) {
            let has_effect = by_tab(&start, scene, tabs, Key::Enter) != untouched
                || has_slow_effect(&start, scene, tabs);
            *tried.entry((player.title(), binding.label)).or_default() |= has_effect;
        }
    }
    assert!(tried.len() > 100);
    tried.retain(|_, has_effect: &mut bool| !*has_effect);
    assert!(tried.is_empty(), "{tried:?}");
}

/// Returns the state that a click on each of a scene's targets leads to.
fn states_after_each_click(start: &Start, scene: TestScene, player: &mut Player) -> Vec<String> {
    let mut targets = player.targets();
    // The numbers of a ticket and the heights of a guess are not controls, and only take time.
    if matches!(player.title(), "Keno" | "Your guess") || scene.name == "party_keno" {
        targets.drain(20..targets.len() - 20);
    }
    let mut states = Vec::new();
    for target in targets {
        states.push(after(start, scene, |player| {
            player.click_at(target.as_position());
        }));
    }
    states
}

/// Returns the state after clicking on Help, and then on the row that has these words.
fn by_clicks_in_the_help(start: &Start, scene: TestScene, words: &str) -> String {
    after(start, scene, |player| {
        let help = player.place_of("Help");
        let row = player.click_at(help).place_of(words);
        player.click_at(row);
    })
}

#[test]
fn a_click_does_what_enter_does_for_every_control_directly_or_through_the_help() {
    for size in sample([(80, 24), (60, 20), (120, 30)], 3) {
        let start = Start { size, ..Start::default() };
        for scene in scenes() {
            let mut player = start.scene(scene);
            let clicked = states_after_each_click(&start, scene, &mut player);
            for (tabs, binding) in controls(&player) {
                let is_in_the_help = !binding.help.is_empty();
                // The help's own list stands in for its shortcuts.
                if is_in_the_help && player.title() == "Help" {
                    continue;
                }
                let pressed = by_tab(&start, scene, tabs, Key::Enter);
                if clicked.contains(&pressed) {
                    continue;
                }
                let control = format!("{} at {size:?}: {}", scene.name, binding.label);
                assert!(is_in_the_help, "{control}");
                let through_help = by_clicks_in_the_help(&start, scene, binding.help);
                assert_eq!(through_help, pressed, "{control}");
            }
        }
    }
}

/// Presses Tab all the way round, and checks the cursor and the mark at each stop.
fn assert_the_focus_shows_at_each_stop(player: &mut Player) {
    let controls = controls(player);
    let (first, _) = controls[0];
    let stops = controls.len();
    player.wait(20.0);
    for tabs in 0..first + stops {
        let text = player.text();
        let Some(Position { x, y }) = player.cursor() else {
            panic!("no cursor at stop {tabs}\n{text}")
        };
        let buffer = player.buffer();
        assert_eq!(buffer[(x, y)].symbol(), " ", "stop {tabs}\n{text}");
        // At the window's edge, the nearest blank cell comes after the control's first word.
        let mut near = (x.saturating_sub(9)..=x + 2).filter_map(|x| buffer.cell((x, y)));
        let is_marked = near.any(|cell| matches!(cell.symbol(), "[" | "►"));
        assert!(is_marked || tabs < first, "stop {tabs} is not marked\n{text}");
        player.send(Input::Key(Key::Tab));
    }
}

#[test]
fn the_focus_is_always_marked_and_has_the_cursor_beside_it_on_a_blank_cell() {
    for scene in scenes() {
        for size in sample([(60, 20), (80, 24), (160, 45)], 3) {
            let mut player = Start { size, ..Start::default() }.scene(scene);
            assert_the_focus_shows_at_each_stop(&mut player);
        }
    }
}

#[test]
fn on_the_menu_arrows_move_the_way_they_point() {
    for (steps, note) in [
        ("right", "Slots pays"),
        ("left", "Keno pays"),
        ("down", "Eight stops, five discs"),
        ("down right", "Take turns at the three games"),
        ("down right right", "The Galton board, the workshop"),
        ("right right down", "The Galton board, the workshop"),
        ("down up", "Plinko is free"),
        ("down down", "[s Settings]"),
        ("up", "[v Sound off]"),
    ] {
        Start::default().after(steps).sees(note);
    }
}

#[test]
fn the_menus_released_letters_and_digits_still_work() {
    for (key, title) in [
        ("1", "Plinko"),
        ("2", "Slots"),
        ("3", "Keno"),
        ("4", "Galton board"),
        ("g", "Galton board"),
        ("t", "The Tour"),
        ("w", "Workshop"),
        ("a", "Set up a stall"),
        ("r", "Records"),
    ] {
        assert_eq!(Start::default().after(key).title(), title);
    }
}

#[test]
fn esc_leads_back_from_everywhere_and_never_quits_or_spends() {
    for scene in SCENES {
        let mut player = Start::default().scene(scene);
        let before = player.progress();
        player.steps("esc esc esc esc");
        let home = if scene.starts_at_the_stall() { "Stall" } else { "Funfair" };
        assert_eq!(player.title(), home);
        assert_eq!(player.app.request, None);
        assert_eq!(player.progress(), before);
    }
}

#[test]
fn arrows_and_enter_alone_get_into_each_game_and_out_again() {
    let journeys = [
        (Game::Plinko, "enter", "down left enter"),
        (Game::Slots, "right enter", "left left enter"),
        (Game::Keno, "right right enter", "up enter"),
        (Game::Galton, "down right right enter wait:0.5 enter", "left left enter"),
    ];
    for (game, way_in, way_out) in journeys {
        let mut player = Start::default().after(way_in);
        assert_eq!(player.title(), wording::game_name(game));
        player.steps(way_out);
        assert_eq!(player.title(), "Funfair");
    }
}

#[test]
fn whatever_looks_like_a_button_is_one() {
    for scene in scenes() {
        for size in SIZES {
            let mut player = Start { size, ..Start::default() }.scene(scene);
            for thing in player.picture().things {
                if matches!(thing.kind, Kind::Button { .. } | Kind::Pill(_)) {
                    let middle = thing.place.centre().cell();
                    let is_a_target = player.targets().iter().any(|target| target.contains(middle));
                    assert!(is_a_target, "{}: {thing:?}", scene.name);
                }
            }
        }
    }
}

#[test]
fn letter_shortcuts_work_in_either_case_until_they_are_switched_off() {
    let mut player = Start::default().game(Game::Plinko);
    player
        .steps("M")
        .sees_dial("Multi")
        .steps("settings down down down down down down enter esc multi quit help odds")
        .sees_dial("Multi")
        .sees("F1 Help");
    assert_eq!(player.title(), "Plinko");
    assert_eq!(player.app.request, None);
}

#[test]
fn full_width_keys_do_what_the_plain_ones_do() {
    Start::default()
        .after("２ ｎ １ ０ ｋ enter")
        .sees_dial("10,000")
        .steps("how-many type:1.000 enter")
        .sees("one or a thousand");
}
