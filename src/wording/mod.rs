//! The sentences and labels that the front ends share. They are ASCII, apart from a user's own
//! labels and a few marks in [`signs`].

pub mod binomial;
pub mod controls;
pub mod counts;
pub mod crowd;
pub mod day;
pub mod failures;
pub mod figures;
pub mod files;
mod games;
pub mod lab;
pub mod menus;
pub mod odds;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page says these"))]
pub mod page;
pub mod party;
pub mod prediction;
pub mod prompts;
pub mod questions;
pub mod records;
pub mod refusals;
pub mod reports;
pub mod rounds;
pub mod rules;
mod rules_file;
pub mod settings;
pub mod signs;
pub mod stall;
pub mod stall_setup;
pub mod status;
pub mod table;
pub mod totals;
pub mod tour;
pub mod usage;
pub mod working;
pub mod workshop;

pub use games::{
    OutcomeTerm, Outlet, game_name, keno_pays, outcome_heading, outcome_name, setup_title, terms,
    unit,
};

pub const TAGLINE: &str = "Three games of chance. All odds shown.";
/// The tagline of a fair from which some of those three are left out.
pub const SMALL_TAGLINE: &str = "See chance at work. All odds shown.";

/// Returns the text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

#[cfg(test)]
mod rounding_tests;
#[cfg(test)]
mod tests;
