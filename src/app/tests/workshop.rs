//! Designing a game, trying it and keeping it.

use super::player::no_files;
use ratatui::layout::Position;

use super::player::{Player, Start};
use crate::terminal::storage::{DiskFiles, read_rules};
use crate::wording::workshop::rules_title;

fn with_folder(folder: &tempfile::TempDir) -> Start {
    Start {
        files: DiskFiles { kept: Some(folder.path().into()), ..no_files() },
        ..Start::default()
    }
}

#[test]
fn a_fair_game_is_made_by_mouse_and_tried_and_never_passes_for_the_preset() {
    let mut player = Start::default().scene(("", "1 enter wait:5 esc"));
    let classic = player.progress();
    let keypad = |player: &mut Player, keys: &str| {
        for key in keys.chars() {
            let first = player.place_of(" 1   2   3");
            player.click_at(Position {
                x: first.x - 8 + 4 * "1234567890.".find(key).unwrap() as u16,
                ..first
            });
        }
    };
    keypad(player.click("For a class").click("w Workshop").click("Pockets"), "3");
    keypad(player.click("OK").click("Bounces"), "2");
    keypad(player.click("OK").sees("A fair price would be 2.250").click("Price of a disc"), "2.25");
    player.sees("Pays back: 100.0%").click("OK").sees("This game is fair.");
    player.click("Try it").sees("classic (edited)").steps("enter wait:5");
    assert_eq!(player.progress().priced_plinko.staked.bare(), "2.25");
    player
        .steps("esc")
        .sees("Rules: classic (edited)")
        .steps("r enter")
        .sees("Leave your changes behind?")
        .steps("y");
    assert_eq!((rules_title(player.engine()), player.progress()), ("classic".into(), classic));
}

#[test]
fn an_impossible_value_is_explained_and_loses_nothing() {
    let mut player = Start::default().scene(("", "w g g down down down enter 1 0"));
    player
        .sees("20 draws is more than the 10 numbers")
        .steps("enter")
        .sees("► 10")
        .steps("0 enter");
    assert_eq!(player.engine().workshop().draft().rules().keno.numbers(), 100);
    assert_eq!(rules_title(player.steps("esc w").sees("(edited)").engine()), "classic");
}

#[test]
fn a_design_is_kept_offered_again_and_replaced_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let (start, file) = (with_folder(&folder), folder.path().join("mine.toml"));
    let mut player = start.scene(("", "w down down down down right ctrl-s e a s y enter"));
    player.sees("name of a preset").steps("esc ctrl-s m i n e enter").sees("Saved as");
    std::fs::write(&file, std::fs::read_to_string(&file).unwrap() + "# Mind the gap\n").unwrap();

    let mut player = start.scene(("", "w r"));
    player
        .click("mine.toml")
        .sees("Rules: mine")
        .steps("down down down down right ctrl-s enter")
        .sees("Replace the rules")
        .steps("n");
    let price = || read_rules(&file).unwrap().rules.plinko.price().bare();
    assert_eq!(price(), "1");
    player.steps("ctrl-s enter y");
    assert!(price() == "2" && std::fs::read_to_string(&file).unwrap().contains("# Mind the gap"));
}

#[test]
fn a_broken_file_and_a_failed_save_are_told_and_a_file_never_passes_for_a_preset() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bad.toml"), "plinko.bounces = 99").unwrap();
    std::fs::write(folder.path().join("classic.toml"), "plinko.bounces = 4").unwrap();
    let mut player = with_folder(&folder).scene(("", "w r"));
    player
        .click("bad.toml")
        .sees("line 1")
        .steps("r")
        .click("classic.toml")
        .steps("esc")
        .sees("classic (file)");
    Start::default()
        .scene(("", "w down down down down right ctrl-s x enter"))
        .sees("Cannot save these rules")
        .sees("(edited)");
}
