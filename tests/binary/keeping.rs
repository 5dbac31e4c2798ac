//! Tests that nothing is lost to a second window, a restart or a flaw in the save.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, assert_in_order};
use crate::save::Window;

const MENU: &str = "--save save.json";
const STALL: &str = "stall --save save.json --rules fair.toml";
const FAIR: &str = "plinko.values = [0, 0]
stall = { discs = 1, price = 1, prizes = [{ label = 'Teddy', from = 0, stock = 50 }] }";
const REFUSED: &str = "Another window is saving.";

/// Returns a home in which one turn has been played at a stall.
fn after_a_turn() -> Home {
    let home = Home::new();
    home.write("fair.toml", FAIR);
    home.play(STALL, "1;0");
    home
}

fn save(home: &Home) -> Value {
    serde_json::from_str(&home.read("save.json")).unwrap()
}

fn day(home: &Home) -> Value {
    save(home)["files"]["fair"]["stall"].clone()
}

#[test]
fn a_window_that_is_not_saving_cannot_reset_void_or_restock() {
    let home = after_a_turn();
    let mut first = Window::open(&home, STALL);
    let mut second = Window::open(&home, STALL);
    for answers in ["3;3;", "3;void;", "3;restock;1;"] {
        second.play(answers, REFUSED);
    }
    first.play(&"1;0;".repeat(5), "Turn 6: ");
    first.close();
    second.close();
    assert_eq!(day(&home)["visitors"], 6);
    assert_eq!(day(&home)["takings"], 6);
}

#[test]
fn a_window_that_is_not_saving_cannot_remove_a_name_or_reset_the_records() {
    let home = Home::new();
    home.play("stall --save save.json --discs 30", &format!("1;{}ada", "4;".repeat(30)));
    let first = Window::open(&home, MENU);
    assert!(home.play("stall --save save.json", "3;2;1").contains(REFUSED));
    assert!(home.play(MENU, "r;2").contains(REFUSED));
    first.close();
    assert_eq!(home.saved()["stall"]["scores"][0]["initials"], "ADA");
}

#[test]
fn a_window_that_takes_over_does_not_undo_what_it_never_saw() {
    let home = after_a_turn();
    let mut first = Window::open(&home, STALL);
    let mut second = Window::open(&home, STALL);
    first.play(&"1;0;".repeat(5), "Turn 6: ");
    first.play("3;void;1;y;", "Turn 1 is void.");
    first.close();
    second.play("3;void;1;y;", "Turn 1 is void.");
    assert_eq!(day(&home)["takings"], 5);
    assert_eq!(day(&home)["void_turns"], 1);
    second.play("3;3;y;", "that play is kept");
    second.close();
    assert_eq!(day(&home)["visitors"], 5);
    assert_eq!(day(&home)["takings"], 5);
}

#[test]
fn of_two_tour_discs_dropped_at_once_only_the_saved_one_is_shown() {
    for slots in [[0, 6], [3, 3], [1, 2]] {
        let home = Home::new();
        home.play("tour --save save.json", "3;q");
        let windows = ["classic", "easy"].map(|rules| {
            let mut window = Window::open(&home, &format!("tour --save save.json --rules {rules}"));
            window.play("", "4 discs left");
            window
        });
        let said = std::thread::scope(|scope| {
            let mut slots = slots.into_iter();
            let threads = windows.map(|window| {
                let answers = format!("{};", slots.next().unwrap());
                scope.spawn(move || window.finish(&answers))
            });
            threads.map(|thread| thread.join().unwrap())
        });
        let is_shown = said.map(|said| !said.contains("Another window has played on"));
        assert_ne!(is_shown[0], is_shown[1]);
        let shown = if is_shown[0] { slots[0] } else { slots[1] };
        assert_eq!(save(&home)["tour"]["moves"], json!([{ "drop": 3 }, { "drop": shown }]));
    }
}

