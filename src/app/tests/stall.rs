//! Tests the stall, as its visitors, its operator and its organiser meet it.

use std::fs;

use ratatui::layout::Position;

use super::player::Player;
use super::start::{Start, no_files, usual_stall};
use crate::app::HostRequest;
use crate::app::screen::Screen;
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::rules::Rules;
use crate::model::stall::Ledger;
use crate::model::tests::rules;
use crate::scene::{Kind, Side};
use crate::screens::stall::state::{StallPhase, StallScreen};
use crate::store::memory::MemoryStorage;
use crate::terminal::storage::DiskFiles;
use crate::ui::input::event::{Input, Key};

/// Starts a turn, drops its three discs, and waits until the initials are asked for.
const THREE_DISCS: &str = "any-key wait:1 enter wait:3 enter wait:3 enter wait:10";

pub fn open(settings: StallSettings) -> Player {
    Start { rules: Rules::preset("prizes").unwrap(), seed: 1, ..Start::default() }
        .at(Entrance::Stall(settings))
}

pub fn locked() -> StallSettings {
    StallSettings { pin: Some("2468".into()), ..usual_stall() }
}

pub fn stall(player: &Player) -> &StallScreen {
    let Screen::Stall(stall) = &player.app.screen else { panic!("the stall has been left") };
    &stall.view
}

/// Returns the initials on the list of best scores.
fn names(player: &Player) -> Vec<String> {
    player.progress().stall.scores().iter().map(|score| score.initials.to_string()).collect()
}

/// Returns every key that a keyboard has, apart from the operator's Ctrl-O.
pub fn visitors_keys() -> Vec<Key> {
    let named = [
        Key::Enter,
        Key::Esc,
        Key::Tab,
        Key::BackTab,
        Key::Backspace,
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::F1,
        Key::Other,
    ];
    named
        .into_iter()
        .chain((' '..='~').map(Key::Char))
        // Ctrl-O calls the operator, and Ctrl-L never reaches the stall.
        .chain(('a'..='z').filter(|c| !matches!(c, 'o' | 'l')).map(Key::Ctrl))
        .collect()
}

#[test]
fn demo_discs_count_for_nothing_and_touch_no_stream() {
    let mut watched = open(usual_stall());
    watched.steps("wait:60").sees("PRESS ANY KEY");
    assert_eq!(watched.progress().stall, Ledger::default());
    assert_eq!(
        watched.steps(THREE_DISCS).progress(),
        open(usual_stall()).steps(THREE_DISCS).progress()
    );
}

#[test]
fn initials_go_in_by_typing_by_arrows_or_by_mouse() {
    let mut player = open(usual_stall());
    player
        .steps(THREE_DISCS)
        .sees("Your initials")
        .steps("type:joe enter wait:5")
        .sees("PRESS ANY KEY");
    player.steps(THREE_DISCS).steps("up enter down enter up up enter wait:5").steps(THREE_DISCS);
    let things = player.picture().things;
    let mut up_arrows =
        things.iter().filter(|thing| matches!(thing.kind, Kind::Arrow { side: Side::Up, .. }));
    let second_arrow = up_arrows.nth(1).unwrap().place.centre().cell();
    player.click_at(second_arrow).click("Done");
    let mut names = names(&player);
    names.sort();
    assert_eq!(names, ["ABA", "B-C", "JOE"]);
}

#[test]
fn a_visitor_who_walks_away_keeps_the_initials_that_they_set() {
    for (steps, name) in [("", "---"), ("up enter up enter up", "BBB")] {
        let mut player = open(usual_stall());
        player.steps(THREE_DISCS).steps(steps).steps("wait:61");
        assert_eq!(names(&player), [name]);
    }
}

#[test]
fn each_prize_is_announced() {
    let rules = rules("[plinko]\nvalues = [1, 1]\nprizes = [\"熊\", \"熊\"]");
    Start { rules, ..Start::default() }
        .at(Entrance::Stall(usual_stall()))
        .steps("any-key wait:1 enter wait:3")
        .sees("Prize: 熊")
        .steps("enter wait:3 enter wait:10 type:abc enter")
        .sees("Turn 1: 3 points. Prize: 熊  3 times.")
        .steps("wait:5")
        .sees("Turn 1: 3 points. Prize: 熊  3 times.");
}

#[test]
fn mashed_keys_do_not_spill_into_the_initials_or_the_next_turn() {
    let mut player = open(usual_stall());
    player.steps(&"enter space any-key ".repeat(400));
    assert_eq!(stall(&player).phase, StallPhase::Idle);
    assert_eq!(player.progress().stall.discs, 3);
    assert_eq!(player.progress().stall.visitors, 1);
    assert_eq!(names(&player), ["---"]);
    player.sees("Stop pressing").steps("wait:1.1").sees("Any key Play").steps("any-key");
    assert_eq!(stall(&player).phase, StallPhase::Aiming);
}

