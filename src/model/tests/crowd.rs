//! Tests that a crowd of players fares as the exact chances say.

use std::task::Poll;

use proptest::prelude::*;

use super::rules;
use super::strategies::{any_rules, seeded};
use crate::model::amount::Amount;
use crate::model::crowd::{Crowd, CrowdPlan, Ending, History, Player, Recording};
use crate::model::games::Game;
use crate::model::random::Seed;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;

fn crowd(rules: &Rules, game: Game, plan: CrowdPlan) -> Result<Crowd, Refusal> {
    Crowd::new(&game.usual_setup(rules).odds(rules), plan, Seed(1), 0)
}

fn everyone(crowd: &Crowd) -> Vec<Player> {
    (0..crowd.plan.players).map(|player| crowd.play(player)).collect()
}

#[test]
fn a_large_crowd_is_recorded_in_slices_and_only_a_few_purses_are_kept() {
    let players = CrowdPlan::WATCHED_PLAYERS.max;
    let plan = CrowdPlan { players, rounds: 20, ..CrowdPlan::usual(Amount::whole(10)) };
    let crowd = crowd(&Rules::default(), Game::Keno, plan).unwrap();
    let mut recording = Recording::new(crowd.clone());
    let mut slices_after_play = 0;
    let history = loop {
        match recording.work() {
            Poll::Ready(history) => break history,
            Poll::Pending => slices_after_play += u32::from(recording.progress() == 1.0),
        }
    };
    assert!(slices_after_play > 1);
    assert!(history.moments.iter().all(|moment| moment.purses.len() == History::FOLLOWED));
    assert_eq!(history.moments.last().unwrap().counts, crowd.summary(&everyone(&crowd)).counts);
}

#[test]
fn even_money_at_18_in_38_doubles_ten_with_the_chance_that_gamblers_ruin_gives() {
    let roulette = rules("[keno]\nnumbers = 38\ndraws = 18\nspots = 1\npays.1 = { 1 = 2 }");
    let plan = CrowdPlan {
        goal: Some(Amount::whole(20)),
        rounds: 1_000_000,
        ..CrowdPlan::usual(Amount::whole(10))
    };
    let exact = crowd(&roulette, Game::Keno, plan).unwrap().exact(Crowd::QUICK_BUDGET).unwrap();
    let formula = 1.0 / (1.0 + (20.0f64 / 18.0).powi(10));
    assert!((formula - 0.2585).abs() < 5e-5);
    assert!((exact.chances.reached - formula).abs() < 1e-12);
    assert!((exact.chances.broke + formula - 1.0).abs() < 1e-12);
    assert!((exact.mean_purse - 20.0 * formula).abs() < 1e-10);
    // Each round loses 2/38 on average, so the mean loss gives the mean length of play.
    assert!((exact.mean_rounds - (10.0 - 20.0 * formula) * 19.0).abs() < 1e-8);
}

fn assert_agrees_with_exact_chances(rules: &Rules, game: Game, goal: Option<Amount>) {
    const PLAYERS: u64 = 20_000;
    let plan =
        CrowdPlan { players: PLAYERS, goal, rounds: 60, ..CrowdPlan::usual(Amount::whole(10)) };
    let crowd = crowd(rules, game, plan).unwrap();
    let seen = crowd.summary(&everyone(&crowd));
    let exact = crowd.exact(Crowd::QUICK_BUDGET).unwrap();
    for (count, chance) in [
        (seen.counts.broke, exact.chances.broke),
        (seen.counts.reached, exact.chances.reached),
        (seen.counts.stopped, exact.chances.stopped),
        (seen.counts.ahead, exact.chances.ahead),
    ] {
        let expected = PLAYERS as f64 * chance;
        let deviation = (expected * (1.0 - chance)).sqrt();
        let error = (count as f64 - expected).abs();
        assert!(error <= 4.0 * deviation + 0.5, "{game:?} {seen:?} {exact:?}");
    }
    assert!((seen.mean_rounds / exact.mean_rounds - 1.0).abs() < 0.03, "{seen:?} {exact:?}");
    // Keno's rare large wins keep the mean of a sample from settling.
    if game != Game::Keno {
        assert!((seen.mean_purse / exact.mean_purse - 1.0).abs() < 0.1, "{seen:?} {exact:?}");
    }
}

