//! The crowd, in words.

use super::figures::{count, credits, decimal, percent};
use super::table::{Column, TextTable};
use super::terms;
use crate::model::crowd::{Counts, CrowdPlan, Ending, Exact, Summary};
use crate::model::games::Game;
use crate::model::number::Grouped;

pub const TITLE: &str = "The crowd";
pub const ABOUT: &str = "Everyone starts with the same purse, and plays until they cannot pay, reach the goal, \
    or run out of rounds. Each thin line is one purse, and the bold one is the median: half hold more, and half less. \
    Your own purse is never touched.";
pub const NAMES: [&str; 3] = ["Broke", "At the goal", "Ahead"];
pub const MEDIAN: &str = "Median";
pub const MIDDLE_HALF: &str = "Middle half";
pub const UP: &str = "Up";
pub const DOWN: &str = "Down";
pub const SQUEEZED: &str = "Large purses are squeezed to fit.";
pub const HOW_LONG: &str = "The most rounds that each plays";
pub const NO_GOAL: &str = "none";
pub const TOO_LONG: &str = "The exact chances would take too long to work out. Fewer rounds, or a nearer goal, would bring them back.";
pub const HOW_MANY: &str = "How many players";
pub const WHICH_PURSE: &str = "Credits that each starts with";
pub const GOAL_IN_CREDITS: &str = "Goal in credits";
pub const GOAL_HINT: &str = "Such as 200, or 0 for none";
pub const AMOUNT_HINT: &str = "Such as 20 or 12.50";

/// As in a CSV file.
pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Broke => "broke",
        Ending::Reached => "reached",
        Ending::Stopped => "stopped",
    }
}

pub fn in_order<T>(Counts { broke, reached, ahead }: Counts<T>) -> [T; 3] {
    [broke, reached, ahead]
}

pub fn plan(game: Game, plan: CrowdPlan) -> String {
    let goal = plan.goal.map(|goal| format!(", stopping at {goal}")).unwrap_or_default();
    let wager = if plan.wager.count() > 1 {
        format!(" at {} a time", plan.wager.credits())
    } else {
        String::new()
    };
    format!(
        "{} with {} each: up to {}{wager}{goal}.",
        count(plan.players, "player"),
        credits(plan.purse),
        count(plan.rounds, terms(game).round)
    )
}

pub fn outcome(plan: CrowdPlan, Counts { broke, reached, ahead }: Counts<u64>) -> String {
    let reached =
        plan.goal.map(|_| format!(", {} reached the goal", Grouped(reached))).unwrap_or_default();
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

/// With no decimals where it has none.
pub fn plain_number(value: f64) -> String {
    super::figures::rounded(value, if value.fract() == 0.0 { 0 } else { 2 })
}

pub fn seen_share(count: u64, players: u64) -> String {
    format!("seen {}", percent(count as f64 / players as f64))
}

/// `None` where it is hidden, or would take too long.
pub fn exactly(chance: Option<f64>) -> String {
    format!("exact {}", chance.map_or(super::prediction::UNKNOWN.into(), percent))
}

pub fn table(plan: CrowdPlan, summary: Summary, exact: Option<Exact>) -> TextTable {
    let rows: Vec<usize> = (0..3).filter(|&row| row != 1 || plan.goal.is_some()).collect();
    let counts = || rows.iter().map(|&row| in_order(summary.counts)[row]);
    let mut columns = vec![
        Column::words("Ending", rows.iter().map(|&row| NAMES[row])),
        Column::figures("Players", counts().map(Grouped)),
        Column::figures("Share", counts().map(|count| percent(count as f64 / plan.players as f64))),
    ];
    columns.extend(exact.map(|exact| {
        Column::figures(
            "Exact chance",
            rows.iter().map(|&row| percent(in_order(exact.chances)[row])),
        )
    }));
    TextTable(columns)
}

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
