//! The Tour, on the full screen.

use super::player::{Player, SIZES, Start};
use crate::engine::Entrance;
use crate::model::random::Seed;
use crate::model::tour::{Stage, Tour};
use crate::store::settings::Overrides;
use crate::ui::input::event::{Input, Key};

fn touring(seed: u64, size: (u16, u16)) -> Player {
    Start { seed, size, ..Start::default() }.at(Entrance::Tour)
}

fn chance(player: &Player) -> String {
    player.words().into_iter().find(|words| words.ends_with('%')).unwrap()
}

/// Takes every hint, and checks each picture on the way.
fn play_by_hints(player: &mut Player, check: impl Fn(&mut Player)) {
    while !player.engine().tour().current().is_over() {
        check(player.steps("h"));
        check(player.steps("enter"));
        check(player.steps("wait:9"));
        if player.app.status().text.contains("Passed with")
            && !player.engine().tour().current().is_over()
        {
            player.steps("enter");
        }
    }
    check(player.steps("enter"));
}

#[test]
fn hints_play_the_tour_of_the_model_at_every_size_and_leave_the_purse_alone() {
    for (seed, size) in (1..).zip(SIZES) {
        let mut player = touring(seed, size);
        let before = player.progress();
        play_by_hints(&mut player, |player| {
            assert!(!player.text().contains('…'), "{}", player.text());
            super::layout::assert_controls_are_apart_and_inside(player);
        });
        assert_eq!(
            *player.engine().tour().current(),
            crate::model::tests::tour_bots::Bot::Suggested.play(seed).0
        );
        assert_eq!(
            (player.progress(), player.engine().tour().best_score()),
            (before, player.engine().tour().current().total())
        );
        player.sees(&format!("--seed {seed}")).sees("Expected").steps("enter").sees("Stop 1 of 8");
        assert_ne!(player.engine().tour().current().seed(), Seed(seed));
    }
}

#[test]
fn the_chance_follows_the_aim_and_the_peg_and_gives_nothing_away_while_a_disc_falls() {
    let mut player = touring(3, (120, 30));
    let first = chance(&player);
    let aimed = chance(player.steps("right"));
    assert_ne!(aimed, first);
    assert_eq!(chance(player.steps("enter wait:1")), aimed);
    assert!(player.words().contains(&"0".into()) && player.engine().tour().current().score() > 0);
    player
        .steps("enter enter enter enter enter enter enter enter enter")
        .sees("Passed with")
        .steps("enter");
    let chances =
        std::collections::BTreeSet::from_iter((0..5).map(|_| chance(player.steps("right"))));
    assert!(chances.len() > 1, "{chances:?}");
}

#[test]
fn the_mouse_alone_chooses_and_places_a_peg() {
    let mut player = Start::default()
        .scene(("", "t enter enter enter enter enter enter enter enter enter wait:9"));
    let wanted =
        crate::wording::tour::name(player.click("Go on").engine().tour().current().offers()[2]);
    let socket = player.click(wanted).place_of("( )");
    player.click_at(socket).wait(0.3);
    assert_eq!(player.engine().tour().current().stage(), Stage::Placing);
    let tour: &Tour = player.click_at(socket).engine().tour().current();
    assert!(
        tour.stage() == Stage::Dropping
            && tour
                .board()
                .kinds()
                .into_iter()
                .any(|peg| crate::wording::tour::name(peg) == wanted)
    );
}

#[test]
fn one_switch_plays_a_whole_tour_and_a_held_key_does_not() {
    let mut player = Start {
        overrides: Overrides { scan: Some(true), ..Overrides::default() },
        ..Start::default()
    }
    .at(Entrance::Tour);
    for _ in 0..200 {
        if !player.engine().tour().current().is_over() {
            player.steps("enter wait:0.5");
        }
    }
    assert!(player.engine().tour().current().is_over());
    let mut player = touring(1, (80, 24));
    for _ in 0..200 {
        player.send(Input::Key(Key::Enter));
        player.wait(0.05);
    }
    assert_eq!(player.engine().tour().current().moves().len(), 1);
}

#[test]
fn leaving_and_coming_back_goes_on_from_the_disc_that_was_falling() {
    let mut player = Start::default().scene(("", "t enter"));
    let tour = player.engine().tour().current().clone();
    assert_eq!(*player.steps("esc enter").sees("Stop 1 of 8").engine().tour().current(), tour);
}

#[test]
fn the_menu_says_when_a_tour_is_waiting() {
    let mut player = Start::default().scene(("", "t esc"));
    assert!(!player.text().contains("Resume"));
    player.steps("t enter esc").sees("Resume at stop 1");
    player
        .steps("t enter enter enter enter enter enter enter enter enter esc")
        .sees("Resume at stop 2");
    player.send(Input::Resize(60, 20));
    player.sees("Resume the Tour");
}
