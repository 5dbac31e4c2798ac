//! Tests that keys are answered while a very large shower is being worked out, and that the shower
//! is none the worse for it.

use super::player::{FRAME, Player};
use super::start::Start;
use crate::model::amount::Amount;
use crate::model::rules::Rules;
use crate::model::tests::rules;
use crate::ui::input::event::{Input, Key};
use crate::wording::rounds::RAN_OUT;

const DISCS: u64 = 300_000;

fn slow_board() -> Start {
    let text = "starting_credits = 1000000\nplinko = { price = 1, bounces = 26, right = 0.37 }";
    Start { rules: rules(text), ..Start::default() }
}

/// Presses a key that asks for a slow shower, and checks that it is answered before the work is done.
fn begin_shower(key: Key) -> Player {
    let mut player = slow_board().after(&format!("plinko how-many type:{DISCS} enter"));
    player.press(key);
    player.sees("Dropping 300,000 discs").sees("Skip");
    assert_eq!(player.progress().priced_plinko.rounds, 0);
    player
}

fn wait_for_release(player: &mut Player) {
    while player.progress().priced_plinko.rounds == 0 {
        assert!(player.app.wake().is_some());
        player.wait(FRAME);
    }
}

#[test]
fn a_slow_shower_pays_what_it_would_have_paid_at_once_though_the_aim_moves_and_play_is_paused() {
    let mut player = begin_shower(Key::Enter);
    player.send(Input::Key(Key::Left));
    player.send(Input::Key(Key::Char('p')));
    wait_for_release(&mut player);

    let start = slow_board();
    let mut engine = start.engine();
    let pouring = engine.arcade_mut().pour_plinko(start.rules.plinko.middle(), DISCS);
    engine.arcade_mut().drop_discs(pouring).unwrap();
    assert_eq!(&player.progress(), engine.progress());
}

#[test]
fn a_slow_shower_that_is_skipped_early_lands_as_soon_as_it_is_ready() {
    let mut player = begin_shower(Key::Enter);
    player.send(Input::Key(Key::Enter));
    wait_for_release(&mut player);
    player.does_not_see("Dropping");
    assert_eq!(player.progress().priced_plinko.rounds, DISCS);
    assert_eq!(player.engine().arcade().shown_credits(), player.engine().arcade().credits());
}

#[test]
fn a_slow_shower_that_is_called_off_costs_nothing_and_leaves_the_next_disc_as_it_was() {
    for (key, way_back) in [(Key::Esc, "plinko"), (Key::Char('c'), "")] {
        let mut player = begin_shower(Key::Enter);
        player.send(Input::Key(key));
        player.steps(way_back).steps("wait:9");
        assert_eq!(player.engine().arcade().credits(), Amount::whole(1_000_000));

        player.steps("multi enter");
        assert_eq!(player.progress(), slow_board().after("plinko enter").progress());
    }
}

#[test]
fn endless_mode_lets_a_slow_shower_fall_before_it_begins_the_next() {
    let mut player = begin_shower(Key::Char('a'));
    wait_for_release(&mut player);
    player.wait(3.0);
    assert_eq!(player.progress().priced_plinko.rounds, DISCS);
}

#[test]
fn a_step_does_not_skip_a_slow_shower() {
    let mut player = begin_shower(Key::Enter);
    player.send(Input::Key(Key::Char('.')));
    wait_for_release(&mut player);
    player.steps("step wait:1").sees("Skip");
    assert_eq!(player.engine().arcade().shown_credits(), Amount::whole(1_000_000 - DISCS));
}

#[test]
fn word_that_the_credits_ran_out_gives_way_to_the_result_of_a_slow_shower() {
    // The smaller shower is ready while its key is still being handled, and the larger only later.
    for (credits, result) in [(100_000, "100,000 discs"), (300_000, "300,000 discs")] {
        let rules = Rules { starting_credits: Amount::whole(credits), ..slow_board().rules };
        let start = Start { rules, ..Start::default() };
        let mut player = start.after("plinko how-many type:400000 enter enter");
        wait_for_release(&mut player);
        player.sees(RAN_OUT).steps("wait:12").does_not_see(RAN_OUT).sees(result);
    }
}
