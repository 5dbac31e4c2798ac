//! The words for a crowd of simulated players: its plan, its progress and how it ended.

use super::figures::{count, credits, decimal, percent, rounded};
use super::table::{Column, TextTable};
use super::{lab, prediction, signs, status, terms};
use crate::model::crowd::{Counts, CrowdPlan, Ending, Exact, History, Summary};
use crate::model::games::Game;
use crate::model::number::Grouped;

pub const TITLE: &str = "The crowd";
pub const ABOUT: &str = "\
    Everyone starts with the same purse, and plays until they cannot pay, reach the goal, or run \
    out of rounds. Each thin line is one purse, and the bold one is the median: half hold more, \
    and half less. Ahead counts all who hold more than they started with. Your own purse is never touched.";
pub const AHEAD: &str = "Ahead";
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
pub const NO_EXACT: &str = "The exact figures would take too long.";
pub const START_FIRST: &str = "There is no crowd to export yet. Start one first.";
pub const STILL_WORKING: &str = "The crowd is still being worked out. Export it in a moment.";
pub const HOW_TO_EXPORT: &str = "e exports this crowd to CSV.";
pub const PLAY_FIRST: &str =
    "There is no crowd to export yet: c plays one. To export the counts, type t.";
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

pub fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::Broke => "Broke",
        Ending::Reached => "At the goal",
        Ending::Stopped => "Still playing",
    }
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

/// Says how many players came to each ending.
pub fn outcome(plan: CrowdPlan, counts: Counts<u64>) -> String {
    let players = count(plan.players, "player");
    let broke = Grouped(counts.broke);
    let reached = if plan.goal.is_some() {
        format!(", {} reached the goal", Grouped(counts.reached))
    } else {
        String::new()
    };
    let stopped = Grouped(counts.stopped);
    let are = if counts.stopped == 1 { "is" } else { "are" };
    format!("Of {players}, {broke} went broke{reached} and {stopped} {are} still playing.")
}

/// Says how far the work on a crowd has got. It moves in tenths, so that it can be read, and
/// the last tenth stands for the summing up.
pub fn working(progress: f64) -> String {
    let tenths = (10.0 * progress).floor().min(9.0);
    format!("{} {}%", status::WORKING_IT_OUT, 10.0 * tenths)
}

/// Names the chart's axis of rounds, and says so if only some of the players have a line.
pub fn rounds_axis(game: Game, plan: CrowdPlan) -> String {
    let rounds = lab::rounds_axis(game);
    if plan.players > History::FOLLOWED as u64 {
        format!("{rounds} ({} players drawn)", History::FOLLOWED)
    } else {
        rounds
    }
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

/// Names the mean length of play, in the game's own word for a round.
pub fn mean_length(game: Game) -> String {
    format!("Mean {}s played", terms(game).round)
}

/// Labels the mean that has been seen, which is `None` until a crowd has played.
pub fn seen_mean(mean: Option<f64>) -> String {
    format!("seen {}", mean.map_or(signs::NOT_YET.into(), decimal))
}

/// Labels an exact mean, which is `None` if it is hidden or would take too long to work out.
pub fn exact_mean(mean: Option<f64>) -> String {
    format!("exact {}", mean.map_or(prediction::UNKNOWN.into(), decimal))
}

/// Returns a table of how the players ended, with the exact chances if they are given. Each player
/// is in one row.
pub fn table(plan: CrowdPlan, summary: Summary, exact: Option<Exact>) -> TextTable {
    let endings = Ending::under(plan).iter().copied();
    let counts = endings.clone().map(|ending| summary.counts.of(ending));
    let shares = counts.clone().map(|count| percent(count as f64 / plan.players as f64));
    let mut columns = vec![
        Column::words("Ending", endings.clone().map(ending_name)),
        Column::figures("Players", counts.map(Grouped)),
        Column::figures("Share", shares),
    ];
    if let Some(exact) = exact {
        let chances = endings.map(|ending| percent(exact.chances.of(ending)));
        columns.push(Column::figures("Exact chance", chances));
    }
    TextTable(columns)
}

/// Returns the sentences that follow the table: who is ahead, how long play lasted, and the mean
/// purse at the end.
pub fn findings(
    game: Game,
    plan: CrowdPlan,
    summary: Summary,
    exact: Option<Exact>,
) -> [String; 4] {
    let in_theory = |figure: fn(Exact) -> String| match exact {
        Some(exact) => format!(", and in theory {}", figure(exact)),
        None => String::new(),
    };
    let round = terms(game).round;
    let ahead = summary.counts.ahead;
    [
        format!(
            "{AHEAD} of their starting purse: {}, or {}{}.",
            count(ahead, "player"),
            percent(ahead as f64 / plan.players as f64),
            in_theory(|exact| percent(exact.chances.ahead))
        ),
        format!(
            "The median player stopped after {} {round}{}.",
            plain_number(summary.median_rounds),
            if summary.median_rounds == 1.0 { "" } else { "s" }
        ),
        format!(
            "The mean length of play was {} {round}s{}.",
            decimal(summary.mean_rounds),
            in_theory(|exact| decimal(exact.mean_rounds))
        ),
        format!(
            "The mean purse at the end was {}{}.",
            decimal(summary.mean_purse),
            in_theory(|exact| decimal(exact.mean_purse))
        ),
    ]
}
