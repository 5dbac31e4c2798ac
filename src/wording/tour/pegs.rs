//! The Tour's special pegs and hazards: their names, what they do, and where they are.

use crate::model::tour::{Peg, Place, TourBoard};
use crate::wording::figures::list;

pub const PEGS_AND_HAZARDS: &str = "Pegs and hazards";
pub const ON_THE_BOARD: &str = "On the board";
pub const CHOOSE_A_PEG: &str = "Choose a peg";
pub const WHERE: &str = "Where";

pub fn name(peg: Peg) -> &'static str {
    match peg {
        Peg::Bumper => "Bumper",
        Peg::Doubler => "Doubler",
        Peg::Splitter => "Splitter",
        Peg::Ramp { .. } => "Ramp",
        Peg::Piggy { .. } => "Piggy bank",
        Peg::Magnet => "Magnet",
        Peg::Spring => "Spring",
        Peg::Star => "Star",
        Peg::Echo => "Echo",
        Peg::Hole => "Hole",
        Peg::Gust { .. } => "Gust",
        Peg::Crow => "Crow",
    }
}

/// Returns a name of at most seven letters.
pub fn short_name(peg: Peg) -> &'static str {
    match peg {
        Peg::Piggy { .. } => "Piggy",
        Peg::Splitter => "Split",
        other => name(other),
    }
}

pub(super) fn side(right: bool) -> &'static str {
    if right { "right" } else { "left" }
}

/// Says what a special peg does, in five words.
pub fn effect(peg: Peg) -> String {
    match peg {
        Peg::Bumper => format!("Adds {} to the disc", Peg::BUMPER_POINTS),
        Peg::Doubler => "The disc is worth double".into(),
        Peg::Splitter => "One disc goes each way".into(),
        Peg::Ramp { right } => format!("Adds {}, then goes {}", Peg::RAMP_POINTS, side(right)),
        Peg::Piggy { points } => format!("Adds {points}, grows each stop"),
        Peg::Magnet => "Pulls to the best pocket".into(),
        Peg::Spring => "Throws the disc back up".into(),
        Peg::Star => "Triples the pocket".into(),
        Peg::Echo => "Later pegs all add twice".into(),
        Peg::Hole => "Ends it, with no pocket".into(),
        Peg::Gust { right } => format!("Always blows a disc {}", side(right)),
        Peg::Crow => "Steals the points so far".into(),
    }
}

/// Says what a kind of peg does, whichever way it faces and however much it has grown.
pub fn effect_of_kind(peg: Peg) -> String {
    match peg {
        Peg::Ramp { .. } => format!("Adds {}, then goes one way", Peg::RAMP_POINTS),
        Peg::Piggy { .. } => format!("Adds 1, and {} more each stop", Peg::PIGGY_GROWTH),
        Peg::Doubler => "Doubles points and pocket".into(),
        Peg::Gust { .. } => "Always blows a disc one way".into(),
        other => effect(other),
    }
}

/// Returns every kind of peg, and then every kind of hazard.
pub fn all_kinds() -> impl Iterator<Item = Peg> {
    Peg::KINDS.into_iter().chain([Peg::Gust { right: true }, Peg::Hole, Peg::Crow])
}

pub fn kind_explained(peg: Peg) -> String {
    format!("{}: {}.", name(peg), effect_of_kind(peg).to_lowercase())
}

pub fn explained(peg: Peg) -> String {
    format!("{}: {}", name(peg), effect(peg).to_lowercase())
}

/// Says where a peg is: in a row that counts from 1, and under one drop slot or between two.
pub fn place(Place { row, position }: Place) -> String {
    let row = row + 1;
    let slot = position / 2;
    if position % 2 == 0 {
        format!("row {row}, under slot {slot}")
    } else {
        format!("row {row}, between slots {slot} and {}", slot + 1)
    }
}

/// Returns a line for each kind of special peg on the board: what it does, and where it is.
pub fn pegs(board: &TourBoard) -> Vec<String> {
    let describe = |kind| format!("{}. On {}.", explained(kind), places_of(kind, board));
    board.kinds().into_iter().map(describe).collect()
}

pub(super) fn places_of(kind: Peg, board: &TourBoard) -> String {
    list(board.pegs().filter(|&(_, peg)| peg == kind).map(|(at, _)| place(at)), "; ")
}
