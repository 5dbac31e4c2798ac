//! Tests that samples fit the exact odds, and that the statistics which judge the fit are right.

use statrs::distribution::{Binomial, DiscreteCDF};

use super::{arcade, drop_plinko, rules, ticket};
use crate::model::games::galton::Galton;
use crate::model::games::ticket::Wager;
use crate::model::games::{Game, Setup};
use crate::model::odds::prizes::{prizes, stock};
use crate::model::odds::statistics::{Spread, fit};
use crate::model::odds::{Odds, Tally};
use crate::model::random::{ParallelStreams, Purpose, Seed, Stream};
use crate::model::round::{KenoBet, SlotsBet};
use crate::model::rules::Rules;

/// Returns the odds of the number of heads in `rows` tosses of a fair coin.
fn coins(rows: u64) -> Odds {
    Setup::Galton(Galton::default().with_rows(rows).unwrap()).odds(&Rules::default())
}

fn assert_fits(tally: &Tally, odds: &Odds) {
    let fit = fit(tally, odds).unwrap();
    assert!((0.001..0.999).contains(&fit.p_value), "{fit:?}");
}

#[test]
fn played_rounds_agree_with_the_exact_odds() {
    let rules = rules("starting_credits = 1000000");
    let mut arcade = arcade(&rules, 1);
    let ticket = ticket(&rules, &[1, 2, 3, 40, 41, 79, 80]);
    for from in rules.plinko.drop_slots() {
        assert_fits(
            &drop_plinko(&mut arcade, from, 50_000).unwrap().tally,
            &rules.plinko.odds(from),
        );
    }
    let slot_odds = rules.slots.odds();
    let keno_bet = KenoBet { ticket: ticket.clone(), wager: Wager::SMALLEST };
    let mut spins = Tally::default();
    let mut draws = Tally::default();
    for _ in 0..50_000 {
        let spin = arcade.play(&SlotsBet).unwrap().round;
        spins.record(slot_odds.index_of(spin.pay), 1);
        let draw = arcade.play(&keno_bet).unwrap().round;
        draws.record(draw.hits().into(), 1);
    }
    assert_fits(&spins, &slot_odds);
    assert_fits(&draws, &rules.keno.odds(ticket.spots()));
}

#[test]
fn every_kind_of_sampler_agrees_with_the_exact_odds_and_with_its_own_list() {
    let variations = [
        "",
        "plinko.bounces = 5\nkeno.spots = 15\nslots.sum_over = 12",
        "plinko.bounces = 15\nkeno.numbers = 21\nkeno.spots = 9",
        "plinko.bounces = 26\nkeno.spots = 20\nkeno.pays.20 = {}",
        "plinko.right = 0.37\nkeno.spots = 1",
    ];
    for (seed, rules) in (0..).zip(variations.map(rules)) {
        for setup in [Game::Plinko, Game::Slots, Game::Keno].map(|game| game.usual_setup(&rules)) {
            let sampler = setup.sampler(&rules);
            let stream = Stream::new(Seed(seed), Purpose::Simulation);
            let counted = sampler.tally(&mut stream.clone(), 200_003);
            assert_eq!(counted.rounds(), 200_003);
            assert_fits(&counted, &setup.odds(&rules));
            let mut listed = Tally::default();
            for outcome in sampler.outcomes(&mut stream.clone(), 200_003) {
                listed.record(outcome.into(), 1);
            }
            assert_eq!(listed, counted);
        }
    }
}

#[test]
fn sixty_heads_in_a_hundred_give_a_chi_square_of_four() {
    let fit = fit(&Tally::of([40, 60]), &coins(1)).unwrap();
    assert_eq!(fit.chi_square, 4.0);
    assert_eq!(fit.degrees, 1);
    assert!(!fit.pooled);
    assert!((fit.p_value - 0.0455).abs() < 1e-4);
}

#[test]
fn rare_outcomes_are_pooled_and_too_few_rounds_give_no_verdict() {
    // The two ends expect 3 each, so they make one group.
    let pooled = fit(&Tally::of([6, 12, 18, 12, 0]), &coins(4)).unwrap();
    assert_eq!(pooled.chi_square, 0.0);
    assert_eq!(pooled.degrees, 3);
    assert!(pooled.pooled);
    assert_eq!(fit(&Tally::of([4, 5]), &coins(1)), None);
    assert_eq!(fit(&Tally::default(), &coins(4)), None);
}

