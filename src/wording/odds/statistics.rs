//! Says how the rounds that have been seen compare with the odds.

use super::STANDARD_ERROR;
use crate::model::games::Game;
use crate::model::number::Grouped;
use crate::model::odds::prediction::Theory;
use crate::model::odds::statistics::{Spread, fit, missing_jackpot};
use crate::model::odds::{Odds, Tally};
use crate::wording::figures::{count, decimal, rounded};
use crate::wording::table::{Column, TextTable};
use crate::wording::{Outlet, outcome_name, terms};

/// Tells the average so far and, if the theory is shown, why it may be far too low.
pub fn so_far(
    game: Game,
    odds: &Odds,
    tally: &Tally,
    theory: Theory,
    outlet: Outlet,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(mean) = tally.mean_pay(odds) {
        let rounds = count(tally.rounds(), terms(game).round);
        lines.push(format!("The average of {rounds} is {}.", decimal(mean)));
    }
    if !theory.is_hidden()
        && let Some(warning) = unseen_jackpot(game, odds, tally, outlet)
    {
        lines.push(warning);
    }
    lines
}

/// Warns that averages run low, if a pay that matters to the expected pay has not come up yet.
pub fn unseen_jackpot(game: Game, odds: &Odds, tally: &Tally, outlet: Outlet) -> Option<String> {
    let (outcome, share) = missing_jackpot(tally, odds)?;
    let name = outcome_name(game, outcome.value, outlet).to_lowercase();
    Some(format!(
        "Not seen yet: {name}, which gives {}% of the expected pay. \
         Without it, averages run low.",
        rounded(100.0 * share, 0)
    ))
}

/// Returns a table of the mean, the standard deviation and the standard error, both as they were
/// seen and in theory.
pub fn spread(odds: &Odds, tally: &Tally) -> TextTable {
    let rounds = tally.rounds();
    let both = [Spread::observed(tally, odds), Spread::theory(odds, rounds)];
    let column = |heading, figure: fn(Spread) -> Option<f64>| {
        let cells = both.map(|spread| figure(spread).map_or("-".into(), decimal));
        Column::figures(heading, cells)
    };
    TextTable(vec![
        Column::words("", ["Seen", "Theory"]),
        Column::figures("N", [Grouped(rounds).to_string(), String::new()]),
        column("Mean", |spread| spread.mean),
        column("Std dev", |spread| spread.deviation),
        column(STANDARD_ERROR, |spread| spread.error),
    ])
}

/// Returns the figures of [`spread`] as sentences, for a screen reader.
pub fn spoken_spread(game: Game, odds: &Odds, tally: &Tally) -> Vec<String> {
    let seen = Spread::observed(tally, odds);
    let theory = Spread::theory(odds, tally.rounds());
    let figures = [
        ("Mean", seen.mean, theory.mean),
        ("Standard deviation", seen.deviation, theory.deviation),
        ("Standard error", seen.error, theory.error),
    ];
    let mut lines = vec![format!("{} so far.", count(tally.rounds(), terms(game).round))];
    for (name, seen, theory) in figures {
        if let (Some(seen), Some(theory)) = (seen, theory) {
            lines.push(format!("{name} {}, in theory {}.", decimal(seen), decimal(theory)));
        }
    }
    lines
}

/// Says whether the counts fit the odds, by a chi-square test.
pub fn verdict(odds: &Odds, tally: &Tally) -> String {
    let possible = odds.outcomes.iter().filter(|outcome| outcome.probability > 0.0);
    if possible.count() < 2 {
        return "Only one outcome is possible, so there is nothing to test.".into();
    }
    let Some(fit) = fit(tally, odds) else {
        return "Too few trials for a chi-square test.".into();
    };
    let (finding, p) = match fit.p_value {
        p @ 0.05.. => ("The counts fit the odds", format!("={}", rounded(p, 2))),
        p @ 0.001.. => {
            ("Unusual: under 1 fair run in 20 strays this far", format!("={}", rounded(p, 3)))
        }
        _ => ("Very unusual: under 1 fair run in 1,000 strays this far", "<0.001".into()),
    };
    let pooled = if fit.pooled { ", rare outcomes pooled" } else { "" };
    let chi_square = rounded(fit.chi_square, 1);
    format!("{finding} (chi-square {chi_square}, df {}, p{p}{pooled}).", fit.degrees)
}
