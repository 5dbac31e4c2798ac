//! Tests how an organiser sets up a stall from what they have.

use std::fs;

use super::player::Player;
use super::start::{Start, no_files};
use crate::app::HostRequest;
use crate::app::screen::Screen;
use crate::engine::Entrance;
use crate::model::rules::Rules;
use crate::model::stall::StallRules;
use crate::model::tests::fete;
use crate::store::memory::MemoryStorage;
use crate::terminal::storage::DiskFiles;

fn draft(player: &Player) -> StallRules {
    player.engine().workshop().draft().rules().stall.clone()
}

#[test]
fn the_form_opens_on_an_example_that_works_and_leaves_no_trace() {
    let mut player = Start::default().after("set-up-stall");
    player.sees("Rules: an example").sees("The day's profit").sees("Enter opens the stall");
    let example = draft(&player);
    player.steps("make-stock-last wait:5").sees("Each stock lasts");
    assert_eq!(draft(&player), example);

    let mut player = Start::default().after("set-up-stall esc");
    assert_eq!(*player.engine().workshop().draft().rules(), Rules::default());
    assert_eq!(player.steps("set-up-stall quit").app.request, Some(HostRequest::Quit));
}

#[test]
fn one_button_makes_five_teddies_last_or_says_what_to_buy() {
    let mut player = Start { rules: fete(), ..Start::default() }.after("set-up-stall");
    player.click("Visitors expected").steps("type:300 enter").sees("Giant teddy may run out");
    player.click("Make my stock last").steps("wait:5").sees("A turn now has 4 discs.");
    let fitted = draft(&player);
    assert_eq!(fitted.discs, 4);

    player.click("Visitors expected").steps("type:50000 enter make-stock-last wait:30");
    player.sees("The stock cannot last. Buy ");
    assert_eq!(draft(&player).prizes, fitted.prizes);
    assert_eq!(draft(&player).discs, 4);
}

#[test]
fn the_form_warns_of_a_prize_that_cannot_be_won() {
    let mut player = Start::default().after("set-up-stall");
    player.click("Prize 1 needs").steps("type:16 enter");
    player.sees("Teddy cannot be won: it needs 16, and the best total is 15.");
}

#[test]
fn all_that_was_entered_survives_the_open_stall_and_fewer_prizes() {
    let mut player = Start::default().after("set-up-stall");
    player.click("Currency").steps("type:kr enter").click("One button");
    player.click("Visitors expected").steps("type:300 enter");
    let entered = draft(&player);
    player.click("Prizes  ").steps("type:1 enter open-stall type:42 enter");
    player.steps("operator type:42 enter").click("Set-up");
    player.click("Prizes  ").steps("type:3 enter");
    assert_eq!(draft(&player), entered);

    player.steps("open-stall wait:1 enter");
    let Screen::Stall(stall) = &player.app.screen else { panic!("the stall has not opened") };
    assert!(stall.view.settings.one_button);
    assert_eq!(stall.view.settings.pin.as_deref(), Some("42"));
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
