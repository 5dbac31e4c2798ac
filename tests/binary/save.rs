//! Tests the save, and all that can go wrong with it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value;

use crate::home::{Home, assert_in_order};

const SLOTS: &str = "slots --save save.json";
const FORMAT_1: &str = include_str!("../fixtures/save-1.json");
const FORMAT_2: &str = include_str!("../fixtures/save-2.json");

#[test]
fn progress_is_kept_in_the_data_folder_apart_for_each_set_of_rules() {
    let home = Home::new();
    home.write("classic.toml", "");
    let played =
        |rules: &str| home.play(&format!("--rules {rules}"), "r").contains("Slots        7");
    home.play("slots", "2;7");
    assert!(played("classic"));
    assert!(!played("casino"));
    assert!(!played("classic.toml"));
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

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Checks that `whole` has every field of `part`, with the same value.
#[track_caller]
fn assert_within(part: &Value, whole: &Value) {
    match part {
        Value::Object(fields) => {
            for (key, field) in fields {
                assert_within(field, &whole[key]);
            }
        }
        _ => assert_eq!(part, whole),
    }
}

/// A line-by-line game that keeps running while the test does other things.
pub struct Window {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Window {
    pub fn open(home: &Home, arguments: &str) -> Self {
        let mut child =
            home.funfair(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        let mut window = Self { child, out };
        window.play("", "Welcome");
        window
    }

    /// Gives some answers, and returns all that the game says up to the first line with these
    /// words.
    pub fn play(&mut self, answers: &str, words: &str) -> String {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(answers.replace(';', "\n").as_bytes()).unwrap();
        let mut said = String::new();
        while !said.contains(words) {
            let length = self.out.read_line(&mut said).unwrap();
            assert!(length > 0, "no {words:?} in\n{said}");
        }
        said
    }

    pub fn kill(mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    pub fn close(self) {
        self.finish("");
    }

    /// Gives the last answers, checks that the game then ends well, and returns all that it said.
    pub fn finish(mut self, answers: &str) -> String {
        self.play(answers, "");
        drop(self.child.stdin.take());
        let said = std::io::read_to_string(&mut self.out).unwrap();
        assert!(self.child.wait().unwrap().success());
        said
    }
}

/// Checks that the purse agrees with what Slots has taken and paid, and with the refills.
#[track_caller]
fn assert_adds_up(progress: &Value) {
    let figure = |pointer| progress.pointer(pointer).unwrap().as_u64().unwrap();
    assert_eq!(
        figure("/purse/credits") + figure("/slots/staked"),
        100 + figure("/slots/won") + figure("/purse/refilled")
    );
}

#[test]
fn a_save_of_each_format_opens_whole() {
    for save in [FORMAT_1, FORMAT_2] {
        let home = Home::new();
        home.write("save.json", save);
        let out = home.play("--save save.json", "r");
        assert_in_order(
            &out,
            &["You have 116 credits and 1,926 points.", "1 refill added 100 credits."],
        );
        assert!(!out.contains("save"), "{out}");
        assert!(home.play("stall --save save.json --rules prizes", "2").contains("1. ADA, "));
        home.play("slots --save save.json --rules casino", "1");
        let mut before = json(save);
        before["format"] = 2.into();
        assert_within(&before, &json(&home.read("save.json")));
    }
}

#[test]
fn one_bad_field_costs_only_itself_and_is_named() {
    for (good, bad, name, credits) in [
        ("\"day\"", "\"Day\"", "settings.theme", "116"),
        ("\"won\": 1926", "\"won\": -1", "presets.classic.plinko.won", "116"),
        ("\"credits\": 116", "\"credits\": \"lots\"", "presets.classic.purse.credits", "100"),
    ] {
        let home = Home::new();
        home.write("save.json", FORMAT_1.replace(good, bad));
        assert_in_order(&home.play(SLOTS, "4;1"), &[name, &format!("You have {credits} credits.")]);
        assert_eq!(home.saved()["slots"]["rounds"], 21);
        assert_eq!(home.saved()["plinko"]["rounds"], 1000);
        assert!(!home.play(SLOTS, "").contains("save"));
    }
    let home = Home::new();
    home.write("save.json", FORMAT_1.replace("ADA", "\\u001b[m"));
    assert_in_order(
        &home.play("stall --save save.json --rules prizes", "3"),
        &["stall.scores.1", "1 visitor dropped 3"],
    );
}

#[test]
fn fields_that_this_release_does_not_know_are_kept() {
    let home = Home::new();
    let mut save = json(FORMAT_2);
    let places = [
        "",
        "/settings",
        "/presets/prizes",
        "/presets/prizes/stall/prizes/Badge",
        "/presets/prizes/stall/scores/0",
    ];
    for place in places {
        save.pointer_mut(place).unwrap()["later"] = place.into();
    }
    home.write("save.json", save.to_string());
    home.play("stall --save save.json --rules prizes --discs 1", "1;4;z");
    let save = json(&home.read("save.json"));
    assert_eq!(save["presets"]["prizes"]["stall"]["discs"], 4);
    for place in places {
        assert_eq!(save.pointer(place).unwrap()["later"], place);
    }
}

#[test]
fn what_was_never_a_save_is_left_alone() {
    for (name, text) in [
        ("mine.toml", "[slots]\nprice = 2"),
        ("mine.toml", ""),
        ("package.json", "{\"name\": \"mine\"}"),
        ("package.json", "{\"scripts\": {\"format\": \"tidy\"}}"),
        ("other.json", "{\"format\": 1, \"title\": \"other\"}"),
        ("notes", "Buy teddies"),
    ] {
        let home = Home::new();
        home.write(name, text);
        assert_in_order(
            &home.play(&format!("slots --save {name}"), "1"),
            &["is not a save", "--rules", "You have"],
        );
        assert_eq!(home.read(name), text);
        assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
    }
}

#[test]
fn new_starting_credits_say_that_the_saved_purse_stands_until_it_is_reset() {
    let home = Home::new();
    home.write("save.json", FORMAT_1);
    let with_start = |credits: u64, answers| {
        home.write("mine.toml", format!("name = \"Year 7 fair\"\nstarting_credits = {credits}"));
        home.play("--save save.json --rules mine.toml", answers)
    };
    assert!(!with_start(50, "").contains("purse"));
    assert_in_order(
        &with_start(500, "r;2;y"),
        &["start with 500 credits, but the saved purse of 48 stands", "reset"],
    );
    assert!(!with_start(500, "").contains("purse"));
    assert!(with_start(500, "r").contains("You have 500 credits"));
}

#[test]
fn windows_on_different_names_all_save_at_once() {
    let home = Home::new();
    let play = |rules| {
        home.play(
            &format!("stall --save save.json --rules {rules} --discs 99"),
            &format!("1;{}abc", "4;".repeat(99)),
        )
    };
    let names = ["classic", "prizes", "gameshow"];
    std::thread::scope(|scope| {
        for name in names {
            scope.spawn(move || assert!(!play(name).contains("unsaved")));
        }
    });
    let save = json(&home.read("save.json"));
    assert_eq!(names.map(|name| &save["presets"][name]["stall"]["discs"]), [99; 3]);
}

#[test]
fn a_second_window_on_one_name_saves_once_it_can_and_neither_loses_anything() {
    let home = Home::new();
    let mut menu = Window::open(&home, SLOTS);
    let mut stall = Window::open(&home, "stall --save save.json --discs 30");
    let turn = |initials| format!("1;{}{initials};", "4;".repeat(30));
    assert!(stall.play(&turn("one"), "ONE,").contains("in use by another window"));
    menu.play("2;7;", "7 rounds cost");
    assert_eq!(home.saved()["stall"]["discs"], 0);
    menu.close();
    stall.play(&turn("two"), "TWO,");
    let saved = home.saved();
    assert_eq!(saved["slots"]["rounds"], 7);
    assert_eq!(saved["stall"]["discs"], 60);
    assert_eq!(saved["stall"]["scores"].as_array().unwrap().len(), 2);
    assert_adds_up(&saved);
    stall.close();
}

#[cfg(unix)]
#[test]
fn a_save_that_was_made_again_after_its_folder_was_removed_is_not_overwritten() {
    let home = Home::new();
    let arguments = "slots --save folder/save.json";
    let rounds =
        || json(&home.read("folder/save.json"))["presets"]["classic"]["slots"]["rounds"].clone();
    let mut first = Window::open(&home, arguments);
    first.play("2;3;", "3 rounds cost");
    fs::remove_dir_all(home.path("folder")).unwrap();
    let mut second = Window::open(&home, arguments);
    second.play("2;20;", "20 rounds cost");
    first.play("1;", "in use by another window");
    assert_eq!(rounds(), 20);
    second.close();
    first.close();
    assert_eq!(rounds(), 21);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_followed_and_a_pipe_or_a_size_limit_gets_a_notice() {
    let home = Home::new();
    std::os::unix::fs::symlink("real/save.json", home.path("save.json")).unwrap();
    home.play(SLOTS, "1");
    assert!(home.path("save.json").is_symlink());
    assert_eq!(home.saved()["slots"]["rounds"], 1);
    for obstacle in
        ["mkfifo save.json.lock", "mkfifo save.json.new", "mkfifo save.json.locks", "ulimit -f 0"]
    {
        let home = Home::new();
        let mut shell = home.command("/bin/sh");
        shell.args(["-c", &format!("{obstacle}; exec \"$0\" {SLOTS}"), crate::home::FUNFAIR]);
        let ran = crate::home::run(shell, "1\n4\n");
        assert_in_order(&ran.out, &["Cannot write the save", "You have"]);
        assert_eq!(ran.status, Some(0), "{obstacle}");
    }
}

#[test]
fn a_save_from_before_a_game_or_a_setting_existed_still_opens() {
    let home = Home::new();
    let mut older = json(FORMAT_1);
    older["presets"]["classic"].as_object_mut().unwrap().remove("keno").unwrap();
    older["settings"].as_object_mut().unwrap().remove("shortcuts").unwrap();
    home.write("save.json", older.to_string());
    assert!(home.play(SLOTS, "4").contains("You have 116 credits."));
}

#[test]
fn a_damaged_save_is_moved_aside_whole_and_never_over_an_earlier_one() {
    let home = Home::new();
    let huge = format!("[{}0]", "0,".repeat(5 << 20));
    for (copy, damaged) in (1..).zip(["", &FORMAT_1[..300], "{\"format\": 0}", "\0\0\0", &huge]) {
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
    let home = Home::new();
    let newer = "{\"format\": 3, \"purse\": \"of gold\"}";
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
        assert_eq!(out.matches("Cannot write the save").count(), 1);
        assert_eq!(out.matches("You have").count(), 3);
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
    assert_eq!(home.read("file"), "mine");
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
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
    let mut first = Window::open(&home, SLOTS);
    assert!(home.play(SLOTS, "2;5").contains("in use by another window"));
    first.play("1;", "You have");
    first.close();
    assert_eq!(home.saved()["slots"]["rounds"], 1);
}

#[test]
fn killed_at_any_moment_the_save_is_whole_and_holds_every_round_that_was_shown() {
    let home = Home::new();
    let mut shown = 0;
    // `KILLS=1000 cargo test killed` tries it at length.
    let kills = std::env::var("KILLS").map_or(40, |kills| kills.parse().unwrap());
    for kill in 0..kills {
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
        for _ in 0..kill * 7919 % 100_000 {
            std::hint::spin_loop();
        }
        child.kill().unwrap();
        child.wait().unwrap();
        shown += results.count() as u64;
        let saved = home.saved();
        assert!(saved["slots"]["rounds"].as_u64().unwrap() >= shown);
        assert_adds_up(&saved);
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

#[test]
fn a_saved_tour_and_a_stalls_receipts_open_whole() {
    let home = Home::new();
    home.write("save.json", FORMAT_2);
    home.write("fete.toml", include_str!("../fixtures/fete.toml"));
    assert!(home.play("tour --save save.json", "").contains("with 3 discs left."));
    assert_in_order(
        &home.play("stall --save save.json --rules fete.toml", "3;turns"),
        &["Takings 0.50.", "Turn 2: ", "Void.", "Turn 1: "],
    );
}
