//! Tests that a key never waits for figures that are slow to work out, and that they then arrive.

use super::player::{FRAME, Player};
use super::start::Start;
use crate::cues::time::RealTime;
use crate::model::rules::Rules;
use crate::model::stall::forecaster::Forecaster;
use crate::model::tests::rules;
use crate::wording::status::WORKING_IT_OUT;

fn slow_stall() -> Rules {
    let pays: Vec<u64> = (0..27).collect();
    rules(&format!(
        "plinko = {{ values = {pays:?}, bounces = 26 }}
        [stall]
        discs = 20
        price = 1
        prizes = [{{ label = 'Bear', from = 500, cost = 9 }}, {{ label = 'Pen', from = 260, cost = 1 }}]"
    ))
}

/// Checks that the screen says that it is working, and lets it work until it no longer says so.
#[track_caller]
fn wait_for_figures(player: &mut Player) -> &mut Player {
    player.sees(WORKING_IT_OUT);
    while player.text().contains(WORKING_IT_OUT) {
        assert!(player.app.wake().is_some());
        player.time += FRAME;
        player.app.advance(RealTime(player.time));
    }
    player
}

#[test]
fn a_forecast_follows_its_key_and_is_not_redone_for_a_title_or_a_price() {
    let rules = slow_stall();
    let forecast = Forecaster::default().finish(&rules, 20).unwrap();
    let chance = format!("{:.2}%", 100.0 * forecast.prizes[1].probability);
    let mut player = Start { rules, size: (120, 36), ..Start::default() }.after("set-up-stall");
    wait_for_figures(&mut player).sees(&chance);
    assert_eq!(player.app.wake(), None);

    player.steps("down down down down enter type:F").sees("A visitor pays 1");
    player.steps("enter").sees(&chance).steps("down down right").sees(&chance);

    player.steps("up enter type:19").sees("► 19");
    wait_for_figures(&mut player).sees("A visitor pays 2").steps("enter").does_not_see(&chance);
    wait_for_figures(&mut player).sees("Expert");
}

#[test]
fn a_crowd_and_its_exact_chances_follow_their_keys() {
    let mut player = Start::default().after("slots odds crowd");
    wait_for_figures(player.sees("exact ?")).does_not_see("exact ?");
    player.steps("tab tab enter type:1000 enter").does_not_see(WORKING_IT_OUT);
    wait_for_figures(player.steps("up enter")).steps("enter").sees("Of 1,000 players");
}

#[test]
fn what_needs_the_final_counts_waits_for_the_trials_and_none_is_lost() {
    let mut player = Start::default().after("keno odds trials-1000000 esc");
    wait_for_figures(&mut player);
    assert_eq!(player.title(), "Keno");
    player.steps("odds").sees("1,000,000");
}
