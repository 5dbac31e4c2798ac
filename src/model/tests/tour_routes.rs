//! Tests the Tour's later routes, its tokens and its record.

use std::collections::BTreeSet;

use serde_json::json;

use super::tour_bots::Bot;
use super::tour_route_bots::RouteBot;
use crate::model::random::Seed;
use crate::model::tour::{
    Motion, Move, POCKETS, Peg, Place, Placement, Purchase, Route, Stage, Tour, TourBoard,
    TourRecord,
};

/// Returns the chance of scoring enough from a slot, by trying every aim after every score.
fn chance_by_search(board: &TourBoard, motion: Motion, slot: u8, needed: u32, discs: u8) -> f64 {
    let moved = motion.applied_to(board);
    let after = |score: u32| match needed.saturating_sub(score) {
        0 => 1.0,
        _ if discs == 1 => 0.0,
        rest => (0..POCKETS as u8)
            .map(|next| chance_by_search(&moved, motion, next, rest, discs - 1))
            .fold(0.0, f64::max),
    };
    board.scores(slot).iter().map(|(score, chance)| chance * after(score)).sum()
}

/// Returns a tour of the first route that has passed its first stop with 37 points.
fn at_second_stop() -> Tour {
    let (played, _) = Bot::Suggested.play(3);
    Tour::replayed(Route::First, Seed(3), &played.moves()[..5])
}

#[test]
fn the_chance_on_a_moving_board_is_that_of_the_best_aim_for_each_later_disc() {
    let mut in_doubt = 0;
    for seed in 0..8 {
        let mut tour = Tour::new(Route::Second, Seed(seed));
        tour.place(Placement::default()).unwrap();
        for _ in 0..2 {
            tour.drop_disc(0).unwrap();
        }
        let motion = tour.motion().unwrap();
        let searched = chance_by_search(tour.board(), motion, 2, tour.points_needed(), 3);
        assert!((tour.outlook().at(2).chance - searched).abs() < 1e-12, "seed {seed}");
        in_doubt += u32::from((0.01..0.99).contains(&searched));
    }
    assert!(in_doubt >= 4);
}

#[test]
fn a_moving_hazard_hops_over_the_players_pegs_and_comes_round() {
    let at = |position| Place { row: 2, position };
    let board = TourBoard::new([1; POCKETS]).with(at(12), Peg::Star);
    let moved =
        Motion::HazardsMove { right: true }.applied_to(&board.clone().with(at(10), Peg::Crow));
    assert_eq!(moved, board.with(at(0), Peg::Crow));
}

#[test]
fn the_later_routes_begin_with_a_choice_and_vary_their_stops() {
    let mut orders = BTreeSet::new();
    for seed in 0..6 {
        assert_eq!(Tour::new(Route::Third, Seed(seed)).stage(), Stage::Placing);
        let (tour, _) = RouteBot::Suggested.play(Route::Second, seed);
        let venue =
            |stop| Tour::replayed(Route::Second, Seed(seed), &tour.moves()[..6 * stop]).venue();
        let order: Vec<_> = (0..=tour.stop()).map(|stop| venue(stop).unwrap()).collect();
        assert_eq!(order.iter().collect::<BTreeSet<_>>().len(), order.len());
        orders.insert(order);
    }
    assert!(orders.len() >= 5);
}

#[test]
fn spare_points_earn_tokens_that_buy_other_pegs_and_other_sockets() {
    let mut tour = at_second_stop();
    let before = tour.clone();
    assert_eq!(tour.tokens(), (37 - 12) / 4);
    tour.buy(Purchase::Offers).unwrap();
    assert!(tour.offers().iter().all(|offer| !before.offers().contains(offer)));
    assert_eq!(tour.sockets(), before.sockets());
    tour.buy(Purchase::Sockets).unwrap();
    assert!(tour.sockets().iter().all(|socket| !before.sockets().contains(socket)));
    assert_eq!(tour.tokens(), 3);
    tour.buy(Purchase::Offers).unwrap();
    assert_eq!(tour.buy(Purchase::Offers), None);
    assert_eq!(Tour::replayed(Route::First, Seed(3), tour.moves()), tour);
}

#[test]
fn tokens_are_kept_from_stop_to_stop_and_spent_only_on_a_choice_of_peg() {
    let mut tour = at_second_stop();
    tour.place(tour.suggested_placement(None)).unwrap();
    assert_eq!(tour.buy(Purchase::Sockets), None);
    while tour.stage() == Stage::Dropping {
        tour.drop_disc(tour.suggested_aim()).unwrap();
    }
    assert_eq!(tour.tokens(), 6 + (tour.scores()[1] - 24) / 8);
}

#[test]
fn giving_up_ends_a_tour_and_opens_the_second_route_but_not_the_third() {
    let mut tour = at_second_stop();
    let mut record = TourRecord::default();
    record.note(&tour);
    assert!(!record.is_unlocked(Route::Second));
    tour.give_up().unwrap();
    assert_eq!(tour.stage(), Stage::Lost);
    assert_eq!(tour.place(Placement::default()), None);
    record.note(&tour);
    assert_eq!(record.best(Route::First), 37);
    assert!(record.is_unlocked(Route::Second));
    assert!(!record.is_unlocked(Route::Third));
}

#[test]
fn completing_the_second_route_opens_the_third_and_five_tours_are_remembered() {
    let mut record = TourRecord::default();
    let mut seed = 0;
    while !record.is_unlocked(Route::Third) || seed < 6 {
        let (tour, _) = RouteBot::Suggested.play(Route::Second, seed);
        let is_earned = record.is_unlocked(Route::Third) || tour.stage() == Stage::Complete;
        record.note(&tour);
        assert_eq!(record.is_unlocked(Route::Third), is_earned);
        assert_eq!(record.recent()[0].total, tour.total());
        assert!(record.best(Route::Second) >= tour.total());
        seed += 1;
        assert!(seed < 100);
    }
    assert_eq!(record.recent().len(), 5);
    assert_eq!(record.best(Route::First), 0);
}

#[test]
fn an_older_version_is_shown_only_the_tours_that_it_can_play() {
    let mut first = at_second_stop();
    let mut second = Tour::new(Route::Second, Seed(9));
    second.place(Placement::default()).unwrap();
    let mut record = TourRecord::default();
    record.note(&first);
    record.note(&second);
    assert_eq!(json!(record)["seed"], 3);
    assert_eq!(json!(record)["is_closed"], false);
    assert_eq!(record.open_tour(), Some(second));

    first.buy(Purchase::Offers).unwrap();
    record.note(&first);
    assert_eq!(json!(record)["is_closed"], true);
    assert_eq!(record.open_tour().unwrap().moves().last(), Some(&Move::Buy(Purchase::Offers)));
}
