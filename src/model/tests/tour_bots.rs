//! Players that play whole tours, to keep the Tour in balance.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use crate::model::random::{Purpose, Seed, Stream};
use crate::model::tour::{POCKETS, Peg, Place, Placement, Route, STOPS, Stage, Tour, TourBoard};

/// A way of choosing pegs and aiming discs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    Random,
    Suggested,
    /// It knows the stops to come as a player who has been there does, and nothing of the seed.
    Farsighted,
}

/// How much a better board for later is worth, for each stop that is left, against the chance now.
const FORESIGHT: f64 = 0.2;

/// What a bot chose and was told during one tour.
#[derive(Default)]
pub struct TourLog {
    choices: Vec<Choice>,
    /// The chance that was stated before the first disc of each stop.
    chances: Vec<f64>,
}

/// The pegs that were on offer, the one that was taken, and where it was put.
struct Choice {
    offers: Vec<Peg>,
    taken: Peg,
    place: Place,
}

impl Bot {
    /// Plays a tour to its end.
    pub fn play(self, seed: u64) -> (Tour, TourLog) {
        let mut tour = Tour::new(Route::First, Seed(seed));
        let mut log = TourLog::default();
        let mut random = Stream::new(Seed(seed), Purpose::Decoration);
        while !tour.is_over() {
            if tour.stage() == Stage::Placing {
                let placement = self.choose_placement(&tour, &mut random);
                log.choices.push(Choice {
                    offers: tour.offers().into(),
                    taken: tour.offers()[placement.offer],
                    place: tour.sockets()[placement.socket],
                });
                tour.place(placement).unwrap();
            }
            let slot = match self {
                Self::Random => random.below(POCKETS as u64) as u8,
                Self::Suggested | Self::Farsighted => tour.suggested_aim(),
            };
            let is_first_disc_of_stop = log.chances.len() == tour.stop();
            if is_first_disc_of_stop {
                log.chances.push(tour.outlook().at(slot).chance);
            }
            tour.drop_disc(slot).unwrap();
        }
        (tour, log)
    }

    fn choose_placement(self, tour: &Tour, random: &mut Stream) -> Placement {
        match self {
            Self::Random => {
                let index = random.below(tour.placements().count() as u64);
                tour.placements().nth(index as usize).unwrap()
            }
            Self::Suggested => tour.suggested_placement(None),
            Self::Farsighted => {
                let millionths = |&placement: &Placement| (1e6 * rate(tour, placement)) as i64;
                tour.placements().max_by_key(millionths).unwrap()
            }
        }
    }
}

/// Rates a placement by the log of the chance of passing this stop, plus a share of the log of what
/// a disc would be worth at the last stops.
fn rate(tour: &Tour, placement: Placement) -> f64 {
    let board = tour.board_with(placement).unwrap();
    let stops_left = STOPS.len() - 1 - tour.stop();
    let growth = (3 * stops_left).div_ceil(4);
    let last_stops = &STOPS[(tour.stop() + 1).max(STOPS.len() - 3)..];
    let both_ways = last_stops.iter().flat_map(|stop| {
        let mut mirrored = stop.pockets;
        mirrored.reverse();
        [stop.pockets, mirrored]
    });
    let log_worths =
        both_ways.map(|pockets| best_mean(&board, TourBoard::new(pockets), growth).ln());
    let later = log_worths.sum::<f64>() / (2 * last_stops.len()).max(1) as f64;
    let chance_now = tour.outlook_on(&board).best().chance;
    chance_now.max(1e-9).ln() + FORESIGHT * stops_left as f64 * later
}

/// Returns the mean score from the best slot of `later`, once the player's own pegs have been moved
/// to it from `board` and have grown `growth` times.
pub fn best_mean(board: &TourBoard, mut later: TourBoard, growth: usize) -> f64 {
    for (place, peg) in board.pegs().filter(|(_, peg)| !peg.is_hazard()) {
        let grown = (0..growth).fold(peg, |peg, _| peg.grown());
        later = later.with(place, grown);
    }
    (0..POCKETS as u8).map(|slot| later.scores(slot).mean()).fold(0.0, f64::max)
}

