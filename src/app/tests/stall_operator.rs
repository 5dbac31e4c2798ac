//! Tests what a stall's operator can do, and that a PIN keeps it from its visitors.

use ratatui::layout::Position;

use super::player::Player;
use super::stall::{THREE_DISCS, fete_stall, locked, names, open, stall, visitors_keys};
use super::start::usual_stall;
use crate::app::HostRequest;
use crate::engine::stall::StallSettings;
use crate::model::stall::Ledger;
use crate::screens::stall::state::StallPhase;
use crate::ui::input::event::Key;

#[test]
fn with_no_pin_esc_opens_the_panel_between_turns_only() {
    let mut player = open(usual_stall());
    player.sees("Esc Operator").steps("esc").sees("Operator's panel").steps("esc");
    assert_eq!(stall(&player).phase, StallPhase::Idle);
    assert_eq!(player.steps("any-key esc").title(), "Stall");
}

#[test]
fn a_locked_stall_tells_only_its_operator_how_to_grant_a_turn() {
    let mut player = open(StallSettings { attended: true, ..locked() });
    player.does_not_see("Ctrl-G").does_not_see("Next turn");
    for target in player.targets() {
        player.steps("wait:1").click_at(target.as_position()).steps("esc");
        assert_eq!(stall(&player).phase, StallPhase::Idle);
    }
    player.steps("operator type:2468 enter").sees("Ctrl-G grants each turn.");
    assert_eq!(stall(player.steps("esc next-turn")).phase, StallPhase::Aiming);
    player.steps("wait:1 enter wait:3 enter wait:3 enter wait:10").does_not_see("Ctrl-G");
    player.steps("type:joe enter").does_not_see("Ctrl-G");
}

#[test]
fn with_a_pin_no_key_quits_suspends_or_opens_anything() {
    for steps in ["", "any-key", "any-key wait:1 enter", THREE_DISCS] {
        for key in visitors_keys() {
            let mut player = open(locked());
            player.steps(steps).press(key);
            assert_eq!(player.app.request, None, "{key}");
            assert_eq!(player.title(), "Stall", "{key}");
        }
    }
}

#[test]
fn only_the_pin_opens_the_operators_panel_and_it_closes_by_itself() {
    let mut player = open(locked());
    player.steps("operator type:1 enter").sees("That is not the PIN.").steps("ctrl-c quit");
    assert_eq!(player.app.request, None);
    assert_eq!(player.title(), "Stall");
    player
        .steps("operator type:2468")
        .sees("****")
        .steps("enter")
        .sees("Operator's panel")
        .steps("wait:121");
    assert_eq!(player.title(), "Stall");
    let mut unlocked = open(usual_stall());
    unlocked.steps("operator").sees("Operator's panel").steps("ctrl-c");
    assert_eq!(unlocked.app.request, Some(HostRequest::Quit));
}

#[test]
fn the_operator_removes_a_name_and_resets_the_day_after_being_asked() {
    let mut player = open(usual_stall());
    player
        .steps(THREE_DISCS)
        .steps("type:boo enter operator")
        .sees("1 visitor dropped 3 discs.")
        .sees("Teddy");
    player.click("BOO").click("Remove");
    assert_eq!(names(&player), ["---"]);
    player.click("Reset the day");
    assert_eq!(player.progress().stall.discs, 3);
    player.click("y Reset");
    assert_eq!(player.progress().stall, Ledger::default().next_day());
}

#[test]
fn a_prize_that_runs_out_leaves_the_ladder_until_it_is_voided_or_restocked() {
    let mut player = fete_stall(false);
    let offers_teddy = |player: &Player| player.words().contains(&"Teddy".into());
    assert!(offers_teddy(&player));
    assert!(player.words().contains(&"The fete".into()));
    player
        .steps(THREE_DISCS)
        .steps("type:al enter enter wait:5")
        .sees("Turn 1: 6 points. Prize: Teddy. Low stock. Teddy: 0 left.");
    assert!(!offers_teddy(&player));
    player.steps(THREE_DISCS).sees("Turn 2: 6 points. Prize: Sticker.").steps("wait:61 operator");
    player
        .sees("Takings 2.00. Prizes cost 4.50. Loss 2.50.")
        .click("Void a turn")
        .click("Turn 1: 6")
        .click("y Void");
    player.sees("Turn 1 is void.").sees("Profit 1.00.").steps("esc");
    assert!(offers_teddy(&player));
    player
        .steps("operator")
        .click("Restock")
        .click("Teddy: 1 left")
        .steps("wait:60 type:9 enter")
        .sees("Teddy: 10 left.");
}

#[test]
fn a_mistyped_restock_can_be_taken_back_but_the_stock_that_was_brought_cannot() {
    let mut player = fete_stall(false);
    player.steps("operator").click("Restock").click("Teddy: 1 left");
    player.sees("How many more of Teddy").steps("type:50 enter").sees("Teddy: 51 left.");
    player.click("Restock").click("Teddy: 51 left").steps("type:-51 enter");
    player.sees("only what was added today").steps("type:-45 enter").sees("Teddy: 6 left.");
}

#[test]
fn attended_only_the_operator_starts_a_turn_and_the_receipt_stands_until_then() {
    let mut player = fete_stall(true);
    let mash = |player: &mut Player| {
        for key in visitors_keys() {
            if !matches!(key, Key::Esc | Key::Ctrl('g' | 'c' | 'z')) {
                player.press(key);
            }
        }
        player.click_at(Position::new(20, 10));
    };
    mash(&mut player);
    assert_eq!(stall(&player).phase, StallPhase::Idle);
    assert_eq!(player.progress().stall.discs, 0);
    player.steps("next-turn wait:1 type:z wait:3 next-turn wait:70");
    mash(&mut player);
    for words in ["TURN 1", "2 points", "Sticker"] {
        assert!(player.words().contains(&words.to_string()), "{words}");
    }
    assert_eq!(stall(player.click("Next turn")).phase, StallPhase::Aiming);
}

#[test]
fn voiding_the_turn_under_way_ends_it_and_rude_initials_are_asked_for_again() {
    let mut player = fete_stall(false);
    player
        .steps("any-key wait:1 enter wait:3 operator")
        .click("Void a turn")
        .steps("enter yes esc");
    assert_eq!(stall(&player).phase, StallPhase::Idle);
    player
        .steps(THREE_DISCS)
        .steps("type:bum enter")
        .sees("Choose other initials.")
        .steps("type:bum wait:61");
    assert_eq!(names(&player), ["---"]);
}
