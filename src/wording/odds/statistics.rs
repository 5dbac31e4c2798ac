//! Says how the rounds that have been seen compare with the odds.

use super::STANDARD_ERROR;
use crate::model::games::Game;
use crate::model::number::Grouped;
use crate::model::odds::prediction::Theory;
use crate::model::odds::statistics::{Spread, fit, missing_jackpot};
use crate::model::odds::{Odds, Tally};
use crate::wording::figures::{count, decimal, list, percent, rounded};
use crate::wording::table::{Column, TextTable};
use crate::wording::{Outlet, signs, terms, totals};

/// Tells the average so far. While the theory is hidden it adds the rest of what was observed, and
/// otherwise why the average may be far too low.
pub fn so_far(
    game: Game,
    odds: &Odds,
    tally: &Tally,
    theory: Theory,
    outlet: Outlet,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(mean) = tally.mean_pay(odds) {
        let rounds = count(tally.rounds(), totals::trial(game, odds));
        lines.push(format!("The average of {rounds} is {}.", decimal(mean)));
    }
    lines.extend(match theory {
        Theory::Hidden => observed_spread(game, odds, tally),
        Theory::Shown => unseen_jackpot(game, odds, tally, outlet),
    });
    lines
}

/// Returns whether a game pays anything, so that it has a share of wins to tell.
fn can_be_won(game: Game) -> bool {
    terms(game).unit.is_some()
}

/// Tells the variance, the standard deviation and the share of wins of what has been seen.
pub fn observed_spread(game: Game, odds: &Odds, tally: &Tally) -> Option<String> {
    let seen = Spread::observed(tally, odds);
    let wins = if can_be_won(game) { tally.share_of_wins(odds) } else { None };
    let figures = [
        seen.variance().map(|variance| format!("variance {}", decimal(variance))),
        seen.deviation.map(|deviation| format!("standard deviation {}", decimal(deviation))),
        wins.map(|share| format!("wins {}", percent(share))),
    ];
    let figures = list(figures.into_iter().flatten(), ", ");
    (!figures.is_empty()).then(|| format!("Observed: {figures}."))
}

/// Returns the figures of [`observed_spread`], each with its name.
pub fn observed_figures(game: Game, odds: &Odds, tally: &Tally) -> Vec<(&'static str, String)> {
    let seen = Spread::observed(tally, odds);
    let mut figures = vec![
        (signs::VARIANCE, seen.variance().map_or("-".into(), decimal)),
        (signs::DEVIATION, seen.deviation.map_or("-".into(), decimal)),
    ];
    if can_be_won(game) {
        figures.push((signs::WINS, tally.share_of_wins(odds).map_or("-".into(), percent)));
    }
    figures
}

/// Warns that averages run low, if a pay that matters to the expected pay has not come up yet.
pub fn unseen_jackpot(game: Game, odds: &Odds, tally: &Tally, outlet: Outlet) -> Option<String> {
    let (outcome, share) = missing_jackpot(tally, odds)?;
    let name = totals::name(game, odds, outcome.value, outlet).to_lowercase();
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
        column(signs::DEVIATION, |spread| spread.deviation),
        column(STANDARD_ERROR, |spread| spread.error),
    ])
}

/// Returns the table of [`spread`], followed by the variance and the share of wins.
pub fn full_spread(game: Game, odds: &Odds, tally: &Tally) -> TextTable {
    let mut table = spread(odds, tally);
    let variance = Spread::observed(tally, odds).variance().map_or("-".into(), decimal);
    table.append([Column::figures(signs::VARIANCE, [variance, decimal(odds.variance())])]);
    if can_be_won(game) {
        let wins = tally.share_of_wins(odds).map_or("-".into(), percent);
        table.append([Column::figures(signs::WINS, [wins, percent(odds.chance_of_win())])]);
    }
    table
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
    let mut lines = vec![format!("{} so far.", count(tally.rounds(), totals::trial(game, odds)))];
    for (name, seen, theory) in figures {
        if let (Some(seen), Some(theory)) = (seen, theory) {
            lines.push(format!("{name} {}, in theory {}.", decimal(seen), decimal(theory)));
        }
    }
    lines
}

/// Says whether the counts fit the odds, by a chi-square test.
pub fn verdict(odds: &Odds, tally: &Tally) -> String {
    let mut outcomes = odds.outcomes.iter().enumerate();
    if outcomes.any(|(index, outcome)| !outcome.is_possible() && tally.count(index) > 0) {
        return "The counts do not fit: they include an outcome that the odds rule out.".into();
    }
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
