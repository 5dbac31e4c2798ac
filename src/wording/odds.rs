//! Odds and statistics in plain words.

use std::cmp::Ordering;

use super::figures::{amount_of, count, credits, decimal, list, one_in, percent, rounded};
use super::table::{Column, TextTable};
use super::{OutcomeTerm, prediction, terms, unit};
use super::{Outlet, outcome_heading, outcome_name};
use crate::model::games::Game;
use crate::model::label::Label;
use crate::model::number::Grouped;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::statistics::{Spread, fit, missing_jackpot};
use crate::model::odds::{Fraction, Odds, Outcome, Tally};

/// The heading of the one column that can be too wide to show.
pub const FRACTION: &str = "Fraction";
pub const ONE_IN: &str = "1 in";
pub const STANDARD_ERROR: &str = "Std error";
pub const PRIZE: &str = "Prize";
const EXPECTED: &str = "Expected";

/// The columns that a narrow window leaves out, from the one that matters least.
pub const OPTIONAL_COLUMNS: [&str; 4] = [FRACTION, ONE_IN, PRIZE, EXPECTED];
pub const UNREAL: &str = "No real machine pays so much.";
pub const CLEARED: &str = "The counts are cleared.";

/// Always with a denominator, so that a script has one form to read.
pub fn fraction(fraction: &Fraction) -> String {
    format!("{}/{}", fraction.numer(), fraction.denom())
}

/// What each outcome is, and what it wins.
pub fn outcome_columns(game: Game, odds: &Odds, outlet: Outlet) -> Vec<Column> {
    let (terms, outcomes) = (terms(game), || odds.outcomes.iter());
    let mut columns = Vec::new();
    if terms.outcome != OutcomeTerm::Pay {
        columns.push(Column::figures(
            &outcome_heading(game, outlet),
            outcomes().map(|outcome| outcome.value.bare()),
        ));
    }
    columns.extend(
        terms.unit.map(|_| Column::figures("Pays", outcomes().map(|outcome| outcome.pays))),
    );
    if outcomes().any(|outcome| outcome.prize.is_some()) {
        columns.push(Column::words(
            PRIZE,
            outcomes().map(|outcome| outcome.prize.as_ref().map_or("", Label::as_str)),
        ));
    }
    columns
}

/// One row for each outcome: what it is, what it pays, and its chance three ways.
pub fn table(game: Game, odds: &Odds) -> TextTable {
    let column = |heading: &str, cell: fn(&Outcome) -> String| {
        Column::figures(heading, odds.outcomes.iter().map(cell))
    };
    let mut columns = outcome_columns(game, odds, Outlet::Printed);
    columns.extend([
        column(FRACTION, |outcome| fraction(&outcome.chance)),
        column("Chance", |outcome| percent(outcome.probability)),
        column(ONE_IN, |outcome| one_in(outcome.probability)),
    ]);
    TextTable(columns)
}

/// Chance beside relative frequency, and expected beside seen counts.
pub fn comparison(
    game: Game,
    odds: &Odds,
    tally: &Tally,
    guess: &Guess,
    theory: Theory,
) -> TextTable {
    let chances = || odds.outcomes.iter().map(|outcome| outcome.probability);
    let mut columns = outcome_columns(game, odds, Outlet::Screen);
    columns.extend(guess_column(odds, guess));
    columns.extend(theory.allows(Column::figures("Chance", chances().map(percent))));
    columns.push(frequency_column(odds, tally));
    columns.extend(theory.allows(expected_column(odds, tally)));
    columns.push(seen_column(odds, tally));
    TextTable(columns)
}

pub fn guess_column(odds: &Odds, guess: &Guess) -> Option<Column> {
    let shares = (0..odds.outcomes.len()).map(|index| percent(guess.share(index)));
    (!guess.is_blank()).then(|| Column::figures(prediction::GUESS, shares))
}

