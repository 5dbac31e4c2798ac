//! What the full-screen stall says to its visitors.

use super::figures::count;
use crate::model::games::stall::Initials;

pub const TITLE: &str = "Stall";
pub const PLAY: &str = "PLAY";
pub const SCORE: &str = "SCORE";
pub const TOP_TEN: &str = "TOP TEN";
pub const BE_THE_FIRST: [&str; 2] = ["BE THE", "FIRST"];
pub const STILL_THERE: [&str; 2] = ["STILL", "THERE?"];
pub const THANK_YOU: [&str; 2] = ["THANK", "YOU!"];
pub const YOU_WON: &str = "YOU WON";
pub const PRIZES: &str = "Prizes";
pub const YOUR_INITIALS: &str = "Your initials";

pub fn call_to_play(one_button: bool) -> &'static str {
    if one_button { "Press the button" } else { "Press any key" }
}

pub fn invitation(one_button: bool, discs: u8) -> String {
    format!("{} to play: {} a turn.", call_to_play(one_button), count(discs.into(), "disc"))
}

pub fn unsaved_invitation(one_button: bool) -> String {
    format!("{} {} to play.", super::records::UNSAVED, call_to_play(one_button))
}

pub fn countdown(one_button: bool, seconds: u64) -> String {
    format!("Still there? {}. This turn ends in {seconds}.", call_to_play(one_button))
}

pub fn last_visitor_won(prizes: &[String]) -> String {
    format!("The last visitor won: {}.", prizes.join(", "))
}

pub fn discs_left(left: u8) -> String {
    format!("{} left", count(left.into(), "disc"))
}

pub fn initials_so_far(initials: Initials) -> String {
    format!("{YOUR_INITIALS}: {initials}")
}

/// For places up to the tenth, from 1.
pub fn ordinal(place: usize) -> String {
    format!("{place}{}!", ["ST", "ND", "RD"].get(place - 1).unwrap_or(&"TH"))
}
