//! The words for a crowd of simulated players: its plan, its progress and how it ended.

use super::figures::{count, credits, decimal, percent, rounded};
use super::table::{Column, TextTable};
use super::{prediction, terms};
use crate::model::crowd::{Counts, CrowdPlan, Ending, Exact, Summary};
use crate::model::games::Game;
use crate::model::number::Grouped;

pub const TITLE: &str = "The crowd";
pub const ABOUT: &str = "\
    Everyone starts with the same purse, and plays until they cannot pay, reach the goal, or run \
    out of rounds. Each thin line is one purse, and the bold one is the median: half hold more, \
    and half less. Your own purse is never touched.";
/// The names of a crowd's three counts, in the order of [`in_order`].
pub const NAMES: [&str; 3] = ["Broke", "At the goal", "Ahead"];
pub const MEDIAN: &str = "Median";
pub const MIDDLE_HALF: &str = "Middle half";
pub const UP: &str = "Up";
pub const DOWN: &str = "Down";
pub const SQUEEZED: &str = "Large purses are squeezed to fit.";
pub const HOW_LONG: &str = "The most rounds that each plays";
pub const NO_GOAL: &str = "none";
pub const TOO_LONG: &str = "\
    The exact chances would take too long to work out. Fewer rounds, or a nearer goal, would \
    bring them back.";
pub const HOW_MANY: &str = "How many players";
pub const WHICH_PURSE: &str = "Credits that each starts with";
pub const GOAL_IN_CREDITS: &str = "Goal in credits";
pub const GOAL_HINT: &str = "Such as 200, or 0 for none";
pub const AMOUNT_HINT: &str = "Such as 20 or 12.50";

/// Returns the word that stands for an ending in a CSV file.
pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Broke => "broke",
        Ending::Reached => "reached",
        Ending::Stopped => "stopped",
    }
}

/// Returns the counts in the order of [`NAMES`].
pub fn in_order<T>(Counts { broke, reached, ahead }: Counts<T>) -> [T; 3] {
    [broke, reached, ahead]
}

/// Says how many will play, with what purse, and for how long.
pub fn plan(game: Game, plan: CrowdPlan) -> String {
    let players = count(plan.players, "player");
    let purse = credits(plan.purse);
    let rounds = count(plan.rounds, terms(game).round);
    let wager = if plan.wager.count() > 1 {
        format!(" at {} a time", plan.wager.credits())
    } else {
        String::new()
    };
    let goal = plan.goal.map(|goal| format!(", stopping at {goal}")).unwrap_or_default();
    format!("{players} with {purse} each: up to {rounds}{wager}{goal}.")
}

pub fn outcome(plan: CrowdPlan, Counts { broke, reached, ahead }: Counts<u64>) -> String {
    let reached = if plan.goal.is_some() {
        format!(", {} reached the goal", Grouped(reached))
    } else {
        String::new()
    };
    format!(
        "Of {}, {} went broke{reached} and {} ended ahead.",
        count(plan.players, "player"),
        Grouped(broke),
        Grouped(ahead)
    )
}

pub fn so_far(game: Game, round: u64, median: f64) -> String {
    format!(
        "After {}, the median purse is {}.",
        count(round, terms(game).round),
        plain_number(median)
    )
}

/// Formats a whole number with no decimal places, and any other number with two.
pub fn plain_number(value: f64) -> String {
    let places = if value.fract() == 0.0 { 0 } else { 2 };
    rounded(value, places)
}

pub fn seen_share(count: u64, players: u64) -> String {
    format!("seen {}", percent(count as f64 / players as f64))
}

/// Labels an exact chance. The chance is `None` if it is hidden or would take too long to work out.
pub fn exactly(chance: Option<f64>) -> String {
    format!("exact {}", chance.map_or(prediction::UNKNOWN.into(), percent))
}

/// Returns a table of how the players ended, with the exact chances if they are given.
pub fn table(plan: CrowdPlan, summary: Summary, exact: Option<Exact>) -> TextTable {
    let names = shown_rows(plan, NAMES);
    let counts = shown_rows(plan, in_order(summary.counts));
    let shares = counts.iter().map(|&count| percent(count as f64 / plan.players as f64));
    let mut columns = vec![
        Column::words("Ending", names),
        Column::figures("Players", counts.iter().map(Grouped)),
        Column::figures("Share", shares),
    ];
    if let Some(exact) = exact {
        let chances = shown_rows(plan, in_order(exact.chances));
        columns.push(Column::figures("Exact chance", chances.into_iter().map(percent)));
    }
    TextTable(columns)
}

/// Leaves out the row for reaching the goal if the plan has no goal.
fn shown_rows<T>(plan: CrowdPlan, [broke, reached, ahead]: [T; 3]) -> Vec<T> {
    if plan.goal.is_some() { vec![broke, reached, ahead] } else { vec![broke, ahead] }
}

/// Returns one sentence on the median length of play, and one on the mean purse at the end.
pub fn averages(game: Game, summary: Summary, exact: Option<Exact>) -> [String; 2] {
    let theory = exact
        .map(|exact| format!(", and in theory {}", decimal(exact.mean_purse)))
        .unwrap_or_default();
    [
        format!(
            "The median player stopped after {} {}s.",
            plain_number(summary.median_rounds),
            terms(game).round
        ),
        format!("The mean purse at the end was {}{theory}.", decimal(summary.mean_purse)),
    ]
}
