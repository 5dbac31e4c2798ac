//! Tests that a double press, or a double click, never confirms a choice that it opened.

use super::player::Player;
use super::start::Start;
use crate::model::games::Game;
use crate::model::tests::rules;
use crate::model::tour::Stage;

/// Plays the Tour's first stop, up to its verdict.
const FIRST_STOP: &str = "tour enter enter enter enter enter enter enter enter enter wait:9";

fn stage(player: &Player) -> Stage {
    player.engine().tour().current().stage()
}

fn double_click(player: &mut Player, words: &str) {
    let at = player.place_of(words);
    player.steps("wait:1").click_at(at).steps("wait:0.3").click_at(at);
}

#[test]
fn a_double_press_places_no_peg_and_drops_no_disc_after_placing_one() {
    for keys in ["enter enter", "space space", "enter space"] {
        let mut player = Start::default().after(FIRST_STOP);
        assert_eq!(stage(player.steps(keys).steps("wait:2")), Stage::Placing);
        assert_eq!(stage(player.steps(keys).steps("wait:2")), Stage::Dropping);
        assert_eq!(player.engine().tour().current().discs_left(), 5);
    }
}

#[test]
fn a_double_click_places_no_peg() {
    let mut player = Start::default().after(FIRST_STOP);
    for words in ["Go on", "( )"] {
        double_click(&mut player, words);
        assert_eq!(stage(&player), Stage::Placing);
    }
}

#[test]
fn presses_at_an_ordinary_pace_all_count_and_so_does_the_third_of_a_quick_run() {
    for keys in ["enter wait:0.3 enter", "enter enter enter"] {
        assert_eq!(stage(Start::default().after(FIRST_STOP).steps(keys)), Stage::Dropping);
    }
}

#[test]
fn a_double_press_only_opens_a_screen_or_a_dialog() {
    let places =
        ["right", "down right", "down down", "set-up-stall", "workshop down", "records tab"];
    for steps in places {
        let once = Start::default().after(steps).steps("enter wait:9").text();
        let twice = Start::default().after(steps).steps("enter enter wait:9").text();
        assert_eq!(twice, once, "{steps}");
    }
}

#[test]
fn a_double_press_does_not_accept_a_refill() {
    let rules = rules(
        "starting_credits = 1\nslots.pays = { sum = 0, diagonal = 0, row = 0, column = 0, corners = 0 }",
    );
    let mut player = Start { rules, ..Start::default() }.game(Game::Slots);
    player.steps("enter wait:9 enter enter wait:2").sees("Refill the purse");
    assert_eq!(player.steps("enter").progress().purse.refills(), 1);
}

#[test]
fn a_double_press_of_any_key_starts_a_turn_at_the_stall_and_drops_nothing() {
    for keys in ["enter enter", "any-key any-key"] {
        Start::default().stall_after(keys).steps("wait:5").sees("3 discs left");
    }
}

#[test]
fn a_double_click_on_kenos_main_button_picks_and_does_not_draw() {
    let mut player = Start::default().game(Game::Keno);
    double_click(&mut player, "Q U I C K");
    player.steps("wait:9").sees("The ticket is full.");
    assert_eq!(player.rounds(Game::Keno), 0);
}
