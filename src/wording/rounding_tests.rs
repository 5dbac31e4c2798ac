//! Checks that figures for people round half up, as their exact values would.

use super::figures::{decimal, one_in, one_in_briefly, payback, percent, rounded};
use super::{working, workshop};
use crate::model::games::galton::Galton;
use crate::model::games::{Game, Setup};
use crate::model::odds::prediction::Theory;
use crate::model::odds::{Fraction, to_float};
use crate::model::rules::Rules;
use crate::model::tests::rules;

/// Rounds a fraction half up with no float, and returns its digits with no point.
fn digits_of(exact: &Fraction, places: u32) -> String {
    let scaled = exact * Fraction::from_integer(10u64.pow(places).into());
    scaled.round().to_integer().to_string()
}

/// Returns the digits of a figure from the first that is not zero.
fn digits_in(figure: &str) -> String {
    figure.replace(['.', ',', '%'], "").parse::<u64>().unwrap().to_string()
}

#[test]
fn a_half_rounds_up_in_every_kind_of_figure() {
    assert_eq!([1.0 / 32.0, 5.0 / 32.0].map(percent), ["3.13%", "15.63%"]);
    assert_eq!([0.000_012_5, 0.999_95].map(percent), ["0.0013%", ">99.99%"]);
    assert_eq!([0.0625, 1.0005, 1.25e-7].map(decimal), ["0.063", "1.001", "1.3e-7"]);
    assert_eq!([0.8, 1.0 / 102.5, 0.8e-9].map(one_in), ["1.3", "103", "1.3e9"]);
    assert_eq!([1.0 / 12_500.0, 0.8e-6].map(one_in_briefly), ["13k", "1.3M"]);
    assert_eq!(rounded(20.0 - 19.995, 2), "0.01");
    assert_eq!(payback(0.8125), "81.3%");
    assert_eq!(
        [1.005, 1.004_999_999, -1.005].map(|value| rounded(value, 2)),
        ["1.01", "1.00", "-1.01"]
    );
    assert_eq!(rounded(9_000_000_000_000.0, 2), "9,000,000,000,000.00");
}

#[test]
fn every_share_of_a_count_rounds_as_its_fraction_does() {
    for all in [32u64, 160, 800, 4000, 20_000] {
        for seen in all.div_ceil(500)..all - 1 {
            let exact = Fraction::new(seen.into(), all.into());
            let shown = percent(seen as f64 / all as f64);
            assert_eq!(digits_in(&shown), digits_of(&exact, 4), "{seen}/{all}");
        }
    }
}

#[test]
fn every_chance_on_a_galton_board_rounds_as_its_fraction_does() {
    for right in ["0.5", "0.05", "0.15", "0.25", "0.7", "1/3", "0.499999999"] {
        for rows in 1..=12 {
            let galton = Galton::default().with_rows(rows).unwrap();
            let odds =
                Setup::Galton(galton.with_right(right.parse().unwrap())).odds(&Rules::default());
            for outcome in odds.outcomes.iter().filter(|outcome| outcome.probability > 0.002) {
                let shown = percent(to_float(&outcome.chance));
                assert_eq!(digits_in(&shown), digits_of(&outcome.chance, 4), "{right} {rows}");
            }
        }
    }
}

#[test]
fn a_small_difference_of_large_amounts_still_rounds_from_its_exact_value() {
    let odds = |text| Game::Plinko.usual_setup(&rules(text)).odds(&rules(text));
    let spread = odds("plinko = { values = [1023.6, 1024.1], bounces = 1 }");
    assert!(working::column_sums(Game::Plinko, &spread)[1].ends_with("variance, 0.063."));
    let close = odds("plinko = { price = 99, values = [99, 98.99], bounces = 1, right = 0.005 }");
    assert_eq!(workshop::figures(&close, Theory::Shown)[2].1, "0.01");
}
