//! The words of the Tour: its stops, its special pegs and its results.

use std::cmp::Reverse;

use super::figures::{count, list, rounded};
use super::{capitalised, prediction};
use crate::model::number::Grouped;
use crate::model::odds::prediction::Theory;
use crate::model::random::Seed;
use crate::model::tour::{
    DISCS, Fall, Motion, Peg, Place, Prospect, ROWS, Route, STOPS, Stage, Strike, Tour, TourBoard,
    Venue,
};

pub const TITLE: &str = "The Tour";
pub const SIGN: &str = "TOUR";
pub const NOTE: &str = "Eight stops, five discs at each, and pegs of your own.";
pub const COMMANDS: &str =
    "Enter alone takes the suggestion. c gives the chance to pass, and o gives it for every slot.";
pub const MORE_COMMANDS: &str =
    "pegs explains every peg, routes lists the routes, and give up ends the tour.";
pub const FIRST_DISC: &str = "Arrows or a click aim: watch your chance. Then drop.";
pub const FIRST_PEG: &str = "You have won a peg! Choose one, and a ring to put it in.";
pub const STARTING_PEG: &str = "Choose a peg to start with, and a ring to put it in.";
pub const OTHER_WINDOW: &str = "Another window has played on, so the tour goes on from there.";
pub const CHANCE: &str = "Chance to pass";
pub const AVERAGE: &str = "Points a disc";
pub const PEGS_AND_HAZARDS: &str = "Pegs and hazards";
pub const GIVE_UP_QUESTION: &str = "Give up this tour? Its points so far will count.";
pub const NOTHING_TO_GIVE_UP: &str = "No tour is under way, so there is nothing to give up.";
pub const CHOOSE_A_PEG: &str = "Choose a peg";
pub const SCORE: &str = "Score";
pub const TO_COME: &str = "Targets to come";
pub const WHERE: &str = "Where";
pub const ANOTHER: &str = "Another tour? y, or Enter to leave: ";
pub const ON_THE_BOARD: &str = "On the board";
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

pub fn about(route: Route) -> String {
    let targets = list(route.targets(), ", ");
    let assumption = match route {
        Route::First => "all the discs left drop from the present aim",
        Route::Second | Route::Third => "each later disc has the best aim",
    };
    format!(
        "At each of eight stops, five discs must reach the target: {targets}. \
         A disc wins its pocket, and what special pegs add. \
         After each stop you place one more, for good. Spare points earn tokens. \
         The chance to pass is exact, for this stop alone, if {assumption}."
    )
}

pub fn stop_name(tour: &Tour) -> &'static str {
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

fn side(right: bool) -> &'static str {
    if right { "right" } else { "left" }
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

/// Formats a chance as a whole percentage. Only what is impossible is 0%, and only what is certain
/// is 100%.
pub fn percent(chance: f64, theory: Theory) -> String {
    let share = if chance == 0.0 || chance == 1.0 {
        100.0 * chance
    } else {
        (100.0 * chance).clamp(1.0, 99.0)
    };
    prediction::figure(theory, format!("{}%", rounded(share, 0)))
}

pub fn chance(chance: f64, theory: Theory) -> String {
    let figure = if theory.is_hidden() { "hidden".into() } else { percent(chance, theory) };
    format!("{CHANCE}: {figure}.")
}

/// Formats the average points of a disc.
pub fn average(mean: f64, theory: Theory) -> String {
    let places = if mean < 99.95 { 1 } else { 0 };
    prediction::figure(theory, rounded(mean, places))
}

pub fn points_a_disc(mean: f64, theory: Theory) -> String {
    format!("{} points a disc", average(mean, theory))
}

pub fn prospect_from(slot: u8, Prospect { chance, mean }: Prospect) -> String {
    let chance = percent(chance, Theory::Shown);
    format!("From slot {slot}, {chance}, and {}.", points_a_disc(mean, Theory::Shown))
}

pub fn without_it(chance: f64, theory: Theory) -> String {
    format!("{} without it", percent(chance, theory))
}

/// Sets a score against its target, as in `9 of 12` or `14, past 12`.
pub fn out_of(score: u32, target: u32) -> String {
    let link = if score > target { ", past" } else { " of" };
    format!("{}{link} {target}", Grouped(score))
}

/// Lists the targets of the later stops, unless this stop is the last.
pub fn targets_after(tour: &Tour) -> Option<String> {
    let later_stops = &tour.route().targets()[tour.stop() + 1..];
    if later_stops.is_empty() {
        return None;
    }
    Some(list(later_stops, " "))
}

pub fn to_reach(target: u32) -> String {
    format!("of {target} to pass")
}

pub fn from_slot(slot: u8) -> String {
    format!("from slot {slot}")
}

/// Returns the label under a stop's score in the summary of a tour. `stop` counts from 0.
pub fn target_of(stop: usize, target: u32, has_room: bool) -> String {
    if has_room { format!("Stop {}: {target}", stop + 1) } else { format!("of {target}") }
}

