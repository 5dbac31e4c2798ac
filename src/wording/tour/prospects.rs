//! The chance to pass a stop of the Tour, and the average points of a disc.

use crate::model::odds::prediction::Theory;
use crate::model::tour::{Place, Prospect};
use crate::wording::figures::rounded;
use crate::wording::prediction;

pub const CHANCE: &str = "Chance to pass";
pub const AVERAGE: &str = "Points a disc";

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
    /// This is the least mean that rounds to 100.0, which needs no decimal place.
    const THREE_DIGITS: f64 = 99.95;
    let places = if mean < THREE_DIGITS { 1 } else { 0 };
    prediction::figure(theory, rounded(mean, places))
}

fn points_a_disc(mean: f64, theory: Theory) -> String {
    format!("{} points a disc", average(mean, theory))
}

pub fn from_slot(slot: u8) -> String {
    format!("from slot {slot}")
}

pub fn prospect_from(slot: u8, Prospect { chance, mean }: Prospect) -> String {
    let chance = percent(chance, Theory::Shown);
    format!("From slot {slot}, {chance}, and {}.", points_a_disc(mean, Theory::Shown))
}

pub fn suggested_aim(slot: u8) -> String {
    format!("Slot {slot} is the best for this stop.")
}

pub fn without_it(chance: f64, theory: Theory) -> String {
    format!("{} without it", percent(chance, theory))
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