#[test]
fn played_crowds_agree_with_the_exact_chances() {
    let priced =
        rules("plinko = { price = 1, values = [5.6, 2.1, 1.1, 1, 0.5, 0, 1.1, 2.1, 5.6] }");
    let games = [
        (Rules::default(), Game::Keno),
        (Rules::default(), Game::Slots),
        (Rules::preset("casino").unwrap(), Game::Slots),
        (priced, Game::Plinko),
    ];
    for (rules, game) in games {
        assert_agrees_with_exact_chances(&rules, game, None);
        assert_agrees_with_exact_chances(&rules, game, Some(Amount::whole(25)));
    }
}

#[test]
fn a_purse_too_large_to_drain_ends_at_its_expected_value() {
    let rules = Rules::default();
    let crowd = crowd(&rules, Game::Keno, CrowdPlan::usual(Amount::whole(5000))).unwrap();
    let exact = crowd.exact(Crowd::PATIENT_BUDGET).unwrap();
    let mean_pay = Game::Keno.usual_setup(&rules).odds(&rules).mean;
    let expected_purse = 5000.0 + 1000.0 * (mean_pay - 1.0);
    assert_eq!(exact.chances.broke, 0.0);
    assert_eq!(exact.chances.stopped, 1.0);
    assert_eq!(exact.mean_rounds, 1000.0);
    assert!((exact.mean_purse - expected_purse).abs() < 1e-6);
}

#[test]
fn a_free_game_is_refused_and_a_long_sum_is_given_up() {
    let plan = CrowdPlan { rounds: 1_000_000, ..CrowdPlan::usual(Amount::whole(100)) };
    assert_eq!(crowd(&Rules::default(), Game::Plinko, plan).err(), Some(Refusal::FreeGame));
    assert_eq!(crowd(&Rules::default(), Game::Keno, plan).unwrap().exact(1_000_000), None);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn under_any_rules_players_stop_for_a_true_reason_and_the_history_ends_on_them(
        rules in any_rules(),
        game in prop::sample::select(Game::ARCADE),
        purse in 1..40u64,
        goal in prop::option::of(1..60u64),
        rounds in 1..300u64,
    ) {
        let goal = goal.map(Amount::whole);
        let plan = CrowdPlan { players: 9, rounds, goal, ..CrowdPlan::usual(Amount::whole(purse)) };
        let Ok(crowd) = crowd(&rules, game, plan) else { return Ok(()) };
        let mut recording = Recording::new(crowd.clone());
        let history = loop {
            if let Poll::Ready(history) = recording.work() {
                break history;
            }
        };
        let price = game.usual_setup(&rules).odds(&rules).price;
        let players = everyone(&crowd);
        for (number, player) in (0..).zip(&players) {
            let last_purse = crowd.purses(number).last().copied().unwrap_or(plan.purse);
            prop_assert_eq!(last_purse, player.purse);
            match player.ending {
                Ending::Broke => prop_assert!(player.purse < price),
                Ending::Reached => prop_assert!(goal.is_some_and(|goal| player.purse >= goal)),
                Ending::Stopped => prop_assert_eq!(player.rounds, rounds),
            }
        }
        prop_assert_eq!(history.moments.last().unwrap().counts, crowd.summary(&players).counts);
        for moment in &history.moments {
            let counts = moment.counts;
            prop_assert_eq!(counts.broke + counts.reached + counts.stopped, plan.players);
        }
        prop_assert_eq!(&history.players, &players);
        let last_purses: Vec<f64> = players.iter().map(|player| player.purse.to_float()).collect();
        prop_assert_eq!(&history.moments.last().unwrap().purses, &last_purses);
        let last_mean = history.moments.last().unwrap().mean_rounds;
        prop_assert_eq!(last_mean, crowd.summary(&players).mean_rounds);
        if let Some(exact) = crowd.exact(1_000_000) {
            let chances = exact.chances;
            prop_assert!((chances.broke + chances.reached + chances.stopped - 1.0).abs() < 1e-9);
            prop_assert!((0.0..rounds as f64 + 1e-9).contains(&exact.mean_rounds));
            prop_assert!(exact.chances.broke + exact.chances.reached <= 1.0 + 1e-9);
        }
    }
}