pub fn frequency_column(odds: &Odds, tally: &Tally) -> Column {
    let share = |index| {
        if tally.rounds() == 0 {
            "-".into()
        } else {
            percent(tally.count(index) as f64 / tally.rounds() as f64)
        }
    };
    Column::figures("Frequency", (0..odds.outcomes.len()).map(share))
}

pub fn expected_column(odds: &Odds, tally: &Tally) -> Column {
    Column::figures(
        EXPECTED,
        odds.outcomes.iter().map(|outcome| rounded(outcome.probability * tally.rounds() as f64, 1)),
    )
}

/// Leaves out the columns that matter least until the table fits. Says so, if it had to.
pub fn fit_table(table: &mut TextTable, columns: usize) -> Option<&'static str> {
    let all = table.0.len();
    for heading in OPTIONAL_COLUMNS {
        if table.width() > columns {
            table.0.retain(|column| column.heading != heading);
        }
    }
    (table.0.len() < all).then_some("What is too wide for this window is left out. CSV has it all.")
}

pub fn seen_column(odds: &Odds, tally: &Tally) -> Column {
    Column::figures("Seen", (0..odds.outcomes.len()).map(|index| Grouped(tally.count(index))))
}

/// The outcomes, to be listened to, each with its figures from the `more` columns.
pub fn spoken_table(game: Game, odds: &Odds, more: &[Column], theory: Theory) -> Vec<String> {
    let sentence = |(row, outcome): (usize, _)| {
        let figures = more
            .iter()
            .filter(|column| !matches!(column.cells[row].as_str(), "0" | "0%"))
            .map(|column| format!(" {} {}.", column.heading, column.cells[row]));
        spoken(game, odds, outcome, theory) + &figures.collect::<String>()
    };
    odds.outcomes.iter().enumerate().map(sentence).collect()
}

fn spoken(game: Game, odds: &Odds, outcome: &Outcome, theory: Theory) -> String {
    let unit = unit(game, odds.price)
        .filter(|_| terms(game).outcome != OutcomeTerm::Pay && !outcome.pays.is_zero());
    let pays =
        unit.map(|unit| format!(", pays {}", amount_of(outcome.pays, unit))).unwrap_or_default();
    let prize = outcome.prize.as_ref().map(|prize| format!(", wins {prize}")).unwrap_or_default();
    let chance = match outcome.probability {
        0.0 => "none".into(),
        rare @ ..1e-9 => {
            format!("under 1 in a {}", if rare < 1e-12 { "trillion" } else { "billion" })
        }
        rare @ ..0.01 => format!("1 in {}", one_in(rare)),
        likely => percent(likely),
    };
    let chance = theory.allows(format!(": chance {chance}")).unwrap_or_default();
    format!("{}{pays}{prize}{chance}.", outcome_name(game, outcome.value, Outlet::Printed))
}

pub fn favoured(odds: &Odds) -> &'static str {
    match odds.favour() {
        Ordering::Greater => "the player is favoured",
        Ordering::Equal => "the game is fair",
        Ordering::Less => "the house is favoured",
    }
}

/// The expected pay, the fair price, the return, and who is favoured.
pub fn worth(game: Game, odds: &Odds) -> Vec<String> {
    let (mean, round) = (decimal(odds.mean), terms(game).round);
    let Some(unit) = unit(game, odds.price) else {
        let best = odds.outcomes.iter().map(|outcome| &outcome.chance).max();
        let likeliest = odds
            .outcomes
            .iter()
            .filter(|outcome| Some(&outcome.chance) == best)
            .map(|outcome| outcome.value);
        return vec![format!(
            "The likeliest bin is {}. The bin numbers average {mean}.",
            list(likeliest, " or ")
        )];
    };
    let price = match odds.payback() {
        Some(share) => format!(
            "It costs {} and pays back {}%, so {}.",
            credits(odds.price),
            rounded(share * 100.0, 2),
            favoured(odds)
        ),
        None => "It is free, so nothing can be lost.".into(),
    };
    let lines = [format!("A {round} is expected to pay {mean} {unit}s: its fair price."), price];
    lines.into_iter().chain(casino_offer(game, odds)).collect()
}

