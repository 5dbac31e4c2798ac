//! Tests the workshop line by line, on a terminal and through a pipe.

use crate::home::Home;
use crate::terminal::{Terminal, command};

const QUESTION: &str = "Quit, and lose them? y or n:";

/// Gives an answer, and waits for the prompt that follows it.
fn answer(terminal: &mut Terminal, text: &str, prompt: &str) {
    let times_before = terminal.times_sent(prompt);
    terminal.send(format!("{text}\r")).until(|now| now.times_sent(prompt) > times_before);
}

#[test]
fn on_a_terminal_each_way_of_quitting_asks_about_changes() {
    const MENU: &str = "Change a value";
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, "workshop --plain --seed 1"));
    terminal.sees(MENU);
    answer(&mut terminal, "1", "Which value");
    answer(&mut terminal, "1", "Price of a disc (");
    answer(&mut terminal, "2", MENU);
    answer(&mut terminal, "6", QUESTION);
    answer(&mut terminal, "n", "(edited)");
    answer(&mut terminal, "q", QUESTION);
    answer(&mut terminal, "n", "Choose");
    answer(&mut terminal, "quit", QUESTION);
    assert!(terminal.send("y\r").exit_status().success());
}

#[test]
fn a_pipe_quits_at_once() {
    for way_out in ["q", "6"] {
        let said = Home::new().play("workshop --seed 1", &format!("1;1;2;{way_out}"));
        assert!(said.contains("(edited)"), "{said}");
        assert!(!said.contains(QUESTION), "{said}");
    }
}

#[test]
fn values_that_depend_on_another_follow_it_and_are_told() {
    let said = Home::new().play("workshop --seed 1", "2;3;1;1;6;q");
    assert!(said.contains("Numbers drawn is now 6 and Numbers picked is now 6."), "{said}");
}
