//! Puts a game's odds into words. This file says what a game is worth to its player.

mod statistics;
mod tables;

use std::cmp::Ordering;

pub use self::statistics::{
    full_spread, observed_figures, observed_spread, so_far, spoken_spread, spread, unseen_jackpot,
    verdict,
};
pub use self::tables::{
    OPTIONAL_COLUMNS, comparison, expected_column, fit_table, frequency_column, guess_column,
    outcome_columns, seen_column, spoken_table, table,
};
use super::figures::{credits, decimal, list, payback, rounded};
use super::{terms, totals, unit};
use crate::model::games::Game;
use crate::model::odds::{Fraction, Odds};

// The headings of the columns that other code picks out by name.
pub const FRACTION: &str = "Fraction";
pub const ONE_IN: &str = "1 in";
pub const STANDARD_ERROR: &str = "Std error";
pub const PRIZE: &str = "Prize";
pub const RELATIVE_FREQUENCY: &str = "Relative frequency";

const UNREAL: &str = "No real machine pays so much.";
pub const CLEARED: &str = "The counts are cleared.";

/// Formats a fraction. Even a whole number gets a denominator, so that a script has only one form
/// to read.
pub fn fraction(fraction: &Fraction) -> String {
    format!("{}/{}", fraction.numer(), fraction.denom())
}

/// Returns whether the odds are those of totals whose fractions are too long for anyone to read.
pub fn has_endless_fractions(odds: &Odds) -> bool {
    /// A number of this many bits has about 12 digits.
    const LONGEST: u64 = 40;
    odds.summed.is_some() && odds.all_ways().bits() > LONGEST
}

/// Says whom the odds favour, as a part of a sentence.
pub fn favoured(odds: &Odds) -> &'static str {
    match odds.favour() {
        Ordering::Greater => "the player is favoured",
        Ordering::Equal => "the game is fair",
        Ordering::Less => "the house is favoured",
    }
}

/// Tells what share of its price a game pays back and whom that favours, unless the game is free.
/// The sentence begins with `subject`.
pub fn pays_back(subject: &str, game: Game, odds: &Odds) -> Option<String> {
    let share = payback(odds.payback()?);
    if is_unreal(game, odds) {
        Some(format!("{subject} pays back {share}. {UNREAL}"))
    } else {
        Some(format!("{subject} pays back {share}: {}.", favoured(odds)))
    }
}

/// Returns sentences on the expected pay, the share of the price that is paid back, and who is
/// favoured. For a game that pays nothing, it tells the likeliest bin instead.
pub fn worth(game: Game, odds: &Odds) -> Vec<String> {
    let mean = decimal(odds.mean);
    let round = terms(game).round;
    let expected = match (odds.summed, unit(game, odds.price)) {
        (None, None) => return vec![likeliest_bin(odds)],
        (Some(rounds), None) => return vec![totals::expected(game, odds, rounds)],
        (Some(rounds), Some(_)) => totals::expected(game, odds, rounds),
        (None, Some(unit)) => {
            format!("A {round} is expected to pay {mean} {unit}s: its fair price.")
        }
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
    let mut lines = vec![expected, price];
    if is_unreal(game, odds) {
        lines.push(format!("{UNREAL} Try the casino rules."));
    }
    lines
}

fn likeliest_bin(odds: &Odds) -> String {
    let highest_chance = odds.outcomes.iter().map(|outcome| &outcome.chance).max();
    let likeliest = odds.outcomes.iter().filter(|outcome| Some(&outcome.chance) == highest_chance);
    let bins = list(likeliest.map(|outcome| outcome.value), " or ");
    let mean = decimal(odds.mean);
    format!("The likeliest bin is {bins}. The bin numbers average {mean}.")
}

/// Returns true for a slot machine that has a price, and on which its owner would lose money.
pub fn is_unreal(game: Game, odds: &Odds) -> bool {
    game == Game::Slots && !odds.price.is_zero() && odds.favour() == Ordering::Greater
}
