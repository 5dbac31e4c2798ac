use proptest::prelude::*;

use super::strategies::seeded;
use super::tour_bots::Bot;
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::tour::{Move, POCKETS, Peg, Place, STOPS, Tour, TourBoard};

fn mean_with(pegs: &[(u8, u8, Peg)]) -> f64 {
    let place = |board: TourBoard, &(row, position, peg)| board.with(Place { row, position }, peg);
    pegs.iter().fold(TourBoard::new([10; POCKETS]), place).scores(3).mean()
}

#[test]
fn pegs_do_what_they_say_and_their_order_matters() {
    let (ramp, both) = (Peg::Ramp { right: true }, |peg| [(1, 5, peg), (1, 7, peg)]);
    let over = |top, below| mean_with(&[&[(0, 6, top)][..], &both(below)].concat());
    let alone = [Peg::Bumper, Peg::Doubler, Peg::Splitter, ramp, Peg::Star, Peg::Hole]
        .map(|peg| mean_with(&[(0, 6, peg)]));
    assert_eq!(alone, [16.0, 20.0, 20.0, 15.0, 30.0, 0.0]);
    assert_eq!([over(Peg::Bumper, Peg::Doubler), over(Peg::Doubler, Peg::Bumper)], [32.0, 26.0]);
    assert_eq!(
        [over(Peg::Echo, Peg::Doubler), over(Peg::Bumper, Peg::Crow), over(Peg::Bumper, Peg::Hole)],
        [40.0, 10.0, 6.0]
    );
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
    assert_eq!(Bot::Suggested.play(1).0.scores(), [35, 39, 78, 114, 208, 220, 800, 300]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn on_any_board_discs_fall_as_their_odds_say(pegs in prop::collection::vec((0..52usize, 0..12usize), 0..16), slot in 0..POCKETS as u8) {
        const DISCS: u32 = 2000;
        let kinds = [&Peg::KINDS[..], &[Peg::Hole, Peg::Crow, Peg::Gust { right: false }]].concat();
        let board = pegs.into_iter().fold(TourBoard::new(STOPS[4].pockets), |board, (place, kind)| board.with(Place::all().nth(place).unwrap(), kinds[kind]));
        let (odds, mut stream) = (board.scores(slot), Stream::new(Seed(1), Purpose::TourDisc));
        prop_assert!((odds.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
        let scores = Vec::from_iter((0..DISCS).map(|_| board.drop_disc(slot, &mut stream).score()));
        prop_assert!(scores.iter().all(|&score| odds.iter().any(|(possible, _)| possible == score)));
        let error = f64::from(scores.iter().sum::<u32>()) / f64::from(DISCS) - odds.mean();
        prop_assert!(error.abs() <= 5.0 * (odds.variance() / f64::from(DISCS)).sqrt() + 1e-9);
    }

    #[test]
    fn a_tour_resumes_from_its_moves_and_a_bad_move_ends_the_replay(seed: u64, kept in 0..48usize) {
        let tour = Bot::Suggested.play(seed).0;
        prop_assert_eq!(&Tour::replayed(tour.seed(), tour.moves()), &tour);
        let moves = &tour.moves()[..kept.min(tour.moves().len())];
        prop_assert_eq!(Tour::replayed(tour.seed(), &[moves, &[Move::Drop(7), Move::Drop(0)]].concat()), Tour::replayed(tour.seed(), moves));
    }
}
