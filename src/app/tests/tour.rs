//! Tests the Tour on the full screen.

use std::collections::BTreeSet;

use super::layout::assert_controls_are_apart_and_inside;
use super::player::Player;
use super::scenes::SIZES;
use super::start::Start;
use crate::engine::Entrance;
use crate::model::random::Seed;
use crate::model::tests::effort::sample;
use crate::model::tests::tour_bots::Bot;
use crate::model::tour::{Stage, Tour};
use crate::store::settings::Overrides;
use crate::ui::input::event::{Input, Key};
use crate::wording;

fn touring(seed: u64, size: (u16, u16)) -> Player {
    Start { seed, size, ..Start::default() }.at(Entrance::Tour(None))
}

fn tour(player: &Player) -> &Tour {
    player.engine().tour().current()
}

/// Returns the chance of passing the stop, as the screen gives it.
fn chance(player: &Player) -> String {
    player.words().into_iter().find(|words| words.ends_with('%')).unwrap()
}

/// Takes every hint, and checks each picture on the way.
fn play_by_hints(player: &mut Player, check: impl Fn(&mut Player)) {
    while !tour(player).is_over() {
        check(player.steps("hint"));
        check(player.steps("enter"));
        check(player.steps("wait:9"));
        let has_passed_a_stop = player.app.status().text.contains("Passed with");
        if has_passed_a_stop && !tour(player).is_over() {
            player.steps("enter");
        }
    }
    check(player.steps("enter"));
}

#[test]
fn hints_play_the_tour_of_the_model_at_every_size_and_leave_the_purse_alone() {
    for (seed, size) in sample((1..).zip(SIZES), SIZES.len()) {
        let mut player = touring(seed, size);
        let before = player.progress();
        play_by_hints(&mut player, |player| {
            player.does_not_see("…");
            assert_controls_are_apart_and_inside(player);
        });
        let (expected, _) = Bot::Suggested.play(seed);
        assert_eq!(*tour(&player), expected);
        assert_eq!(player.progress(), before);
        assert_eq!(player.engine().tour().best_score(), tour(&player).total());
        player
            .sees(&format!("--seed {seed}"))
            .sees("Expected")
            .steps("wait:0.5 enter")
            .sees("Stop 1 of 8");
        assert_ne!(tour(&player).seed(), Seed(seed));
    }
}

#[test]
fn the_chance_follows_the_aim_and_the_peg_and_gives_nothing_away_while_a_disc_falls() {
    let mut player = touring(3, (120, 30));
    let first = chance(&player);
    let aimed = chance(player.steps("right"));
    assert_ne!(aimed, first);
    assert_eq!(chance(player.steps("enter wait:1")), aimed);
    assert!(player.words().contains(&"0".into()));
    assert!(tour(&player).score() > 0);
    player
        .steps("enter enter enter enter enter enter enter enter enter")
        .sees("Passed with")
        .steps("enter");
    let chances: BTreeSet<String> = (0..5).map(|_| chance(player.steps("right"))).collect();
    assert!(chances.len() > 1, "{chances:?}");
}

#[test]
fn the_mouse_alone_chooses_and_places_a_peg() {
    let mut player =
        Start::default().after("tour enter enter enter enter enter enter enter enter enter wait:9");
    player.click("Go on");
    let wanted = wording::tour::name(tour(&player).offers()[2]);
    let socket = player.click(wanted).place_of("( )");
    player.click_at(socket).wait(0.6);
    assert_eq!(tour(&player).stage(), Stage::Placing);
    player.click_at(socket);
    assert_eq!(tour(&player).stage(), Stage::Dropping);
    let pegs = tour(&player).board().kinds();
    assert!(pegs.into_iter().any(|peg| wording::tour::name(peg) == wanted));
}

#[test]
fn one_switch_plays_a_whole_tour_and_a_held_key_does_not() {
    let overrides = Overrides { scan: Some(true), ..Overrides::default() };
    let mut player = Start { overrides, ..Start::default() }.at(Entrance::Tour(None));
    for _ in 0..200 {
        if !tour(&player).is_over() {
            player.steps("enter wait:0.5");
        }
    }
    assert!(tour(&player).is_over());
    let mut player = touring(1, (80, 24));
    for _ in 0..200 {
        player.send(Input::Key(Key::Enter));
        player.wait(0.05);
    }
    assert_eq!(tour(&player).moves().len(), 1);
}

#[test]
fn leaving_and_coming_back_goes_on_from_the_disc_that_was_falling() {
    let mut player = Start::default().after("tour enter");
    let before = tour(&player).clone();
    player.steps("esc enter").sees("Stop 1 of 8");
    assert_eq!(*tour(&player), before);
}

#[test]
fn the_menu_says_when_a_tour_is_waiting() {
    let mut player = Start::default().after("tour esc");
    player.does_not_see("Resume");
    player.steps("tour enter esc").sees("Resume at stop 1");
    player
        .steps("tour enter enter enter enter enter enter enter enter enter esc")
        .sees("Resume at stop 2");
    player.send(Input::Resize(60, 20));
    player.sees("Resume the Tour");
}
