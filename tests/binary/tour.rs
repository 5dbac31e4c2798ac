//! Tests the Tour line by line, and its place in the save.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::home::{Home, assert_in_order};

fn saved_tour(home: &Home) -> Value {
    let save: Value = serde_json::from_str(&home.read("save.json")).unwrap();
    save["tour"].clone()
}

/// Returns the line of a transcript that says how the tour ended.
fn ending(text: &str) -> &str {
    text.lines()
        .find(|line| line.starts_with("Tour over at") || line.starts_with("Tour complete"))
        .unwrap()
}

#[test]
fn enter_alone_plays_a_whole_tour_and_then_leaves() {
    for mode in ["--plain", "--screen-reader"] {
        let home = Home::new();
        let text = home.play(&format!("tour --seed 3 --save save.json {mode}"), &";".repeat(200));
        assert_in_order(
            &text,
            &[
                "Stop 1 of 8: score 12 with 5 discs.",
                "Chance to pass: 99%.",
                "Passed with 37.",
                "Stop 2 of 8",
                ending(&text),
                "--seed 3",
            ],
        );
        assert_eq!(text.matches("Chance to pass: ").count(), text.matches(" of 8: score ").count());
        assert!(text.trim_end().ends_with("Enter to leave:"));
        assert!(!home.path("save.json").exists());
    }
}

#[test]
fn a_tour_resumes_where_it_was_left_and_its_seed_plays_it_again() {
    let home = Home::new();
    let start = home.play("tour --save save.json", "c;9;;;;q");
    let seed = saved_tour(&home)["seed"].to_string();
    assert!(!start.contains(&seed));
    assert_in_order(&start, &["Chance to pass: ", "Choose a slot from 0 to 6."]);
    let rest = home.play("tour --rules casino --save save.json", &";".repeat(200));
    assert_in_order(&rest, &["Stop 1 of 8", "with 2 discs left.", &format!("--seed {seed}")]);
    let replayed = home.play(&format!("tour --seed {seed}"), &";".repeat(200));
    assert_eq!(ending(&rest), ending(&replayed));
    let best = saved_tour(&home)["best"].to_string();
    // The seed is random, and a score of 1,000 or more is written with a comma.
    let without_commas = ending(&rest).replace(',', "");
    assert!(without_commas.contains(&format!("with {best} point")), "{without_commas}");
    home.play("tour --save save.json", ";q");
    assert_ne!(saved_tour(&home)["seed"].to_string(), seed);
    assert_eq!(saved_tour(&home)["best"].to_string(), best);
}

#[test]
fn a_second_window_cannot_drop_a_disc_again() {
    let home = Home::new();
    home.play("tour --save save.json", "3;q");
    let mut waiting = home
        .funfair("tour --rules easy --save save.json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(waiting.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("4 discs left")));
    home.play("tour --save save.json", "0;q");
    waiting.stdin.take().unwrap().write_all(b"6\n").unwrap();
    assert!(lines.collect::<String>().contains("Another window has played on"));
    waiting.wait().unwrap();
    assert_eq!(saved_tour(&home)["moves"], json!([{ "drop": 3 }, { "drop": 0 }]));
}

#[test]
fn enter_alone_plays_each_later_route_and_the_line_for_sharing_names_it() {
    for route in [2, 3] {
        let text = Home::new().play(&format!("tour --seed 3 --route {route}"), &";".repeat(200));
        let sharing = format!("--seed 3 --route {route}");
        assert_in_order(&text, &["after each disc.", "Choose a peg", ending(&text), &sharing]);
        assert_eq!(text.matches("Chance to pass: ").count(), text.matches(" of 8: score ").count());
    }
}

#[test]
fn words_spend_tokens_explain_pegs_and_give_up() {
    let answers = "buy pegs;;;;;;crow;buy pegs;buy sockets;buy pegs;buy pegs;give up;n;give up;y";
    assert_in_order(
        &Home::new().play("tour --seed 3", answers),
        &[
            "Tokens are spent while you choose a peg.",
            "That reaches the target!",
            "You have 6 tokens.",
            "Crow: steals the points so far.",
            "Here are other pegs.",
            "Here are other sockets.",
            "Other pegs cost 2 tokens, and you have 1.",
            "Tour over at stop 2, with 37 points.",
            "Route 2 is open.",
        ],
    );
}

#[test]
fn a_saved_best_opens_route_2_which_resumes_and_is_recorded() {
    let home = Home::new();
    home.write("save.json", json!({ "format": 2, "tour": { "best": 163 } }).to_string());
    let start = home.play("tour --save save.json", "route 3;route 9;route 2;;;;q");
    assert_in_order(&start, &["Route 3 opens when", "from 1 to 3", ", route 2."]);
    let rest = home.play("tour --save save.json", "give up;y");
    assert_in_order(&rest, &[", route 2.", "with 4 discs left.", "--route 2"]);
    let records = home.play("--save save.json --screen-reader", "r");
    assert_in_order(&records, &["Route 1: best 163.", "Route 2: ended at stop 1"]);
}
