//! Tests the Tour's routes, tokens and scoring on the full screen.

use super::layout::assert_controls_are_apart_and_inside;
use super::player::Player;
use super::scenes::SIZES;
use super::start::Start;
use crate::engine::Entrance;
use crate::model::tests::effort::sample;
use crate::model::tests::tour_route_bots::RouteBot;
use crate::model::tour::{Move, Purchase, Route, Stage, Tour};

const TO_FIRST_PEG: &str =
    "tour enter enter enter enter enter enter enter enter enter wait:9 enter";

fn tour(player: &Player) -> &Tour {
    player.engine().tour().current()
}

fn assert_fits(player: &mut Player) {
    player.does_not_see("…");
    assert_controls_are_apart_and_inside(player);
}

#[test]
fn hints_play_the_later_routes_of_the_model_at_every_size() {
    let cases = (1..).zip(SIZES).zip([Route::Third, Route::Second].repeat(3));
    for ((seed, size), route) in sample(cases, SIZES.len()) {
        let mut player = Start { seed, size, ..Start::default() }.at(Entrance::Tour(Some(route)));
        while !tour(&player).is_over() {
            assert_fits(player.steps("wait:1 hint"));
            assert_fits(player.steps("enter wait:20"));
            if tour(&player).stage() == Stage::Placing {
                player.steps("enter");
            }
        }
        assert_eq!(*tour(&player), RouteBot::Suggested.play(route, seed).0);
        player.steps("enter").sees(&format!("--route {}", route.number()));
        assert_eq!(tour(player.steps("wait:1 enter")).route(), route);
    }
}

#[test]
fn the_cursor_starts_on_the_best_socket_for_each_peg() {
    for (offer, steps) in ["wait:1 enter", "down wait:1 enter"].into_iter().enumerate() {
        let mut player = Start::default().after(TO_FIRST_PEG);
        let best = tour(&player).suggested_placement(Some(offer));
        player.sees("Points a disc").steps(steps);
        assert_eq!(tour(&player).moves().last(), Some(&Move::Place(best)));
    }
}

#[test]
fn the_mouse_spends_tokens_until_there_are_too_few() {
    let mut player = Start::default().after(TO_FIRST_PEG);
    player.click("Spend 3 tokens").steps("wait:1").click("Other pegs").sees("1 token left");
    assert_eq!(tour(&player).moves().last(), Some(&Move::Buy(Purchase::Offers)));
    player.steps("t wait:1 enter").sees("Other pegs cost 2 tokens, and you have 1.");
}

#[test]
fn a_route_opens_when_a_tour_ends_and_each_route_keeps_its_own_tour() {
    let mut player = Start::default().after("tour r down wait:1 enter");
    player.sees("Route 2 opens when any tour ends.");
    player.steps("wait:1 enter wait:9 g wait:1 yes").sees("Route 2 is open");
    player.steps("wait:1 enter wait:1 enter wait:9");
    let first = tour(&player).clone();
    assert_eq!(tour(player.steps("r down wait:1 enter")).route(), Route::Second);
    assert_eq!(*tour(player.steps("r wait:1 enter")), first);
}

#[test]
fn a_disc_carries_its_points_and_its_pocket_adds_them_up() {
    let mut player = Start::default().after("tour right enter");
    let mut seen = Vec::new();
    for _ in 0..50 {
        seen.extend(player.steps("wait:0.1").words());
    }
    let first_seen = |wanted: &str| seen.iter().position(|words| words == wanted).unwrap();
    assert!(first_seen("+6") < first_seen("6+2"));
    assert!(first_seen("6+2") < first_seen("6+2 = 8"));
}
