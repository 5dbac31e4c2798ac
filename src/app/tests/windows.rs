//! Tests what the screens do while another window is the one that saves.

use std::path::Path;

use super::player::Player;
use super::start::{Start, no_files, usual_stall};
use crate::app::App;
use crate::engine::{Engine, Entrance};
use crate::model::games::Game;
use crate::model::random::Seed;
use crate::store::rules_files::RulesFile;
use crate::terminal::storage;

const REFUSED: &str = "Another window is saving. Do this there, or close it.";

/// Opens a window of the smallest size on the save in a folder.
fn window(folder: &Path, seed: u64, entrance: Entrance) -> Player {
    let start = Start::default();
    let store = storage::open(Some(&folder.join("save.json")));
    let mut engine = Engine::new(store, Seed(seed), start.overrides, Box::new(no_files()));
    engine.load_rules(RulesFile::of_preset(start.rules));
    Player::new(App::new(engine, entrance, start.display), (60, 20))
}

#[test]
fn the_records_can_be_reset_once_the_window_that_saves_has_closed() {
    let folder = tempfile::tempdir().unwrap();
    let first = window(folder.path(), 1, Entrance::Menu);
    let mut second = window(folder.path(), 2, Entrance::Menu);
    second.sees("in use by another window");
    second.steps("slots enter wait:9 esc records tab enter").sees(REFUSED);
    assert_eq!(second.rounds(Game::Slots), 1);
    drop(first);
    second.steps("wait:1 enter yes");
    assert_eq!(second.rounds(Game::Slots), 0);
}

#[test]
fn the_operator_is_told_why_the_day_cannot_be_reset() {
    let folder = tempfile::tempdir().unwrap();
    let _first = window(folder.path(), 1, Entrance::Menu);
    let mut second = window(folder.path(), 2, Entrance::Stall(usual_stall()));
    second.steps("operator").click("Reset").sees(REFUSED);
}
