//! Players that play whole tours, to keep the Tour in balance.

use crate::model::random::{Purpose, Seed, Stream};
use crate::model::tour::{POCKETS, Peg, Place, Placement, STOPS, Stage, Tour, TourBoard};
use rayon::prelude::*;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    Random,
    Suggested,
    /// It knows the stops to come as a player who has been there does, and nothing of the seed.
    Farsighted,
}

/// How much a better board for later is worth, for each stop that is left, against the chance now.
const FORESIGHT: f64 = 0.2;

#[derive(Default)]
pub struct Diary {
    /// What was on offer, and what was put where.
    pub choices: Vec<(Vec<Peg>, Peg, Place)>,
    /// The chance that was stated before the first disc of each stop.
    pub chances: Vec<f64>,
}

impl Bot {
    pub fn play(self, seed: u64) -> (Tour, Diary) {
        let (mut tour, mut diary, mut whim) =
            (Tour::new(Seed(seed)), Diary::default(), Stream::new(Seed(seed), Purpose::Decoration));
        while !tour.is_over() {
            if tour.stage() == Stage::Placing {
                let placement = match self {
                    Self::Random => tour
                        .placements()
                        .nth(whim.below(tour.placements().count() as u64) as usize)
                        .unwrap(),
                    Self::Suggested => tour.suggested_placement(None),
                    Self::Farsighted => tour
                        .placements()
                        .max_by_key(|&placement| (1e6 * promise(&tour, placement)) as i64)
                        .unwrap(),
                };
                diary.choices.push((
                    tour.offers().into(),
                    tour.offers()[placement.offer],
                    tour.sockets()[placement.socket],
                ));
                tour.place(placement).unwrap();
            }
            let slot = if self == Self::Random {
                whim.below(POCKETS as u64) as u8
            } else {
                tour.suggested_aim()
            };
            if diary.chances.len() == tour.stop() {
                diary.chances.push(tour.chance(slot));
            }
            tour.drop_disc(slot).unwrap();
        }
        (tour, diary)
    }
}

/// The log of the chance now, and of what a disc would be worth on an average board some stops on.
fn promise(tour: &Tour, placement: Placement) -> f64 {
    let (board, left) = (tour.board_with(placement).unwrap(), STOPS.len() - 1 - tour.stop());
    let grown = |peg| (0..(3 * left).div_ceil(4)).fold(peg, |peg: Peg, _| peg.grown());
    let worth = |pockets| {
        let own = board.pegs().filter(|(_, peg)| !peg.is_hazard());
        let later =
            own.fold(TourBoard::new(pockets), |later, (place, peg)| later.with(place, grown(peg)));
        (0..POCKETS as u8).map(|slot| later.scores(slot).mean()).fold(0.0, f64::max).ln()
    };
    let to_come = &STOPS[(tour.stop() + 1).max(STOPS.len() - 3)..];
    let both_ways = to_come.iter().flat_map(|stop| {
        [stop.pockets, std::array::from_fn(|pocket| stop.pockets[POCKETS - 1 - pocket])]
    });
    let later = both_ways.map(worth).sum::<f64>() / (2 * to_come.len()).max(1) as f64;
    tour.chance_on(&board, tour.best_aim(&board)).max(1e-9).ln() + FORESIGHT * left as f64 * later
}

fn share(tours: &[(Tour, Diary)], counts: impl Fn(&(Tour, Diary)) -> bool) -> f64 {
    tours.iter().filter(|tour| counts(tour)).count() as f64 / tours.len() as f64
}

/// The stops that were passed, and how many their stated chances promised, with its standard deviation.
fn calibration(tours: &[(Tour, Diary)], band: std::ops::Range<f64>) -> [f64; 3] {
    let stops =
        tours.iter().flat_map(|(tour, diary)| diary.chances.iter().zip(tour.scores()).zip(&STOPS));
    let add = |[passed, promised, variance]: [f64; 3], (chance, has_passed): (f64, bool)| {
        [passed + f64::from(has_passed), promised + chance, variance + chance * (1.0 - chance)]
    };
    let outcomes = stops.map(|((&chance, &score), stop)| (chance, score >= stop.target));
    let [passed, promised, variance] =
        outcomes.filter(|(chance, _)| band.contains(chance)).fold([0.0; 3], add);
    [passed, promised, variance.sqrt()]
}

fn assert_balanced(count: u64) {
    let [random, suggested, farsighted] = [Bot::Random, Bot::Suggested, Bot::Farsighted]
        .map(|bot| (0..count).into_par_iter().map(|seed| bot.play(seed)).collect::<Vec<_>>());
    let completes = [&random, &suggested, &farsighted]
        .map(|tours| share(tours, |(tour, _)| tour.stage() == Stage::Complete));
    let first = [&random, &suggested].map(|tours| share(tours, |(tour, _)| tour.stop() > 0));
    println!("Complete: {completes:.3?}. Pass the first stop: {first:.3?}.");
    assert!(
        completes[0] < 0.03
            && (0.2..=0.5).contains(&completes[1])
            && completes[2] >= completes[1] + 0.1
    );
    assert!(first.iter().all(|&share| share >= 0.9));

    let mut kinds = BTreeMap::<Peg, [f64; 2]>::new();
    for (offers, taken, _) in farsighted.iter().flat_map(|(_, diary)| &diary.choices) {
        offers.iter().for_each(|offer| kinds.entry(offer.facing(true)).or_default()[0] += 1.0);
        kinds.entry(taken.facing(true)).or_default()[1] += 1.0;
    }
    for (kind, [offered, taken]) in kinds {
        println!("{kind:?} is taken {:.3} of the times that it is offered.", taken / offered);
        assert!((0.1..=0.7).contains(&(taken / offered)), "{kind:?}");
    }
    let used = |place| {
        share(&farsighted, |(_, diary)| diary.choices.iter().any(|choice| choice.2 == place))
    };
    let favourite = Place::all().map(used).fold(0.0, f64::max);
    println!("The favourite place is used in {favourite:.3} of tours.");
    assert!(favourite <= 0.5);

    for band in [0.0..0.5, 0.5..0.8, 0.8..0.95, 0.95..1.1] {
        let [passed, promised, deviation] = calibration(&suggested, band.clone());
        println!("Of chances in {band:?}, {passed} came true, and {promised:.0} were promised.");
        assert!((passed - promised).abs() <= 4.0 * deviation);
    }
}

#[test]
fn bots_find_the_tour_balanced_and_its_chances_true() {
    assert_balanced(400);
}

#[test]
#[ignore = "it gives the figures in the docs, and takes minutes"]
fn the_same_holds_over_thousands_of_tours() {
    assert_balanced(4000);
}
