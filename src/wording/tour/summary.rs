//! The words that sum up a tour that is over.

use crate::model::number::Grouped;
use crate::model::odds::prediction::Theory;
use crate::model::random::Seed;
use crate::model::tour::{Stage, Tour};
use crate::wording::figures::{count, list, rounded};
use crate::wording::prediction;

pub const SCORE: &str = "Score";
pub const ANOTHER: &str = "Another tour? y, or Enter to leave: ";

pub fn ending(tour: &Tour) -> String {
    let points = count(tour.total().into(), "point");
    match tour.stage() {
        Stage::Complete => format!("Tour complete, with {points}."),
        _ => format!("Tour over at stop {}, with {points}.", tour.stop() + 1),
    }
}

pub fn headline(tour: &Tour) -> &'static str {
    if tour.stage() == Stage::Complete { "COMPLETE" } else { "TOUR OVER" }
}

pub fn stops(tour: &Tour) -> String {
    format!("The stops scored {}.", list(tour.scores(), ", "))
}

/// Returns the label under a stop's score in the summary of a tour. `stop` counts from 0.
pub fn target_of(stop: usize, target: u32, has_room: bool) -> String {
    if has_room { format!("Stop {}: {target}", stop + 1) } else { format!("of {target}") }
}

/// Returns the figures that sum up a finished tour, each with its name.
pub fn card(tour: &Tour, best: u32, theory: Theory) -> [(&'static str, String); 5] {
    let Seed(seed) = tour.seed();
    // Luck is measured in standard deviations from the expected score.
    let luck = match tour.luck() {
        ..-1.5 => "very unlucky",
        ..-0.5 => "unlucky",
        ..0.5 => "about even",
        ..1.5 => "lucky",
        _ => "very lucky",
    };
    [
        (SCORE, Grouped(tour.total()).to_string()),
        ("Expected", prediction::figure(theory, rounded(tour.expected(), 0))),
        ("Luck", prediction::figure(theory, luck.to_owned())),
        ("Best so far", Grouped(best).to_string()),
        ("Seed", seed.to_string()),
    ]
}

pub fn how_to_share(tour: &Tour) -> String {
    let Seed(seed) = tour.seed();
    let route = tour.route().number();
    format!("To play the same tour: funfair tour --seed {seed} --route {route}")
}
