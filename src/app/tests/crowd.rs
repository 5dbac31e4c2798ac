//! Tests the largest crowd on the screen, and its export.

use std::fs;

use super::start::{Start, no_files};
use crate::model::tests::rules;
use crate::terminal::storage::DiskFiles;

#[test]
fn ten_thousand_play_on_the_screen_and_are_exported_without_a_hidden_theory() {
    let folder = tempfile::tempdir().unwrap();
    let coin = "starting_credits = 2\nplinko = { price = 1, values = [0, 2], bounces = 1 }";
    let files = DiskFiles { exports: folder.path().into(), ..no_files() };
    let start = Start { rules: rules(coin), files, ..Start::default() };
    let mut player = start.after("plinko odds crowd e");
    player.sees("no crowd to export");
    player.steps("tab tab enter type:10000 enter down down enter type:4 enter up up up enter");
    while player.app.wake().is_some() {
        player.wait(1.0);
    }
    player.sees("Of 10,000 players").sees("60 players drawn").sees("exact 4.000");

    player.steps("e").sees("Exported").steps("predict e");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let shown = read("funfair-plinko-crowd.csv");
    let hidden = read("funfair-plinko-crowd-2.csv");
    assert!(shown.starts_with("player,rounds,purse,ending,probability,"));
    assert!(hidden.starts_with("player,rounds,purse,ending,game,"));
    assert_eq!(shown.lines().count(), 10_001);
}
