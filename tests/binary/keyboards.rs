//! Tests the keys that other terminals and layouts send, and those that rescue a spoilt window.

use crate::home::Home;
use crate::terminal::{Terminal, command, contains};

#[test]
fn space_held_in_vs_code_places_at_most_two_bets() {
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, "slots --speed instant --save save.json"));
    terminal.answers.push(("\x1b[?u", "\x1b[?0u"));
    terminal.until(|terminal| contains(&terminal.output, "\x1b[>31u"));
    terminal.send("\x1b[32;;32u".repeat(46) + "\x1b[32;1:3uq").ends_cleanly();
    assert!(matches!(home.saved()["slots"]["rounds"].as_u64(), Some(1..=2)));
}

#[test]
fn q_and_ctrl_c_quit_on_a_russian_layout() {
    for bytes in ["й", "\x1b[1081::113;u", "\x1b[1089;5u", "\x1b[1089::99;5u"] {
        assert!(Terminal::open(&Home::new(), "slots").send(bytes).ends_cleanly().success());
    }
}

#[test]
fn a_text_box_gets_all_that_is_typed_under_the_repeat_guard() {
    Terminal::open(&Home::new(), "slots --repeat-guard 500")
        .send("n天天\x1b[111;3;248u\x1b[0;;26085:26412u\x1b[1081::113;;1081u")
        .sees("► 天天ø日本й");
}

#[test]
fn ctrl_l_wipes_stray_text() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "keno");
    let before = terminal.sees("Still to pick").text();
    terminal.print("\x1b[9;9HStray text").sees("Stray text");
    terminal.send("\x0c").until(|terminal| terminal.text() == before);
}

#[test]
fn a_small_window_goes_on_line_by_line_in_the_same_place_and_that_is_not_remembered() {
    for (place, first_words) in [("slots", "Choose, 1 to 5:"), ("stall", "Choose, 1 to")] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, &format!("{place} --save save.json"));
        terminal.resize(50, 16).sees("press L").send("l").sees(first_words);
        assert!(!terminal.text().contains("Games"));
        assert!(terminal.has_its_modes_back());
        assert!(terminal.send("q\r").ends_cleanly().success());
        Terminal::open(&home, "--save save.json").sees("Three games");
    }
}