/// Returns the share of the tours that meet a condition.
fn share(tours: &[(Tour, TourLog)], condition: impl Fn(&Tour, &TourLog) -> bool) -> f64 {
    let count = tours.iter().filter(|(tour, log)| condition(tour, log)).count();
    count as f64 / tours.len() as f64
}

fn assert_balanced(count: u64) {
    let play =
        |bot: Bot| -> Vec<_> { (0..count).into_par_iter().map(|seed| bot.play(seed)).collect() };
    let random = play(Bot::Random);
    let suggested = play(Bot::Suggested);
    let farsighted = play(Bot::Farsighted);

    let completes = [&random, &suggested, &farsighted]
        .map(|tours| share(tours, |tour, _| tour.stage() == Stage::Complete));
    let first = [&random, &suggested].map(|tours| share(tours, |tour, _| tour.stop() > 0));
    println!("Complete: {completes:.3?}. Pass the first stop: {first:.3?}.");
    let [random_completes, suggested_completes, farsighted_completes] = completes;
    assert!(random_completes < 0.03);
    assert!((0.2..=0.5).contains(&suggested_completes));
    assert!(farsighted_completes >= suggested_completes + 0.1);
    assert!(first.iter().all(|&share| share >= 0.9));

    assert_every_peg_is_sometimes_best(&farsighted);
    assert_no_place_dominates(&farsighted);
    for band in [0.0..0.5, 0.5..0.8, 0.8..0.95, 0.95..1.1] {
        assert_chances_come_true(&suggested, band);
    }
}

fn assert_every_peg_is_sometimes_best(tours: &[(Tour, TourLog)]) {
    #[derive(Default)]
    struct Counts {
        offered: f64,
        taken: f64,
    }

    // A peg counts as one kind whichever way it faces.
    let mut kinds = BTreeMap::<Peg, Counts>::new();
    for choice in tours.iter().flat_map(|(_, log)| &log.choices) {
        for offer in &choice.offers {
            kinds.entry(offer.facing(true)).or_default().offered += 1.0;
        }
        kinds.entry(choice.taken.facing(true)).or_default().taken += 1.0;
    }
    for (kind, Counts { offered, taken }) in kinds {
        println!("{kind:?} is taken {:.3} of the times that it is offered.", taken / offered);
        assert!((0.1..=0.7).contains(&(taken / offered)), "{kind:?}");
    }
}

fn assert_no_place_dominates(tours: &[(Tour, TourLog)]) {
    let used =
        |place| share(tours, |_, log| log.choices.iter().any(|choice| choice.place == place));
    let favourite = Place::all().map(used).fold(0.0, f64::max);
    println!("The favourite place is used in {favourite:.3} of tours.");
    assert!(favourite <= 0.5);
}

/// Checks that the stops whose stated chance was within `band` were passed as often as promised.
fn assert_chances_come_true(tours: &[(Tour, TourLog)], band: Range<f64>) {
    let mut passed = 0.0;
    let mut promised = 0.0;
    let mut variance: f64 = 0.0;
    for (tour, log) in tours {
        for ((&chance, &score), stop) in log.chances.iter().zip(tour.scores()).zip(&STOPS) {
            if band.contains(&chance) {
                passed += f64::from(score >= stop.target);
                promised += chance;
                variance += chance * (1.0 - chance);
            }
        }
    }
    println!("Of chances in {band:?}, {passed} came true, and {promised:.0} were promised.");
    assert!((passed - promised).abs() <= 4.0 * variance.sqrt());
}

#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn bots_find_the_tour_balanced_and_its_chances_true() {
    assert_balanced(400);
}

#[test]
#[ignore = "it gives the figures in the docs, and takes minutes"]
fn the_same_holds_over_thousands_of_tours() {
    assert_balanced(4000);
}
