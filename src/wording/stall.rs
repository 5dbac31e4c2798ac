//! What the full-screen stall says to its visitors.

use super::figures::{count, in_currency, points};
use super::{rounds, signs};
use crate::model::games::plinko::Board;
use crate::model::rules::Rules;
use crate::model::stall::{Initials, StallRules};

pub const TITLE: &str = "Stall";
pub const PLAY: &str = "PLAY";
pub const OPERATOR: &str = "OPERATOR";
pub const SCORE: &str = "SCORE";
pub const TOP_TEN: &str = "TOP TEN";
pub const BE_THE_FIRST: &str = "BE THE FIRST";
pub const STILL_THERE: &str = "STILL THERE?";
pub const YOU_WON: &str = "YOU WON";
pub const TOP_PRIZE: &str = "TOP PRIZE!";
pub const PRIZES: &str = "PRIZES";
pub const LATEST: &str = "LATEST";
pub const A_TURN_COSTS: &str = "A TURN COSTS";
pub const POINTS_TO_WIN: &str = "POINTS TO WIN";
pub const NO_PRIZE: &str = "No prize";
pub const VOID: &str = "Void";
pub const ALL_GONE: &str = "All gone";
pub const ASK_FOR_A_TURN: &str = "Ask for a turn";
pub const YOUR_INITIALS: &str = "Your initials";

pub fn call_to_play(one_button: bool) -> &'static str {
    if one_button { "Press the button" } else { "Press any key" }
}

/// Returns the price of a turn with its currency, unless a turn is free.
pub fn price(stall: &StallRules) -> Option<String> {
    (!stall.price.is_zero()).then(|| in_currency(stall.price, stall))
}

pub fn invitation(call: &str, discs: u8, stall: &StallRules) -> String {
    let terms = price(stall).map_or("a turn".into(), |price| format!("for {price}"));
    format!("{call} to play: {} {terms}.", count(discs.into(), "disc"))
}

pub fn countdown(one_button: bool, seconds: u64) -> String {
    format!("Still there? {}. This turn ends in {seconds}.", call_to_play(one_button))
}

pub fn turn_number(number: u64) -> String {
    format!("TURN {number}")
}

/// Tells what a disc won. A visitor sees no pocket numbers, so the pocket is not named.
pub fn landing(board: &Board, pocket: usize) -> String {
    let won = points(board.values()[pocket]);
    format!("Won {won}.{}", rounds::prize(board, pocket))
}

pub fn discs_left(left: u8) -> String {
    format!("{} left", count(left.into(), "disc"))
}

pub fn initials_so_far(initials: Initials) -> String {
    format!("{YOUR_INITIALS}: {initials}")
}

/// Announces a place in the top ten, as in `2ND!`. `place` counts from 1.
pub fn ordinal(place: usize) -> String {
    let suffix = match place {
        1 => "ST",
        2 => "ND",
        3 => "RD",
        _ => "TH",
    };
    format!("{place}{suffix}!")
}

/// Returns the words on the stall's sign. A preset's name would mean nothing to a visitor, so the
/// arcade's name takes its place.
pub fn sign(rules: &Rules) -> &str {
    let title = rules.stall_title().as_str();
    if rules.stall.title.is_none() && Rules::is_preset_name(title) { signs::FUNFAIR } else { title }
}
