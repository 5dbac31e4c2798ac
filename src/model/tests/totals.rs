//! Tests the totals of several rounds, their bins, and the reading of counts and ranges.

use std::collections::BTreeMap;

use super::{fraction, rules};
use crate::model::amount::Amount;
use crate::model::games::{Game, Setup, galton::Galton};
use crate::model::odds::bins::Bins;
use crate::model::odds::prediction::Theory;
use crate::model::odds::statistics::fit;
use crate::model::odds::sum::{MOST_IN_THE_LAB, Summation, TotalSampler};
use crate::model::odds::{Fraction, Odds, Tally, counts, range};
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;

const GAMESHOW: &str = "plinko.values = [100, 500, 1000, 0, 10000, 0, 1000, 500, 100]";

fn one_round(game: Game, text: &str) -> Odds {
    game.usual_setup(&rules(text)).odds(&rules(text))
}

fn sum(round: &Odds, rounds: u8) -> Odds {
    Summation::new(round, rounds, MOST_IN_THE_LAB).finish().unwrap()
}

#[test]
fn the_totals_of_two_rounds_match_a_count_of_every_pair() {
    for game in Game::ALL {
        let round = one_round(game, "");
        let mut counted = BTreeMap::<Amount, Fraction>::new();
        for first in &round.outcomes {
            for second in &round.outcomes {
                *counted.entry(first.pays + second.pays).or_default() +=
                    &first.chance * &second.chance;
            }
        }
        let totals = sum(&round, 2);
        assert_eq!(totals.price, round.price * 2);
        assert_eq!(totals.expected_pay, &round.expected_pay * fraction(2, 1));
        let found = totals.outcomes.into_iter().map(|total| (total.value, total.chance));
        assert_eq!(found.collect::<BTreeMap<_, _>>(), counted);
    }
}

#[test]
fn two_discs_on_a_galton_board_are_one_on_a_board_twice_as_deep() {
    let board = |rows| {
        let galton = Galton::default().with_right("0.7".parse().unwrap()).with_rows(rows).unwrap();
        Setup::Galton(galton).odds(&Rules::default())
    };
    let chances = |odds: Odds| odds.outcomes.into_iter().map(|one| one.chance).collect::<Vec<_>>();
    assert_eq!(chances(sum(&board(6), 2)), chances(board(12)));
}

#[test]
fn too_many_totals_are_refused() {
    let summation = Summation::new(&one_round(Game::Keno, ""), 100, MOST_IN_THE_LAB);
    assert_eq!(summation.finish(), Err(Refusal::SumTooLarge));
}

#[test]
fn trials_of_totals_fit_their_odds() {
    let totals = sum(&one_round(Game::Plinko, GAMESHOW), 5);
    let mut stream = Stream::new(Seed(1), Purpose::TotalTrials);
    let tally = TotalSampler::new(&totals).tally(&mut stream, 50_000);
    assert_eq!(tally.rounds(), 50_000);
    assert!(fit(&tally, &totals).unwrap().p_value > 0.001);
}

#[test]
fn bins_are_few_and_hold_all_that_was_seen() {
    for (text, rounds) in [("", 30), (GAMESHOW, 5), ("plinko.values = [3, 3]", 4)] {
        let totals = sum(&one_round(Game::Plinko, text), rounds);
        let mut tally = Tally::one(totals.outcomes.len() - 1);
        tally.record(0, 2);
        for most in [2, 7, 50] {
            let bins = Bins::new(&totals, &tally, Theory::Shown, most).bins;
            assert!(bins.len() <= most);
            assert_eq!(bins.iter().map(|bin| bin.count).sum::<u64>(), 3);
            assert!((bins.iter().map(|bin| bin.probability).sum::<f64>() - 1.0).abs() < 1e-9);
        }
    }
}

#[test]
fn a_range_is_read_in_the_words_of_a_textbook() {
    let pays = sum(&one_round(Game::Plinko, GAMESHOW), 1);
    let read = |text| range::parse(text, &pays);
    assert_eq!(pays.chance_of(read("At least 1,000").unwrap()), fraction(496 + 924 + 496, 4096));
    assert_eq!(read(">1000"), Ok(4..=4));
    assert_eq!(read("<= 999"), Ok(0..=2));
    assert_eq!(read("less than 500"), Ok(0..=1));
    assert_eq!(read("10,000 to 500"), Ok(2..=4));
    assert_eq!(read("more than 10k"), Err(Refusal::EmptyRange));
    assert_eq!(read("7"), Err(Refusal::NotARange));
    assert_eq!(range::parse("3,5", &one_round(Game::Plinko, "")), Ok(3..=5));
}

#[test]
fn counts_are_read_as_a_spreadsheet_gives_them() {
    for text in [
        "3 120 1,000",
        "3\t120\t1000",
        "3\r\n120\r\n1000\r\n",
        "3, 120, 1,000",
        "3;120;1000",
        "3,120,1000",
    ] {
        assert_eq!(counts::parse(text), Ok(vec![3, 120, 1000]), "{text}");
    }
    assert_eq!(counts::parse("1 000"), Ok(vec![1, 0]));
    for word in ["-1", "2.5", "ten", "1000000001"] {
        assert_eq!(counts::parse(word), Err(Refusal::NotACount(word.into())));
    }
}
