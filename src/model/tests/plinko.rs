//! Tests the odds and the paths of discs, in Plinko and on the Galton board.

use proptest::prelude::*;

use super::strategies::{any_rules, seeded};
use super::{arcade, drop_plinko, fraction, rules};
use crate::model::amount::Amount;
use crate::model::games::galton::{Galton, paths};
use crate::model::games::plinko::Board;
use crate::model::games::{Game, Setup};
use crate::model::odds::{Fraction, Tally};
use crate::model::random::{Seed, Stream};
use crate::model::rules::Rules;

/// Counts how many of the 4,096 paths from a slot end in each pocket of a classic board.
fn landings(board: &Board, from: u64) -> Vec<u64> {
    let mut counts = vec![0; 9];
    for coins in 0..4096 {
        let path = board.path(board.drop_slot(from).unwrap(), coins);
        counts[path.pocket()] += 1;
    }
    counts
}

#[test]
fn the_classic_board_has_the_stated_landings_and_expected_points() {
    let board = Board::default();
    assert_eq!(landings(&board, 0), [924, 1584, 990, 440, 132, 24, 2, 0, 0]);
    assert_eq!(landings(&board, 4), [66, 232, 496, 792, 924, 792, 496, 232, 66]);
    assert_eq!(board.odds(board.drop_slot(0).unwrap()).mean, 2.03125);
    assert_eq!(board.odds(board.middle()).expected_pay, fraction(127, 64));
}

#[test]
fn the_odds_count_all_4096_paths_from_every_slot() {
    let board = Board::default();
    for from in board.drop_slots() {
        let counted: Vec<_> =
            landings(&board, from.number().into()).iter().map(|&n| fraction(n, 4096)).collect();
        let exact: Vec<_> =
            board.odds(from).outcomes.into_iter().map(|outcome| outcome.chance).collect();
        assert_eq!(exact, counted);
    }
}

/// The figures are from Ask the Wizard, column 410, at wizardofodds.com.
#[test]
fn the_odds_match_those_published_for_the_television_board() {
    let board = rules("plinko.values = [500, 1000, 2500, 0, 200000, 0, 2500, 1000, 500]").plinko;
    let centre = [0.032227, 0.056641, 0.121094, 0.193359, 0.225586];
    let wins = [7550.29, 12396.48, 25173.83, 39478.52, 45852.05];
    for ((from, centre), win) in board.drop_slots().zip(centre).zip(wins) {
        let odds = board.odds(from);
        assert!((odds.outcomes[4].probability - centre).abs() < 5e-7);
        assert!((odds.mean - win).abs() < 0.005);
    }
}

#[test]
fn an_odd_number_of_bounces_leaves_one_drop_slot_fewer() {
    let board = rules("plinko.bounces = 11").plinko;
    let starts: Vec<_> = board.drop_slots().map(|from| board.start(from)).collect();
    assert_eq!(starts, [1, 3, 5, 7, 9, 11, 13, 15]);
    assert!(board.drop_slot(8).is_err());
}

#[test]
fn the_galton_board_is_binomial_at_every_depth() {
    let right = fraction(37, 100);
    for rows in 1..=26u8 {
        let galton =
            Galton::default().with_rows(rows.into()).unwrap().with_right("0.37".parse().unwrap());
        let odds = Setup::Galton(galton).odds(&rules(""));
        assert_eq!(odds.outcomes.len(), usize::from(rows) + 1);
        for (bin, outcome) in (0..).zip(&odds.outcomes) {
            let one_path = right.pow(bin.into()) * fraction(63, 100).pow((rows - bin).into());
            assert_eq!(outcome.chance, one_path * fraction(paths(rows, bin), 1));
        }
    }
    assert_eq!(paths(26, 13), 10_400_600);
}

#[test]
fn the_galton_board_scores_nothing() {
    let mut arcade = arcade(&rules(""), 1);
    let before = arcade.progress().clone();
    let pouring = arcade.pour_galton(Galton::default(), 100);
    assert_eq!(arcade.drop_discs(pouring).unwrap().tally.rounds(), 100);
    assert_eq!(arcade.progress(), &before);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_path_moves_half_a_pocket_a_row_and_stays_inside_the_walls(
        rules in any_rules(),
        seed: u64,
    ) {
        let board = rules.plinko;
        let mut stream = Stream::new(Seed(seed), Game::Plinko.purpose());
        for from in board.drop_slots() {
            let path = board.drop_disc(from, &mut stream);
            prop_assert_eq!(path.position(0), board.start(from));
            for (row, right) in (0..).zip(path.turns()) {
                let step = i16::from(path.position(row + 1)) - i16::from(path.position(row));
                prop_assert_eq!(step, if right { 1 } else { -1 });
                prop_assert!(path.position(row + 1) <= board.right_wall());
            }
            prop_assert_eq!(usize::from(path.position(board.bounces())), 2 * path.pocket());
        }
    }

    #[test]
    fn the_chances_of_every_game_add_up_to_one(rules in any_rules()) {
        for game in Game::ALL {
            let odds = game.usual_setup(&rules).odds(&rules);
            let total: Fraction = odds.outcomes.iter().map(|outcome| &outcome.chance).sum();
            prop_assert_eq!(total, fraction(1, 1));
        }
    }

    #[test]
    fn a_shower_is_the_same_as_its_discs_one_by_one(
        rules in any_rules(),
        seed: u64,
        discs in 1..1200u64,
    ) {
        let rules = Rules { starting_credits: Amount::whole(1 << 50), ..rules };
        let from = rules.plinko.middle();
        let mut at_once = arcade(&rules, seed);
        let mut singly = arcade(&rules, seed);
        let shower = drop_plinko(&mut at_once, from, discs).unwrap();
        for wave in &shower.waves {
            let drop_one = |_| drop_plinko(&mut singly, from, 1).unwrap().lead();
            let paths: Vec<_> = (0..wave.totals.rounds).map(drop_one).collect();
            let mut tally = Tally::default();
            for path in &paths {
                tally.record(path.pocket(), 1);
            }
            prop_assert_eq!(wave.lead, paths[0]);
            prop_assert_eq!(&wave.tally, &tally);
        }
        prop_assert_eq!(shower.tally.rounds(), discs);
        prop_assert_eq!(at_once.progress(), singly.progress());
    }
}

#[test]
fn the_paths_to_a_pocket_are_the_different_ones_that_any_coins_give() {
    for bounces in [1, 4, 7] {
        let text =
            format!("plinko = {{ values = [1, 2, 3, 4], bounces = {bounces}, right = 0.7 }}");
        let board = super::rules(&text).plinko;
        for from in board.drop_slots() {
            let mut seen = vec![std::collections::BTreeSet::<Vec<bool>>::new(); 4];
            for path in (0..1 << bounces).map(|coins| board.path(from, coins)) {
                seen[path.pocket()].insert(path.turns().collect());
            }
            for (outcome, paths) in board.odds(from).outcomes.iter().zip(seen) {
                assert_eq!(outcome.paths, Some(paths.len() as u64));
            }
        }
    }
}
