//! Players that play the second and third routes, to keep those in balance.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::tour_bots::best_mean;
use crate::model::random::Seed;
use crate::model::tour::{POCKETS, Placement, Purchase, Route, STOPS, Stage, Tour, TourBoard};

/// How much a better board for later is worth, for each stop that is left, against the chance now.
const FORESIGHT: f64 = 0.4;
/// The planner pays for another choice if the best on offer raises its rating by less than this,
/// for each stop that is left.
const POOR_GAIN: f64 = 0.13;
/// A disc seldom strikes a peg in a lower row than this.
const LOWEST_GOOD_ROW: u8 = 3;

/// A way of choosing pegs. Both bots aim as they are advised to.
#[derive(Clone, Copy, PartialEq)]
pub enum RouteBot {
    Suggested,
    /// It weighs what a peg will be worth later and spends tokens, knowing nothing of the seed.
    Planner,
}

/// What happened at one stop.
pub struct StopLog {
    /// The chance that was stated before the first disc.
    opening_chance: f64,
    /// Whether the best aim changed while the stop was still in doubt.
    has_aim_changed: bool,
    is_passed: bool,
}

impl RouteBot {
    /// Plays a tour to its end.
    pub fn play(self, route: Route, seed: u64) -> (Tour, Vec<StopLog>) {
        let mut tour = Tour::new(route, Seed(seed));
        let mut stops = Vec::new();
        while !tour.is_over() {
            stops.push(self.play_stop(&mut tour));
        }
        (tour, stops)
    }

    fn play_stop(self, tour: &mut Tour) -> StopLog {
        let placement = match self {
            Self::Suggested => tour.suggested_placement(None),
            Self::Planner => plan(tour),
        };
        tour.place(placement).unwrap();
        let opening_chance = tour.outlook().best().chance;
        let mut has_aim_changed = false;
        while tour.stage() == Stage::Dropping {
            let outlook = tour.outlook();
            if let Some(last) = tour.last_aim() {
                has_aim_changed |= outlook.best().chance > outlook.at(last).chance + 0.001;
            }
            tour.drop_disc(outlook.best_slot()).unwrap();
        }
        StopLog { opening_chance, has_aim_changed, is_passed: tour.stage() != Stage::Lost }
    }
}

/// Spends tokens for as long as the choice is poor, and returns the best placement.
fn plan(tour: &mut Tour) -> Placement {
    let stops_to_play = (STOPS.len() - tour.stop()) as f64;
    let as_it_is = rate(tour, tour.board());
    loop {
        let rated =
            tour.placements().map(|each| (each, rate(tour, &tour.board_with(each).unwrap())));
        let (best, rating) = rated.max_by(|(_, a), (_, b)| a.total_cmp(b)).unwrap();
        let is_safe = tour.outlook_with(best).best().chance > 0.7;
        let is_good = rating - as_it_is >= POOR_GAIN * stops_to_play;
        let is_high = tour.sockets()[best.socket].row <= LOWEST_GOOD_ROW;
        let purchase = if is_high { Purchase::Offers } else { Purchase::Sockets };
        if (is_good && is_safe) || tour.buy(purchase).is_none() {
            return best;
        }
    }
}

/// Rates a board by the log of the chance of passing this stop, plus a share of the log of what a
/// disc would be worth later, over pockets that all pay alike.
fn rate(tour: &Tour, board: &TourBoard) -> f64 {
    let stops_left = STOPS.len() - 1 - tour.stop();
    let later = best_mean(board, TourBoard::new([10; POCKETS]), stops_left.div_ceil(2));
    let chance_now = tour.outlook_on(board).best().chance;
    chance_now.max(1e-9).ln() + FORESIGHT * stops_left as f64 * later.ln()
}

/// The share of some cases that meet a condition.
struct Share {
    value: f64,
    standard_error: f64,
}

impl Share {
    fn of<T>(cases: &[T], condition: impl Fn(&T) -> bool) -> Self {
        let count = cases.len() as f64;
        let value = cases.iter().filter(|case| condition(case)).count() as f64 / count;
        Self { value, standard_error: (value * (1.0 - value) / count).sqrt() }
    }

    /// Checks that the share is in a range, or no further from it than so many standard errors.
    fn assert_within(&self, name: &str, range: RangeInclusive<f64>, errors: f64) {
        println!("  {name}: {:.1}%", 100.0 * self.value);
        let slack = errors * self.standard_error;
        assert!(self.value >= range.start() - slack, "{name}");
        assert!(self.value <= range.end() + slack, "{name}");
    }
}

/// Plays so many tours of both routes with each bot. A small sample is allowed some `errors`.
fn assert_balanced(count: u64, errors: f64) {
    for (route, wanted) in [(Route::Second, 0.10..=0.25), (Route::Third, 0.03..=0.12)] {
        println!("Route {}", route.number());
        let play = |bot: RouteBot| -> (Vec<Tour>, Vec<Vec<StopLog>>) {
            (0..count).into_par_iter().map(|seed| bot.play(route, seed)).unzip()
        };
        let (suggested, logs) = play(RouteBot::Suggested);
        let stops: Vec<StopLog> = logs.into_iter().flatten().collect();
        let changes = Share::of(&stops, |stop| stop.has_aim_changed);
        changes.assert_within("The best aim changes", 0.25..=1.0, errors);
        let easy = Share::of(&stops, |stop| stop.opening_chance >= 0.95);
        easy.assert_within("Open at 95% or more", 0.0..=0.45, errors);
        assert_chances_come_true(&stops);

        let is_complete = |tour: &Tour| tour.stage() == Stage::Complete;
        let completed = Share::of(&suggested, is_complete);
        completed.assert_within("Completed by suggestions", wanted, errors);
        let (planned, _) = play(RouteBot::Planner);
        let better = 1.5 * completed.value..=1.0;
        Share::of(&planned, is_complete).assert_within("Completed by planning", better, errors);
    }
}

fn assert_chances_come_true(stops: &[StopLog]) {
    let passed = stops.iter().filter(|stop| stop.is_passed).count() as f64;
    let chances = stops.iter().map(|stop| stop.opening_chance);
    let promised: f64 = chances.clone().sum();
    let variance: f64 = chances.map(|chance| chance * (1.0 - chance)).sum();
    println!("  Passes promised: {promised:.0}. Passes made: {passed}.");
    assert!((passed - promised).abs() <= 4.0 * variance.sqrt());
}

#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn bots_find_the_later_routes_balanced_and_their_chances_true() {
    assert_balanced(120, 2.0);
}

#[test]
#[ignore = "it gives the figures in the docs, and takes minutes"]
fn the_later_routes_are_balanced_in_the_long_run() {
    assert_balanced(2000, 0.0);
}