/// Returns a name of at most seven letters.
pub fn short_name(peg: Peg) -> &'static str {
    match peg {
        Peg::Piggy { .. } => "Piggy",
        Peg::Splitter => "Split",
        other => name(other),
    }
}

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

/// Says how the chance to pass and the average points would change with a peg placed here.
pub fn candidate(at: Place, prospects: [Prospect; 2], theory: Theory) -> String {
    let [without, with] = prospects.map(|prospect| percent(prospect.chance, theory));
    let [from, to] = prospects.map(|prospect| average(prospect.mean, theory));
    let row = at.row + 1;
    format!("Row {row}: {without} becomes {with}, and {from} a disc becomes {to}.")
}

/// Adds the chance to pass and the average points to a choice, unless the theory is hidden.
pub fn with_prospect(choice: &str, Prospect { chance, mean }: Prospect, theory: Theory) -> String {
    if theory.is_hidden() {
        return choice.into();
    }
    format!("{choice}; chance {}, {}", percent(chance, theory), points_a_disc(mean, theory))
}

/// Gives the figures that the offered pegs are to be compared with.
pub fn without_a_peg(prospect: Prospect, theory: Theory) -> String {
    let chance = percent(prospect.chance, theory);
    format!("With no new peg: chance {chance}, {}.", points_a_disc(prospect.mean, theory))
}

pub fn suggested_aim(slot: u8) -> String {
    format!("Slot {slot} is the best for this stop.")
}

pub fn pockets(board: &TourBoard) -> String {
    format!("The pockets pay {}.", list(board.pockets, ", "))
}

/// Returns a line for each kind of special peg on the board: what it does, and where it is.
pub fn pegs(board: &TourBoard) -> Vec<String> {
    let describe = |kind| format!("{}. On {}.", explained(kind), places_of(kind, board));
    board.kinds().into_iter().map(describe).collect()
}

fn places_of(kind: Peg, board: &TourBoard) -> String {
    list(board.pegs().filter(|&(_, peg)| peg == kind).map(|(at, _)| place(at)), "; ")
}

/// How much a peg mattered to a disc's score, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Importance {
    Slight,
    Added(u32),
    Multiplied,
    Swallowed,
    Robbed(u32),
}

fn importance(peg: Peg, stolen: u32) -> Importance {
    match peg {
        Peg::Crow if stolen > 0 => Importance::Robbed(stolen),
        Peg::Hole => Importance::Swallowed,
        Peg::Doubler | Peg::Star | Peg::Splitter | Peg::Echo => Importance::Multiplied,
        Peg::Bumper => Importance::Added(Peg::BUMPER_POINTS),
        Peg::Ramp { .. } => Importance::Added(Peg::RAMP_POINTS),
        Peg::Piggy { points } => Importance::Added(points),
        Peg::Crow | Peg::Magnet | Peg::Spring | Peg::Gust { .. } => Importance::Slight,
    }
}

/// Names the special pegs that mattered most, in the order in which they were struck, and counts
/// the rest.
fn struck_pegs(strikes: &[Strike]) -> Vec<String> {
    const MOST_NAMED_PEGS: usize = 3;

    let pegs: Vec<(Peg, Importance)> = strikes
        .iter()
        .filter_map(|strike| strike.peg.map(|peg| (peg, importance(peg, strike.stolen()))))
        .collect();
    // A robbery takes longer to tell, and the line must still fit a narrow window.
    let is_robbed = strikes.iter().any(|strike| strike.stolen() > 0);
    let is_crowded = is_robbed && pegs.len() > MOST_NAMED_PEGS;
    let mut named: Vec<usize> = (0..pegs.len()).collect();
    named.sort_by_key(|&index| Reverse(pegs[index].1));
    named.truncate(MOST_NAMED_PEGS - usize::from(is_crowded));
    named.sort_unstable();

    let describe = |&index: &usize| match pegs[index] {
        (_, Importance::Robbed(points)) => format!("crow took {}", Grouped(points)),
        (peg, _) => name(peg).to_lowercase(),
    };
    let mut steps: Vec<String> = named.iter().map(describe).collect();
    if pegs.len() > named.len() {
        steps.push(format!("{} more", pegs.len() - named.len()));
    }
    steps
}

/// Tells what a disc struck, where it landed and what it scored, as in
/// `Bumper, doubler, pocket 3: 24 points.`
pub fn fall(fall: &Fall) -> String {
    let Fall(strikes) = fall;
    let mut steps = struck_pegs(strikes);

    let landings = strikes.iter().filter(|strike| strike.at.row == ROWS);
    let pockets: Vec<u8> = landings.map(|strike| strike.at.position / 2).collect();
    match pockets[..] {
        [] => {}
        [only] => steps.push(format!("pocket {only}")),
        _ => steps.push(count(pockets.len() as u64, "pocket")),
    }

    let route = capitalised(&list(steps, ", "));
    format!("{route}: {}.", count(fall.score().into(), "point"))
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

pub fn ending(tour: &Tour) -> String {
    let points = format!("{} point{}", tour.total(), if tour.total() == 1 { "" } else { "s" });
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
        ("Expected", prediction::figure(theory, format!("{:.0}", tour.expected()))),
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