/// Whether it is a slot machine that its owner would lose on.
pub fn is_unreal(game: Game, odds: &Odds) -> bool {
    game == Game::Slots && !odds.price.is_zero() && odds.favour() == Ordering::Greater
}

pub fn casino_offer(game: Game, odds: &Odds) -> Option<String> {
    is_unreal(game, odds).then(|| format!("{UNREAL} Try the casino rules."))
}

/// The average so far, and why it may be far too low.
pub fn so_far(
    game: Game,
    odds: &Odds,
    tally: &Tally,
    theory: Theory,
    outlet: Outlet,
) -> Vec<String> {
    let rounds = count(tally.rounds(), terms(game).round);
    let average =
        tally.mean_pay(odds).map(|mean| format!("The average of {rounds} is {}.", decimal(mean)));
    average
        .into_iter()
        .chain(theory.allows(unseen_jackpot(game, odds, tally, outlet)).flatten())
        .collect()
}

pub fn unseen_jackpot(game: Game, odds: &Odds, tally: &Tally, outlet: Outlet) -> Option<String> {
    let (outcome, share) = missing_jackpot(tally, odds)?;
    let name = outcome_name(game, outcome.value, outlet).to_lowercase();
    Some(format!(
        "Not seen yet: {name}, which gives {:.0}% of the expected pay. Without it, averages run low.",
        100.0 * share
    ))
}

/// N, mean, standard deviation and standard error: seen, and in theory.
pub fn spread(odds: &Odds, tally: &Tally) -> TextTable {
    let rounds = tally.rounds();
    let both = [Spread::observed(tally, odds), Spread::theory(odds, rounds)];
    let column = |heading, figure: fn(Spread) -> Option<f64>| {
        Column::figures(heading, both.map(|spread| figure(spread).map_or("-".into(), decimal)))
    };
    TextTable(vec![
        Column::words("", ["Seen", "Theory"]),
        Column::figures("N", [Grouped(rounds).to_string(), String::new()]),
        column("Mean", |spread| spread.mean),
        column("Std dev", |spread| spread.deviation),
        column(STANDARD_ERROR, |spread| spread.error),
    ])
}

/// The same figures, to be listened to.
pub fn spoken_spread(game: Game, odds: &Odds, tally: &Tally) -> Vec<String> {
    let (seen, theory) = (Spread::observed(tally, odds), Spread::theory(odds, tally.rounds()));
    let figures = [
        ("Mean", seen.mean, theory.mean),
        ("Standard deviation", seen.deviation, theory.deviation),
        ("Standard error", seen.error, theory.error),
    ];
    let compared = figures.into_iter().filter_map(|(name, seen, theory)| {
        Some(format!("{name} {}, in theory {}.", decimal(seen?), decimal(theory?)))
    });
    [format!("{} so far.", count(tally.rounds(), terms(game).round))]
        .into_iter()
        .chain(compared)
        .collect()
}

pub fn verdict(odds: &Odds, tally: &Tally) -> String {
    if odds.outcomes.iter().filter(|outcome| outcome.probability > 0.0).count() < 2 {
        return "Only one outcome is possible, so there is nothing to test.".into();
    }
    let Some(fit) = fit(tally, odds) else {
        return "Too few trials for a chi-square test.".into();
    };
    let (finding, p) = match fit.p_value {
        p @ 0.05.. => ("The counts fit the odds", format!("={p:.2}")),
        p @ 0.001.. => ("Unusual: under 1 fair run in 20 strays this far", format!("={p:.3}")),
        _ => ("Very unusual: under 1 fair run in 1,000 strays this far", "<0.001".into()),
    };
    let pooled = if fit.pooled { ", rare outcomes pooled" } else { "" };
    format!("{finding} (chi-square {:.1}, df {}, p{p}{pooled}).", fit.chi_square, fit.degrees)
}
