//! The Tour's stops: their names, their targets, how their boards move, and the score so far.

use super::pegs::{name, places_of, side};
use crate::model::number::Grouped;
use crate::model::tour::{DISCS, Motion, Peg, Route, STOPS, Stage, Tour, TourBoard, Venue};
use crate::wording::figures::{count, list};

pub const TO_COME: &str = "Targets to come";

const STOP_NAMES: [&str; STOPS.len()] = [
    "Village green",
    "Harbour",
    "Windmill hill",
    "Old mine",
    "Market",
    "Crow wood",
    "Mountain pass",
    "Big top",
];

fn stop_name(tour: &Tour) -> &'static str {
    match tour.venue() {
        None => STOP_NAMES[tour.stop()],
        Some(Venue::Carousel) => "Carousel",
        Some(Venue::Ferry) => "River ferry",
        Some(Venue::MirrorMaze) => "Mirror maze",
        Some(Venue::IceRink) => "Ice rink",
        Some(Venue::Lighthouse) => "Lighthouse",
        Some(Venue::KiteField) => "Kite field",
        Some(Venue::Orchard) => "Orchard",
        Some(Venue::MoleMeadow) => "Mole meadow",
        Some(Venue::GhostTrain) => "Ghost train",
        Some(Venue::Castle) => "Castle",
        Some(Venue::Dunes) => "Sand dunes",
        Some(Venue::ClockTower) => "Clock tower",
    }
}

/// Returns the stop's name, with its route unless that is the first.
pub fn stop_title(tour: &Tour) -> String {
    match tour.route() {
        Route::First => stop_name(tour).into(),
        route => format!("{}, route {}", stop_name(tour), route.number()),
    }
}

pub fn stop_number(tour: &Tour) -> String {
    format!("Stop {} of {}", tour.stop() + 1, STOPS.len())
}

pub fn stop(tour: &Tour) -> String {
    format!("{}: score {} with {}.", stop_number(tour), tour.target(), count(DISCS.into(), "disc"))
}

pub fn pockets(board: &TourBoard) -> String {
    format!("The pockets pay {}.", list(board.pockets, ", "))
}

/// Says in a few words what changes after each disc.
pub fn motion(motion: Motion) -> String {
    match motion {
        Motion::PocketsSlide { right } => format!("Pockets slide {}", side(right)),
        Motion::PocketsSwap => "Pockets swap sides".into(),
        Motion::HazardsMove { right } => format!("Hazards move {}", side(right)),
        Motion::WindTurns => "Gusts turn round".into(),
    }
}

pub fn after_each_disc(change: Motion) -> String {
    format!("{} after each disc.", motion(change))
}

/// Tells how the board stands once it has moved.
pub fn moved(change: Motion, board: &TourBoard) -> Vec<String> {
    match change {
        Motion::PocketsSlide { .. } | Motion::PocketsSwap => {
            vec![format!("The pockets now pay {}.", list(board.pockets, ", "))]
        }
        Motion::HazardsMove { .. } | Motion::WindTurns => {
            let hazards = board.kinds().into_iter().filter(|kind| kind.is_hazard());
            let now = |kind| match kind {
                Peg::Gust { right } if change == Motion::WindTurns => {
                    format!("The gusts now blow {}.", side(right))
                }
                _ => format!("{} now on {}.", name(kind), places_of(kind, board)),
            };
            hazards.map(now).collect()
        }
    }
}

pub fn to_reach(target: u32) -> String {
    format!("of {target} to pass")
}

/// Lists the targets of the later stops, unless this stop is the last.
pub fn targets_after(tour: &Tour) -> Option<String> {
    let later_stops = &tour.route().targets()[tour.stop() + 1..];
    if later_stops.is_empty() {
        return None;
    }
    Some(list(later_stops, " "))
}

/// Sets a score against its target, as in `9 of 12` or `14, past 12`.
pub fn out_of(score: u32, target: u32) -> String {
    let link = if score > target { ", past" } else { " of" };
    format!("{}{link} {target}", Grouped(score))
}

/// Tells the score at this stop so far, and how many discs are left.
pub fn standing(tour: &Tour) -> String {
    let score = if tour.score() < tour.target() {
        out_of(tour.score(), tour.target())
    } else {
        format!("Target reached: {} so far", Grouped(tour.score()))
    };
    format!("{score}, with {} left.", count(tour.discs_left().into(), "disc"))
}

/// Tells that the stop that `before` was at has been passed, if it has.
pub fn passed(before: &Tour, after: &Tour) -> Option<String> {
    let has_passed = matches!(after.stage(), Stage::Placing | Stage::Complete);
    has_passed.then(|| format!("Passed with {}.", after.scores()[before.stop()]))
}
