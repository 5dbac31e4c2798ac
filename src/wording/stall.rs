//! What the full-screen stall says to its visitors.

use super::figures::count;
use crate::model::amount::Amount;
use crate::model::games::plinko::Board;
use crate::model::rules::Rules;
use crate::model::stall::Initials;
use crate::wording::figures::points;

pub const TITLE: &str = "Stall";
pub const PLAY: &str = "PLAY";
pub const SCORE: &str = "SCORE";
pub const TOP_TEN: &str = "TOP TEN";
pub const BE_THE_FIRST: &str = "BE THE FIRST";
pub const STILL_THERE: &str = "STILL THERE?";
pub const YOU_WON: &str = "YOU WON";
pub const PRIZES: &str = "PRIZES";
pub const LATEST: &str = "LATEST";
pub const NO_PRIZE: &str = "No prize";
pub const VOID: &str = "Void";
pub const ALL_GONE: &str = "All gone";
pub const ASK_FOR_A_TURN: &str = "Ask for a turn";
pub const YOUR_INITIALS: &str = "Your initials";

pub fn call_to_play(one_button: bool) -> &'static str {
    if one_button { "Press the button" } else { "Press any key" }
}

pub fn invitation(call: &str, discs: u8, price: Amount) -> String {
    let terms = if price.is_zero() { "a turn".into() } else { format!("for {price}") };
    format!("{call} to play: {} {terms}.", count(discs.into(), "disc"))
}

pub fn countdown(one_button: bool, seconds: u64) -> String {
    format!("Still there? {}. This turn ends in {seconds}.", call_to_play(one_button))
}

pub fn turn_number(number: u64) -> String {
    format!("TURN {number}")
}

/// The visitor sees no pocket numbers, so it names none.
pub fn landing(board: &Board, pocket: usize) -> String {
    format!("Won {}.{}", points(board.values()[pocket]), super::rounds::prize(board, pocket))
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

/// A preset's name would mean nothing to a visitor.
pub fn sign(rules: &Rules) -> &str {
    Some(rules.stall_title().as_str())
        .filter(|title| rules.stall.title.is_some() || !Rules::is_preset_name(title))
        .unwrap_or(super::signs::FUNFAIR)
}
