//! The words that show how a disc of the Tour makes its score, and what that means for the stop.

use super::pegs::name;
use crate::cues::tour::Moment;
use crate::model::number::Grouped;
use crate::model::tour::{Fall, Peg, Strike, Tour, Worth};
use crate::wording::capitalised;
use crate::wording::figures::{count, list};

/// Returns the tag that a falling disc carries, as in `12` or `12+2x?`. The question mark stands
/// for its pocket. A disc that has picked nothing up has no tag.
pub fn carried(Worth { points, factor }: Worth) -> Option<String> {
    match (points, factor) {
        (0, 1) => None,
        (_, 1) => Some(points.to_string()),
        (0, _) => Some(format!("{factor}x?")),
        _ => Some(format!("{points}+{factor}x?")),
    }
}

/// Returns what pops out of a peg as it acts on a disc.
pub fn pop(strike: &Strike) -> Option<String> {
    let Strike { before, after, .. } = strike;
    let text = match strike.peg? {
        _ if after.factor > before.factor => format!("x{}", after.factor / before.factor),
        _ if after.points > before.points => format!("+{}", after.points - before.points),
        _ if strike.stolen() > 0 => format!("Stolen {}", strike.stolen()),
        Peg::Splitter => "Split".into(),
        Peg::Spring => "Boing".into(),
        Peg::Echo => "Echo".into(),
        Peg::Magnet => "Pull".into(),
        _ => return None,
    };
    Some(text)
}

/// Returns the sum that makes a disc's score in a pocket, as in `12 + 2 x 6`, with these signs for
/// adding and multiplying. A disc that has picked nothing up has no sum.
fn sum_with(strike: &Strike, plus: &str, times: &str) -> Option<String> {
    let pay = strike.pocket_pay()?;
    let Worth { points, factor } = strike.after;
    match (points, factor) {
        (0, 1) => None,
        (_, 1) => Some(format!("{points}{plus}{pay}")),
        (0, _) => Some(format!("{factor}{times}{pay}")),
        _ => Some(format!("{points}{plus}{factor}{times}{pay}")),
    }
}

/// Returns the sum as it is shown over a pocket, as in `12+2x6`.
pub fn sum(strike: &Strike) -> Option<String> {
    sum_with(strike, "+", "x")
}

pub fn gain(score: u32) -> String {
    format!("+{score}")
}

/// Returns a disc's sum with its answer, as in `12+2x6 = 24`, or only its score if it has no sum.
pub fn answered_sum(strike: &Strike, score: u32) -> String {
    sum(strike).map_or_else(|| gain(score), |sum| format!("{sum} = {score}"))
}

/// Tells what a peg did to a disc's worth, if it did anything.
fn step(strike: &Strike) -> Option<String> {
    let Strike { before, after, .. } = strike;
    let peg = strike.peg?;
    let deed = match peg {
        Peg::Splitter => "makes two discs".into(),
        Peg::Hole => "swallows it".into(),
        _ if before == after => return None,
        Peg::Crow => format!("steals {}", strike.stolen()),
        Peg::Doubler if after.points > 0 => {
            format!("makes it {} and its pocket count {} times", after.points, after.factor)
        }
        Peg::Doubler | Peg::Star => format!("makes its pocket count {} times", after.factor),
        _ => format!("adds {}", after.points - before.points),
    };
    Some(format!("{} {deed}", name(peg).to_lowercase()))
}

/// Tells a disc's scoring peg by peg, and then adds it up. A plain fall has nothing to tell.
pub fn working(fall: &Fall) -> Option<String> {
    let Fall(strikes) = fall;
    let steps: Vec<String> = strikes.iter().filter_map(step).collect();
    if steps.is_empty() {
        return None;
    }
    let steps = capitalised(&list(steps, ", "));
    let total = Grouped(fall.score());
    let scores: Vec<u32> = strikes.iter().filter_map(|strike| strike.score).collect();
    if scores.len() > 1 {
        return Some(format!("{steps}. The discs score {} = {total}.", list(scores, " + ")));
    }
    let last = strikes.last()?;
    Some(match (last.pocket_pay(), sum_with(last, " + ", " times ")) {
        (Some(pay), Some(sum)) => format!("{steps}. Its pocket pays {pay}, and {sum} = {total}."),
        _ => format!("{steps}."),
    })
}

pub fn last_disc_needs(tour: &Tour) -> String {
    format!("Last disc! It needs {} to pass.", count(tour.points_needed().into(), "point"))
}

/// Returns the few large words that mark a moment over the board.
pub fn banner(moment: Moment) -> String {
    match moment {
        Moment::TargetReached => "TARGET!".into(),
        Moment::JustInTime => "MADE IT!".into(),
        Moment::Short(points) => format!("{points} SHORT"),
    }
}

pub fn moment(moment: Moment) -> String {
    match moment {
        Moment::TargetReached => "That reaches the target!".into(),
        Moment::JustInTime => "The last disc does it!".into(),
        Moment::Short(points) => format!("{} short.", count(points.into(), "point")),
    }
}
