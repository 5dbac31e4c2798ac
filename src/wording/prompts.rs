//! The questions of line-by-line play.

use std::fmt::Display;

use super::figures::{self, count, series};
use super::refusals::{range, runs};
use crate::model::amount::Amount;
use crate::model::limit::Limit;

pub const WELCOME: &str = "Welcome to Funfair.";
pub const COMMANDS: &str = "At any prompt: h for help, o for odds, b to go back, q to quit.";
pub const TRIALS_COMMAND: &str = "In a game, t gives free trials.";
pub const MORE_COMMANDS: &str = "v switches the sound, and v 1 to v 10 set its volume. \
At the list of games, l remembers screen reader mode, and f goes to the full screen.";
pub const LESSON_COMMANDS: &str = "\
    x hides or reveals the theory. In a game, t gives free trials, g marks a guess, w shows the \
    working, and c plays a crowd. add takes counts of your own, and sum 5 studies the total of \
    five rounds.";
pub const THEORY_COMMAND: &str = "x hides or reveals the theory.";
pub const WHICH_RANGE: &str =
    "First and last outcome, or a bound such as at least 3, or Enter for none: ";
pub const AGAIN: &str = "Enter alone plays the same again.";
pub const NO_FULL_SCREEN: &str =
    "There can be no full screen here. It is remembered for a terminal that has one.";
pub const SCREEN_READER_REMEMBERED: &str = "Screen reader mode is on, and remembered.";
pub const CHOOSE: &str = "Choose";
pub const GAMES: &str = "Games";
pub const LINE_TOO_LONG: &str = "That line is too long.";
pub const LINE_NOT_TEXT: &str = "That line is not UTF-8 text.";
pub const NO_TRIALS: &str = "There are no free trials here.";
pub const CHOOSE_A_GAME: &str = "Choose a game first.";
pub const LEFT_OUT: &str = "That is left out of this fair.";
pub const CHANCE: &str = "Chance of going right, 0 to 1: ";
pub const INITIALS: &str = "Your three initials: ";

pub fn number(question: &str, limit: Limit) -> String {
    format!("{question}, {}: ", range(limit))
}

pub fn confirm(question: &str) -> String {
    format!("{question} y or n: ")
}

/// Names the numbers of a menu. Some are missing if something has been left out.
fn menu_numbers(numbers: &[u64]) -> String {
    match numbers {
        [1, .., last] if *last == numbers.len() as u64 => range(Limit::between(1, *last)),
        _ => series(numbers, "or"),
    }
}

/// Returns the prompt under a menu whose choices have these numbers.
pub fn choice(question: &str, numbers: &[u64]) -> String {
    format!("{question}, {}: ", menu_numbers(numbers))
}

/// Refuses an answer that is none of a menu's numbers.
pub fn not_a_choice(numbers: &[u64]) -> String {
    match numbers {
        [] => "Type one of the words above.".into(),
        _ => format!("Choose {}.", menu_numbers(numbers)),
    }
}

pub fn game_or_records(numbers: &[u64], has_full_screen: bool, has_records: bool) -> String {
    let mut answers =
        vec![if numbers.is_empty() { "by its word".into() } else { menu_numbers(numbers) }];
    if has_full_screen {
        answers.push("f for the full screen".into());
    }
    if has_records {
        answers.push("r for records".into());
    }
    if let [_, .., last] = &mut answers[..] {
        last.insert_str(0, "or ");
    }
    format!("Choose, {}: ", answers.join(", "))
}

pub fn wager(most: Amount) -> String {
    format!("Wager, 1 to {most}: ")
}

pub fn spots(offered: &[u8]) -> String {
    format!("Spots, {}: ", runs(offered))
}

pub fn how_to_pick(spots: u8, highest: u8) -> String {
    format!(
        "Choose {} from 1 to {highest}, or r to fill the rest at random. u undoes a pick.",
        count(spots.into(), "number")
    )
}

pub fn pick(next: usize, spots: u8) -> String {
    format!("Pick {next} of {spots}: ")
}

pub fn picked_so_far(numbers: &[u8], spoken: bool) -> String {
    if numbers.is_empty() {
        "No picks so far.".into()
    } else {
        format!("So far: {}", figures::numbers(numbers, spoken))
    }
}

/// Returns a prompt at which Enter alone gives the usual answer.
pub fn with_usual(question: &str, usual: impl Display) -> String {
    format!("{question}, or Enter for {usual}: ")
}

/// Offers the choices of a menu that are typed as words, if it has any.
pub fn or_type(words: &[&str]) -> Option<String> {
    (!words.is_empty()).then(|| format!("Or type {}.", series(words, "or")))
}

/// Offers the choices of a menu that has only words.
pub fn just_type(words: &[&str]) -> String {
    format!("Type {}.", series(words, "or"))
}
