//! Tests the Tour's pegs, its odds and its replay.

use proptest::prelude::*;

use super::strategies::seeded;
use super::tour_bots::Bot;
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::tour::{Move, POCKETS, Peg, Place, Route, STOPS, Tour, TourBoard};

/// Returns the mean score from the middle slot, with these pegs and with every pocket worth 10.
fn mean_with(pegs: &[(u8, u8, Peg)]) -> f64 {
    let place = |board: TourBoard, &(row, position, peg)| board.with(Place { row, position }, peg);
    pegs.iter().fold(TourBoard::new([10; POCKETS]), place).scores(3).mean()
}

#[test]
fn pegs_do_what_they_say_and_their_order_matters() {
    let ramp = Peg::Ramp { right: true };
    let alone = |peg| mean_with(&[(0, 6, peg)]);
    assert_eq!(alone(Peg::Bumper), 16.0);
    assert_eq!(alone(Peg::Doubler), 20.0);
    assert_eq!(alone(Peg::Splitter), 20.0);
    assert_eq!(alone(ramp), 15.0);
    assert_eq!(alone(Peg::Star), 30.0);
    assert_eq!(alone(Peg::Hole), 0.0);

    let over = |top, below| mean_with(&[(0, 6, top), (1, 5, below), (1, 7, below)]);
    assert_eq!(over(Peg::Bumper, Peg::Doubler), 32.0);
    assert_eq!(over(Peg::Doubler, Peg::Bumper), 26.0);
    assert_eq!(over(Peg::Echo, Peg::Doubler), 40.0);
    assert_eq!(over(Peg::Bumper, Peg::Crow), 10.0);
    assert_eq!(over(Peg::Bumper, Peg::Hole), 6.0);

    assert_eq!(mean_with(&[(0, 6, ramp), (1, 7, Peg::Doubler)]), 30.0);
    assert_eq!(
        mean_with(&[(0, 6, ramp), (1, 7, ramp), (2, 8, Peg::Spring), (0, 8, Peg::Bumper)]),
        28.5
    );
    let magnet =
        TourBoard::new([0, 0, 0, 0, 0, 0, 9]).with(Place { row: 0, position: 6 }, Peg::Magnet);
    assert_eq!(magnet.scores(3).mean(), 9.0);
}

#[test]
fn a_seed_always_means_the_same_tour() {
    let (tour, _) = Bot::Suggested.play(1);
    assert_eq!(tour.scores(), [35, 39, 78, 114, 208, 220, 800, 300]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn on_any_board_discs_fall_as_their_odds_say(
        pegs in prop::collection::vec((0..52usize, 0..12usize), 0..16),
        slot in 0..POCKETS as u8,
    ) {
        const DISCS: u32 = 2000;
        let hazards = [Peg::Hole, Peg::Crow, Peg::Gust { right: false }];
        let kinds = [&Peg::KINDS[..], &hazards].concat();
        let mut board = TourBoard::new(STOPS[4].pockets);
        for (place, kind) in pegs {
            board = board.with(Place::all().nth(place).unwrap(), kinds[kind]);
        }
        let odds = board.scores(slot);
        let total_chance: f64 = odds.iter().map(|(_, chance)| chance).sum();
        prop_assert!((total_chance - 1.0).abs() < 1e-9);

        let mut stream = Stream::new(Seed(1), Purpose::TourDisc);
        let mut total_score = 0u32;
        for _ in 0..DISCS {
            let score = board.drop_disc(slot, &mut stream).score();
            prop_assert!(odds.iter().any(|(possible, _)| possible == score));
            total_score += score;
        }
        let error = f64::from(total_score) / f64::from(DISCS) - odds.mean();
        let standard_error = (odds.variance() / f64::from(DISCS)).sqrt();
        prop_assert!(error.abs() <= 5.0 * standard_error + 1e-9);
    }

    #[test]
    fn a_tour_resumes_from_its_moves_and_a_bad_move_ends_the_replay(seed: u64, kept in 0..48usize) {
        let (tour, _) = Bot::Suggested.play(seed);
        prop_assert_eq!(&Tour::replayed(Route::First, tour.seed(), tour.moves()), &tour);
        let moves = &tour.moves()[..kept.min(tour.moves().len())];
        // There is no slot 7.
        let spoilt = [moves, &[Move::Drop(7), Move::Drop(0)]].concat();
        prop_assert_eq!(Tour::replayed(Route::First, tour.seed(), &spoilt), Tour::replayed(Route::First, tour.seed(), moves));
    }
}
