//! The sentence that tells how a disc of the Tour fell.

use std::cmp::Reverse;

use super::pegs::name;
use crate::model::number::Grouped;
use crate::model::tour::{Fall, Peg, ROWS, Strike};
use crate::wording::capitalised;
use crate::wording::figures::{count, list};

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
