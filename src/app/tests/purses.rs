//! Tests that a change of rules says what has become of the purse.

use super::start::Start;

#[test]
fn the_other_machine_says_whose_purse_it_uses_and_how_to_go_back() {
    let mut player = Start { size: (60, 20), ..Start::default() }.after("slots enter wait:9");
    player.steps("other-machine wait:9").sees("the casino purse: 100 credits.").sees("(c)");
    player.sees("89.7%");
    player.steps("other-machine").sees("the classic purse: 110 credits.").sees("205.7%");
}

#[test]
fn choosing_or_trying_other_rules_says_so_and_trying_the_same_does_not() {
    Start::default()
        .after("workshop list-rules down enter")
        .sees("All games now use the")
        .sees("To go back");
    Start::default()
        .after("workshop down down down down right t")
        .sees("a trial purse: 100 credits.")
        .sees("To go back");
    Start::default().after("workshop t").does_not_see("purse");
}
