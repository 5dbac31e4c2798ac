//! Tests designing a game in the workshop, trying it and keeping it.

use std::fs;

use ratatui::layout::Position;

use super::player::Player;
use super::start::{Start, no_files};
use crate::terminal::storage::{DiskFiles, read_rules};
use crate::wording::workshop::rules_title;

/// Returns a start whose rules files are kept in this folder.
fn with_folder(folder: &tempfile::TempDir) -> Start {
    Start {
        files: DiskFiles { kept: Some(folder.path().into()), ..no_files() },
        ..Start::default()
    }
}

/// Clicks keys of the keypad on screen, which stand in one row, four columns apart.
fn click_keypad(player: &mut Player, keys: &str) {
    for key in keys.chars() {
        let three = player.place_of(" 1   2   3");
        let one = three.x - 8;
        let index = "1234567890.".find(key).unwrap() as u16;
        player.click_at(Position::new(one + 4 * index, three.y));
    }
}

#[test]
fn a_fair_game_is_made_by_mouse_and_tried_and_never_passes_for_the_preset() {
    let mut player = Start::default().after("plinko enter wait:5 esc");
    let classic = player.progress();
    player.click("Class, fair").click("w Workshop").click("Pockets");
    click_keypad(&mut player, "3");
    player.click("OK").click("Bounces");
    click_keypad(&mut player, "2");
    player.click("OK").sees("A fair price would be 2.250").click("Price of a disc");
    click_keypad(&mut player, "2.25");
    player.sees("Pays back: 100.0%").click("OK").sees("This game is fair.");
    player.click("Try it").sees("classic (edited)").steps("enter wait:5");
    assert_eq!(player.progress().priced_plinko.staked.without_commas(), "2.25");
    player
        .steps("esc")
        .sees("Rules: classic (edited)")
        .steps("list-rules enter")
        .sees("Leave your changes behind?")
        .steps("yes");
    assert_eq!(rules_title(player.engine()), "classic");
    assert_eq!(player.progress(), classic);
}

#[test]
fn an_impossible_value_is_explained_and_loses_nothing() {
    let mut player =
        Start::default().after("workshop next-game next-game down down down enter type:1");
    player.sees("2 to 100").steps("enter").sees("► 1").steps("type:00 enter");
    assert_eq!(player.engine().workshop().draft().rules().keno.numbers(), 100);
    player.steps("esc workshop").sees("(edited)");
    assert_eq!(rules_title(player.engine()), "classic");
}

#[test]
fn values_that_depend_on_another_follow_it_and_the_workshop_says_so() {
    let start = Start { size: (60, 20), ..Start::default() };
    let mut player = start.after("workshop next-game next-game down down down enter type:6");
    player.sees("Numbers drawn will be 6").sees("Pays back").steps("enter");
    player.sees("Numbers drawn is now 6").sees("Numbers picked is now");
    player.steps("down right").sees("To fit, Numbers is now 7.");
}

#[test]
fn a_design_is_kept_offered_again_and_replaced_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let start = with_folder(&folder);
    let file = folder.path().join("mine.toml");
    let mut player = start.after("workshop down down down down right save-rules type:easy enter");
    player.sees("name of a preset").steps("esc save-rules type:mine enter").sees("Saved as");
    fs::write(&file, fs::read_to_string(&file).unwrap() + "# Mind the gap\n").unwrap();

    let mut player = start.after("workshop list-rules");
    player
        .click("mine.toml")
        .sees("Rules: mine")
        .steps("down down down down right save-rules enter")
        .sees("Replace the rules")
        .steps("no");
    let price = || read_rules(&file).unwrap().rules.plinko.price().without_commas();
    assert_eq!(price(), "1");
    player.steps("save-rules enter yes");
    assert_eq!(price(), "2");
    assert!(fs::read_to_string(&file).unwrap().contains("# Mind the gap"));
}

#[test]
fn a_broken_file_and_a_failed_save_are_told_and_a_file_never_passes_for_a_preset() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.toml"), "plinko.bounces = 99").unwrap();
    fs::write(folder.path().join("classic.toml"), "plinko.bounces = 4").unwrap();
    let mut player = with_folder(&folder).after("workshop list-rules");
    player
        .click("bad.toml")
        .sees("line 1")
        .steps("list-rules")
        .click("classic.toml")
        .steps("esc")
        .sees("classic (file)");
    Start::default()
        .after("workshop down down down down right save-rules type:x enter")
        .sees("Cannot save these rules")
        .sees("(edited)");
}

#[test]
fn choosing_a_doubtful_file_shows_its_warning() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pays.toml"), "plinko.values = [5,6, 2,1, 1,1]").unwrap();
    let mut player = with_folder(&folder).after("workshop list-rules");
    player.click("pays.toml").sees("5,6 is read as two values").sees("Rules: pays");
}