#[test]
fn the_spread_of_a_sample_and_of_the_theory() {
    let seen = Spread::observed(&Tally::of([1, 1, 1]), &coins(2));
    assert_eq!(
        seen,
        Spread { mean: Some(1.0), deviation: Some(1.0), error: Some(1.0 / 3f64.sqrt()) }
    );
    assert_eq!(
        Spread::theory(&coins(4), 100),
        Spread { mean: Some(2.0), deviation: Some(1.0), error: Some(0.1) }
    );
    assert_eq!(Spread::observed(&Tally::of([0, 1]), &coins(1)).deviation, None);
}

#[test]
fn stock_is_the_smallest_count_that_is_enough_95_times_in_100() {
    for (probability, rounds) in
        [(0.5, 100), (0.2256, 900), (0.0005, 900), (0.99, 7), (0.3, 1), (1e-9, 5000)]
    {
        let count = stock(probability, rounds);
        let binomial = Binomial::new(probability, rounds).unwrap();
        assert!(binomial.cdf(count) >= 0.95, "{probability} {rounds}");
        if count > 0 {
            assert!(binomial.cdf(count - 1) < 0.95, "{probability} {rounds}");
        }
    }
    assert_eq!(stock(0.0, 900), 0);
    assert_eq!(stock(1.0, 900), 900);
    assert_eq!(stock(0.05, 1), 0);
    // This is the mean plus 1.644854 standard deviations of 500,000.
    assert_eq!(stock(0.5, 1_000_000_000_000), 500_000_822_427);
}

#[test]
fn pockets_with_one_label_make_one_prize_with_its_worst_drop_slot() {
    let board = Rules::preset("prizes").unwrap().plinko;
    let prizes = prizes(&board, &board.odds(board.middle()));
    let labels: Vec<_> = prizes.iter().map(|prize| prize.label.as_str()).collect();
    assert_eq!(labels, ["Sticker", "Badge", "Pencil", "Teddy"]);
    assert_eq!(prizes[0].probability, 132.0 / 4096.0);
    assert_eq!(prizes[0].highest_probability, 924.0 / 4096.0);
}

#[test]
fn a_deep_or_biased_board_is_sampled_just_as_its_discs_would_fall() {
    for (bounces, right, pockets) in [
        (26, "1/2", 27),
        (26, "1/2", 3),
        (17, "1/2", 9),
        (26, "1/3", 27),
        (12, "0.37", 9),
        (1, "0.9", 2),
        (19, "1", 5),
        (9, "0", 4),
    ] {
        let rules = rules(&format!(
            "[plinko]\nbounces = {bounces}\nright = '{right}'\nvalues = {:?}",
            vec![1; pockets]
        ));
        for from in rules.plinko.drop_slots() {
            let mut stream = Stream::new(Seed(bounces), Purpose::Simulation);
            let sampled = Setup::Plinko(from).sampler(&rules).outcomes(&mut stream.clone(), 500);
            let dropped: Vec<u8> = (0..500)
                .map(|_| rules.plinko.drop_disc(from, &mut stream).pocket() as u8)
                .collect();
            assert_eq!(sampled, dropped, "{bounces} bounces, right {right}");
        }
    }
}

#[test]
fn streams_side_by_side_count_what_they_would_one_by_one() {
    for (bounces, right) in [(26, "1/3"), (12, "0.37"), (1, "0.999999999"), (19, "1/4")] {
        let rules = rules(&format!("[plinko]\nbounces = {bounces}\nright = '{right}'"));
        let setup = Setup::Plinko(rules.plinko.middle());
        let sampler = setup.sampler(&rules);
        let mut one_by_one = Tally::default();
        for part in 16..24 {
            let mut stream = Stream::part(Seed(bounces), Purpose::Simulation, part);
            one_by_one.add(&sampler.tally(&mut stream, 3000));
        }
        let streams = ParallelStreams::new(Seed(bounces), Purpose::Simulation, 16);
        assert_eq!(sampler.tally_in_parallel(streams, 3000), Some(one_by_one));
    }
}
