//! The save, and all that can go wrong with it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::home::{Home, assert_in_order};

const SLOTS: &str = "slots --save save.json";
const FORMAT_1: &str = include_str!("../fixtures/save-1.json");

#[test]
fn progress_is_kept_in_the_data_folder_apart_for_each_set_of_rules() {
    let home = Home::new();
    home.write("classic.toml", "");
    let played =
        |rules: &str| home.play(&format!("--rules {rules}"), "r").contains("Slots        7");
    home.play("slots", "2;7");
    assert_eq!(["classic", "casino", "classic.toml"].map(played), [true, false, false]);
}

#[test]
fn a_seed_or_no_save_leaves_the_save_alone() {
    let home = Home::new();
    home.play("slots --no-save", "1");
    home.play("slots --seed 1", "1");
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
    home.write("save.json", FORMAT_1);
    assert!(home.play("slots --save save.json --seed 1", "4;1").contains("You have 100 credits."));
    assert_eq!(home.read("save.json"), FORMAT_1);
}

#[test]
fn a_save_of_the_first_format_opens_whole() {
    let home = Home::new();
    home.write("save.json", FORMAT_1);
    assert_in_order(
        &home.play("--save save.json", "r"),
        &["You have 116 credits and 1,926 points.", "1 refill added 100 credits."],
    );
    assert!(home.play("stall --save save.json --rules prizes", "2").contains("1. ADA, "));
    home.play("slots --save save.json --rules casino", "1");
    let mut rewritten: Value = serde_json::from_str(&home.read("save.json")).unwrap();
    rewritten["settings"].as_object_mut().unwrap().remove("graphics").unwrap();
    rewritten["presets"].as_object_mut().unwrap().remove("casino").unwrap();
    assert_eq!(rewritten, serde_json::from_str::<Value>(FORMAT_1).unwrap());
}

#[test]
fn a_save_from_before_a_game_or_a_setting_existed_still_opens() {
    let (home, mut older) = (Home::new(), serde_json::from_str::<Value>(FORMAT_1).unwrap());
    older["presets"]["classic"].as_object_mut().unwrap().remove("keno").unwrap();
    older["settings"].as_object_mut().unwrap().remove("shortcuts").unwrap();
    home.write("save.json", older.to_string());
    assert!(home.play(SLOTS, "4").contains("You have 116 credits."));
}

#[test]
fn a_damaged_save_is_moved_aside_whole_and_never_over_an_earlier_one() {
    let home = Home::new();
    let (huge, with_codes) =
        (format!("[{}0]", "0,".repeat(5 << 20)), FORMAT_1.replace("ADA", "\\u001b[m"));
    for (copy, damaged) in
        (1..).zip(["", &FORMAT_1[..300], "{\"format\": 1}", "\0\0\0", &huge, &with_codes])
    {
        home.write("save.json", damaged);
        let aside = if copy == 1 {
            "save.json.damaged".into()
        } else {
            format!("save.json.damaged-{copy}")
        };
        assert_in_order(&home.play(SLOTS, "4;1"), &["damaged", &aside, "You have 100 credits."]);
        assert!(home.read(&aside) == damaged);
        assert_eq!(home.saved()["slots"]["rounds"], 1);
    }
}

#[test]
fn a_newer_save_is_left_alone() {
    let (home, newer) = (Home::new(), "{\"format\": 2, \"purse\": \"of gold\"}");
    home.write("save.json", newer);
    assert_in_order(&home.play(SLOTS, "1"), &["newer Funfair", "Playing unsaved.", "You have"]);
    assert_eq!(home.read("save.json"), newer);
}

#[test]
fn a_save_that_cannot_be_written_stays_whole_and_play_goes_on() {
    let blocked_draft = |home: &Home| fs::create_dir(home.path("save.json.new")).unwrap();
    let read_only = |home: &Home| {
        let mut permissions = fs::metadata(home.path("save.json")).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(home.path("save.json"), permissions).unwrap();
    };
    for obstruct in [blocked_draft, read_only] {
        let home = Home::new();
        home.write("save.json", FORMAT_1);
        obstruct(&home);
        let out = home.play(SLOTS, "1;1;1");
        assert_eq!(
            (out.matches("Cannot write the save").count(), out.matches("You have").count()),
            (1, 3)
        );
        assert_eq!(home.read("save.json"), FORMAT_1);
    }
}

#[test]
fn a_place_that_cannot_hold_a_save_is_not_touched() {
    let home = Home::new();
    home.write("file", "mine");
    for place in [".", "file/save.json"] {
        assert_in_order(
            &home.play(&format!("slots --save {place}"), "1"),
            &["Playing unsaved.", "You have"],
        );
    }
    assert_eq!(
        (home.read("file").as_str(), fs::read_dir(home.path("")).unwrap().count()),
        ("mine", 1)
    );
}

#[cfg(unix)]
#[test]
fn with_no_home_folder_play_goes_on_unsaved() {
    let home = Home::new();
    home.write("file", "");
    for nowhere in [home.path("file/home"), "not/a/full/path".into()] {
        let mut command = home.funfair("slots");
        command.env("HOME", nowhere);
        assert_in_order(&crate::home::run(command, "1\n").out, &["Playing unsaved.", "You have"]);
    }
}

#[test]
fn a_second_window_plays_unsaved() {
    let home = Home::new();
    let mut first =
        home.funfair(SLOTS).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut out = BufReader::new(first.stdout.take().unwrap());
    out.read_line(&mut String::new()).unwrap();
    assert!(home.play(SLOTS, "2;5").contains("in use by another window"));
    first.stdin.take().unwrap().write_all(b"1\n").unwrap();
    assert!(first.wait().unwrap().success());
    assert_eq!(home.saved()["slots"]["rounds"], 1);
}

#[test]
fn killed_at_any_moment_the_save_is_whole_and_holds_every_round_that_was_shown() {
    let (home, mut shown) = (Home::new(), 0);
    for kill in 0..40 {
        let mut child =
            home.funfair(SLOTS).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all("1\n".repeat(500).as_bytes()).unwrap();
        // It plays on while we read, so the kill falls at no particular point of a write.
        let mut results = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok)
            .filter(|line| line.contains("You have"));
        shown += results.by_ref().take(1 + kill * 7 % 11).count() as u64;
        child.kill().and_then(|()| child.wait()).unwrap();
        shown += results.count() as u64;
        let (saved, figure) = (home.saved(), |value: &Value| value.as_u64().unwrap());
        assert!(figure(&saved["slots"]["rounds"]) >= shown);
        assert_eq!(
            figure(&saved["purse"]["credits"]),
            100 + figure(&saved["slots"]["won"]) - figure(&saved["slots"]["staked"])
        );
    }
    assert!(!home.path("save.json.damaged").exists());
}

#[test]
fn the_records_reset_only_after_a_yes() {
    let home = Home::new();
    home.play("--save save.json", "2;1;5;r;2;n");
    assert_eq!(home.saved()["slots"]["rounds"], 1);
    home.play("--save save.json", "r;2;y");
    assert_eq!(home.saved()["slots"]["rounds"], 0);
}
