//! What only the page says: about links, files and the browser's storage.

use std::fmt::Display;

use crate::model::label::{Label, likely_meant};

pub const LINK_COPIED: &str = "A link to this has been copied.";
pub const LINK_IN_ADDRESS_BAR: &str =
    "The browser would not copy the link, so it is in the address bar.";
pub const SAVE_DOWNLOADED: &str = "The save has been downloaded, as save.json.";
pub const NOTHING_SAVED: &str = "Nothing has been saved, so there is nothing to download.";
pub const REPLACE_SAVE: &str = "Replace this browser's save with the one in that file? \
    To keep the present one, cancel and download it first.";
pub const SAVE_OPENED: &str = "That save is now this browser's.";
pub const SAVE_IS_OFF: &str =
    "This link keeps no progress, so it cannot take a save. Open the page without seed or no-save.";
pub const NO_FULL_SCREEN: &str = "This browser has no full screen to offer.";
pub const NO_SOUND: &str = "The browser would not play sound, so the game goes on in silence.";
pub const CRASHED: &str = "Funfair has stopped because of a fault of its own. Your save is safe. \
    Reload the page to go on.";
pub const CONTROLS: &str = "Controls";
pub const LINKED_RULES: &str = "Linked rules";
pub const SHARE_TOUR: &str = "The help has a link to this same tour.";

/// These stand where a notice about the save would give its path, and the system's reason.
pub const SAVE_PLACE: &str = "in this browser";
pub const DAMAGED_SAVE_PLACE: &str = "a download, save.json.damaged";
pub const STORAGE_REFUSED: &str = "it lets this page store nothing";
pub const STORAGE_FULL: &str = "its storage is full";

/// Names the board of a screen, for a screen reader.
pub fn board(title: &str) -> String {
    format!("{title}, play area")
}

pub fn window_title(screen: &str) -> String {
    if screen == super::signs::TITLE { screen.into() } else { format!("{screen} - Funfair") }
}

pub fn unreadable_file(name: &str) -> String {
    format!("The browser could not read {}.", Label::lossy(name))
}

pub fn not_a_save(name: &str) -> String {
    format!("{} is not a save that this Funfair can open. Nothing has changed.", Label::lossy(name))
}

pub fn wrong_link(mistake: &str) -> String {
    format!("The link is wrong. {mistake}")
}

pub fn unknown_word(word: &str, known: &[&str]) -> String {
    let word = Label::lossy(word);
    match likely_meant(word.as_str(), known.iter().copied()) {
        Some(meant) => format!("There is no \"{word}\". Did you mean {meant}?"),
        None => format!("There is no \"{word}\"."),
    }
}

pub fn two_places(first: &str, second: &str) -> String {
    format!("It names both {first} and {second}.")
}

pub fn needs_value(key: &str) -> String {
    format!("{key} needs a value after an = sign.")
}

pub fn takes_no_value(key: &str) -> String {
    format!("{key} takes no value.")
}

pub fn given_twice(key: &str) -> String {
    format!("{key} is given twice.")
}

pub fn belongs_to(key: &str, place: &str) -> String {
    format!("{key} is only for {place}.")
}

pub fn bad_value(key: &str, value: &str, reason: impl Display) -> String {
    format!("{key}={}: {reason}", Label::lossy(value))
}

pub fn choose_among(names: &[&str]) -> String {
    format!("Choose from {}.", names.join(", "))
}

pub fn bad_rules(line: usize, cause: impl Display) -> String {
    format!("In its rules, line {line}: {cause}")
}