#[test]
fn the_prize_shows_on_time_and_every_phase_ends_whatever_is_pressed() {
    let mut player = fete_stall(false);
    player.steps("any-key wait:1 enter wait:3 enter wait:3 enter");
    let mash = |player: &mut Player, presses| {
        for _ in 0..presses {
            player.wait(0.6);
            player.send(Input::Key(Key::SPACE));
        }
        stall(player).phase
    };
    while mash(&mut player, 1) == StallPhase::Falling {}
    assert_eq!(mash(&mut player, 3), StallPhase::Prize);
    assert!(matches!(mash(&mut player, 8), StallPhase::Signing(_)));
    player.sees("Turn 1: 6 points. Prize: Teddy.").sees("Stop pressing");
    assert!(player.words().contains(&"Teddy".into()));
    assert_eq!(mash(&mut player, 14), StallPhase::Thanks);
    assert_eq!(mash(&mut player, 6), StallPhase::Idle);
    assert_eq!(mash(&mut player, 50), StallPhase::Idle);
    assert_eq!(names(&player), ["---"]);
}

#[test]
fn a_visitor_who_stops_mashing_can_still_sign() {
    let mut player = open(usual_stall());
    player.steps("any-key wait:1 enter wait:3 enter wait:3 enter");
    while !matches!(stall(&player).phase, StallPhase::Signing(_)) {
        player.steps("space");
    }
    player.steps("space space space wait:1 type:joe enter");
    assert_eq!(names(&player), ["JOE"]);
}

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
fn an_abandoned_turn_ends_after_a_countdown_that_any_key_cancels() {
    let mut player = open(usual_stall());
    player
        .steps("any-key wait:55")
        .sees("This turn ends in 5.")
        .steps("enter wait:45")
        .sees("3 discs left");
    player.steps("wait:16");
    assert_eq!(stall(&player).phase, StallPhase::Idle);
    assert_eq!(player.progress().stall.discs, 0);
    let mut patient = open(StallSettings { idle: None, ..usual_stall() });
    assert_eq!(patient.steps("any-key wait:9999").sees("3 discs left").app.wake(), None);
}

#[test]
fn one_button_sweeps_every_slot_and_plays_a_whole_turn() {
    let mut player = open(StallSettings { one_button: true, ..usual_stall() });
    player.steps("space");
    let mut aimed = Vec::new();
    for _ in 0..70 {
        aimed.push(stall(player.steps("wait:0.1")).aim.number());
    }
    aimed.dedup();
    assert_eq!(aimed[..14], [4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1, 0, 1]);
    player.steps("space wait:3 space wait:3 space");
    while !matches!(stall(&player).phase, StallPhase::Signing(_)) {
        player.wait(0.1);
    }
    player.steps("space wait:0.8 space space");
    assert_eq!(stall(&player).phase, StallPhase::Thanks);
    assert_eq!(names(&player).len(), 1);
    assert!(names(&player)[0].ends_with("BA"), "{:?}", names(&player));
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

/// Opens a stall where every disc pays 2 points, and a full turn wins the only teddy.
fn fete_stall(attended: bool) -> Player {
    let rules = rules(
        "plinko.values = [2, 2]\nstall = { title = 'The fete', price = 1, prizes = [{ label = 'Teddy', from = 6, stock = 1, cost = 4.5 }, { label = 'Sticker' }] }",
    );
    Start { rules, ..Start::default() }
        .at(Entrance::Stall(StallSettings { attended, ..usual_stall() }))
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

#[test]
fn an_organiser_sets_up_a_stall_from_the_menu_and_finds_it_again() {
    let folder = tempfile::tempdir().unwrap();
    let start = Start {
        files: DiskFiles { kept: Some(folder.path().into()), ..no_files() },
        save: Some(MemoryStorage::default()),
        ..Start::default()
    };
    let mut player = start.at(Entrance::Menu);
    player
        .click("Class, fair")
        .click("a Stall")
        .click("Rules: an example")
        .click("classic: the usual games")
        .sees("No prizes yet.")
        .click("Title: none")
        .steps("type:Fete enter");
    player.click("Price of a turn").steps("type:1 enter").click("Prizes  ").steps("type:1 enter");
    player.click("Prize 1 costs").steps("type:2 enter").sees("7.94%").sees("0.16").sees("0.84");
    player.steps("open-stall type:42 enter").sees("Press any key").steps("ctrl-c");
    assert_eq!(player.title(), "Stall");
    assert_eq!(player.app.request, None);
    player.steps("operator type:42 enter").click("Set-up").sees("Title: Fete").steps("esc");
    assert_eq!(player.steps("quit").app.request, Some(HostRequest::Quit));
    assert!(!fs::read_to_string(folder.path().join("fete.toml")).unwrap().contains("42"));

    let mut next_time = start.at(Entrance::Menu);
    next_time.steps("set-up-stall").sees("Title: Fete");
    next_time.steps("enter").sees("A PIN").steps("wait:0.5 enter");
    assert_eq!(next_time.title(), "Stall");
}

#[test]
fn a_typed_name_replaces_the_old_one_and_a_short_stock_is_pointed_out() {
    let mut player = Start::default().after("set-up-stall");
    player
        .click("Rules: an example")
        .click("classic: the usual games")
        .click("Prizes ")
        .steps("type:1 enter")
        .click("Prize 1: Gift 1")
        .steps("type:Ted enter")
        .sees("Prize 1: Ted ");
    player.click("Prize 1 stock").steps("type:1 enter").click("Visitors expected").steps("esc");
    assert_eq!(player.engine().workshop().draft().rules().stall.prizes[0].stock, Some(1));
    player.sees("Ted may run out: you have 1, and need ");
}