#[test]
fn the_stall_that_was_last_open_is_offered_after_a_kill() {
    let home = Home::new();
    fs::create_dir(home.path("rules")).unwrap();
    for name in ["Spring", "Winter"] {
        home.write(&format!("rules/{name}.toml"), format!("name = '{name}'\nstall.price = 1"));
    }
    for name in ["Spring", "Winter"] {
        let arguments = format!("stall --save save.json --rules rules/{name}.toml");
        Window::open(&home, &arguments).kill();
        home.play("stall --save save.json", "");
        assert!(home.play(MENU, "stall").contains(&format!("Rules: {name}")));
    }
}

#[test]
fn a_stall_from_another_folder_is_offered_from_anywhere_until_it_has_gone() {
    let home = Home::new();
    home.write("Spring.toml", "stall.price = 1");
    home.play("--save save.json --rules Spring.toml", "stall;4");
    fs::create_dir(home.path("elsewhere")).unwrap();
    let mut command = home.funfair("--save ../save.json");
    command.current_dir(home.path("elsewhere"));
    assert!(crate::home::run(command, "stall\n").out.contains("Rules: Spring"));

    fs::remove_file(home.path("Spring.toml")).unwrap();
    assert_in_order(&home.play(MENU, "stall"), &["cannot be loaded", "Spring.toml"]);
}

#[test]
fn with_a_seed_or_no_save_a_stall_opens_from_the_form_and_nothing_is_written() {
    for arguments in ["--no-save", "--seed 1", "--seed 1 --save save.json"] {
        let home = Home::new();
        let out = home.play(arguments, "stall;1;5;1;1;6;Teddy;4;1;4;4;4");
        assert_in_order(&out, &["Teddy, from 11 points.", "Turn 1: "]);
        assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0, "{arguments}");
    }
}

#[test]
fn designs_with_like_names_are_two_and_each_replaces_only_itself() {
    let home = Home::new();
    let asks_to_replace =
        |name| home.play(MENU, &format!("workshop;5;{name};y")).to_lowercase().contains("replace");
    assert!(!asks_to_replace("Tom & Jo"));
    assert!(!asks_to_replace("Tom + Jo"));
    assert!(asks_to_replace("Tom + Jo"));
    assert!(home.read("rules/tom---jo.toml").contains("Tom & Jo"));
    assert!(home.read("rules/tom---jo-2.toml").contains("Tom + Jo"));
}

#[test]
fn an_impossible_move_in_a_saved_tour_is_told() {
    let home = Home::new();
    let tour = json!({ "seed": 1, "moves": [{ "drop": 3 }, { "drop": 9 }, { "drop": 3 }] });
    home.write("save.json", json!({ "format": 2, "tour": tour }).to_string());
    let notice = "Move 2 of the saved tour is impossible";
    assert_in_order(&home.play("tour --save save.json", "0"), &["4 discs left", notice]);
    assert_eq!(save(&home)["tour"]["moves"], json!([{ "drop": 3 }, { "drop": 0 }]));
    assert!(!home.play("tour --save save.json", "").contains(notice));
}

#[test]
fn one_bad_receipt_among_thousands_costs_only_itself() {
    let home = after_a_turn();
    let mut large = save(&home);
    let stall = &mut large["files"]["fair"]["stall"];
    let mut receipts = vec![stall["receipts"][0].clone(); 3000];
    for (number, receipt) in (1..).zip(&mut receipts) {
        receipt["number"] = json!(number);
    }
    receipts[1499]["points"] = "many".into();
    stall["receipts"] = receipts.clone().into();
    home.write("save.json", large.to_string());
    let out = home.play("slots --save save.json --rules fair.toml", "1");
    assert!(out.contains("files.fair.stall.receipts.1500, and only that is lost"), "{out}");
    receipts.remove(1499);
    assert!(day(&home)["receipts"] == json!(receipts));
}
