//! Tests the lab's added counts, its totals, and what it shows while a class predicts.

use super::start::Start;
use crate::model::tests::rules;
use crate::scene::Kind;
use crate::ui::input::event::Input;

#[test]
fn a_long_pasted_column_is_added_and_a_short_one_is_kept_for_mending() {
    let mut player = Start::default().after("galton odds add-counts");
    player.send(Input::Paste("1,000,000\r\n".repeat(12)));
    player.steps("enter").sees("Give 13 counts").sees("You gave 12.");
    player.steps("space type:5 enter").sees("Added 12,000,005 discs.");
}

#[test]
fn counts_are_added_by_the_keypad_alone() {
    let start =
        Start { rules: rules("plinko = { values = [0, 2], bounces = 1 }"), ..Start::default() };
    let mut player = start.after("plinko odds");
    player.click("Add").click(" 7 ").click("Space").click(" 9 ").click("OK");
    player.sees("Added 16 discs.").sees("43.75%");
}

#[test]
fn what_was_observed_shows_on_every_page_while_the_class_predicts() {
    let mut player =
        Start { size: (60, 20), ..Start::default() }.after("plinko predict odds add-counts");
    player.send(Input::Paste("0 0 0 2 2 0 0 0 0".into()));
    player.steps("enter");
    for _ in 0..3 {
        player.sees("2.500").sees("8.333").sees("2.887").sees("50.00%").steps("right");
    }
}

#[test]
fn a_range_of_totals_is_found_and_totals_keep_their_own_counts() {
    let gameshow = rules(include_str!("../../../assets/rules/gameshow.toml"));
    let mut player = Start { rules: gameshow, ..Start::default() }.after("plinko odds +");
    player.steps("find-range type:>=1000 enter").sees("1,000 or more: exactly 479/1024 = 46.78%.");
    player.steps("totals type:5 enter trials-100 wait:1").sees("The average of 100 totals");
    player.steps("find-range type:>11000 enter").sees("A total of 11,100 or more: chance 57.30%");
    player.steps("totals type:0 enter").sees("Nothing is seen yet");
}

#[test]
fn hundreds_of_totals_make_a_few_bars_and_trials_wait_for_them() {
    let mut player =
        Start::default().after("plinko odds right totals type:60 enter trials-100 wait:2");
    player.sees("total of 60 discs").sees("The average of 100 totals");
    let bars = player.picture().things.iter().filter(|thing| thing.kind == Kind::ExactBar).count();
    assert!((9..=25).contains(&bars), "{bars}");
}

#[test]
fn too_many_totals_are_refused_and_change_nothing() {
    let mut player = Start::default().after("keno odds totals type:100 enter wait:0.5");
    player.sees("too many possible totals").sees("Hits");
}

#[test]
fn the_galton_board_shows_the_binomial_formula() {
    let mut player = Start::default().after("galton lean-left lean-left odds working");
    player.sees("C(n,k) x p^k x q^(n-k)").sees("66 x 0.4^2 x 0.6^10").sees("4.800").sees("2.880");
}
