//! Tests that quitting asks first while a design is not saved or a party is not over.

use super::player::Player;
use super::start::{Start, no_files};
use crate::app::HostRequest;
use crate::engine::Unsaved;
use crate::terminal::storage::DiskFiles;
use crate::ui::input::event::Input;

const CHANGE_THE_PRICE: &str = "workshop down down down down right";
const QUESTION: &str = "are not saved";

fn has_quit(player: &mut Player) -> bool {
    player.app.take_request() == Some(HostRequest::Quit)
}

#[test]
fn quitting_from_anywhere_asks_and_only_yes_loses_the_changes() {
    for way_there in ["", "t", "esc", "esc slots odds", "settings", "list-rules"] {
        let mut player = Start::default().after(CHANGE_THE_PRICE);
        player.steps(way_there).steps("quit").sees(QUESTION);
        player.steps("wait:1 enter").does_not_see(QUESTION);
        assert!(!has_quit(&mut player), "{way_there}");
        assert_eq!(player.app.unsaved(), Some(Unsaved::Design));
        assert!(has_quit(player.steps("quit yes")), "{way_there}");
    }
}

#[test]
fn the_mouse_is_asked_too() {
    let mut player = Start::default().after(CHANGE_THE_PRICE);
    player.steps("esc").click("Quit").sees(QUESTION);
    assert!(!has_quit(&mut player));
}

#[test]
fn a_window_that_is_too_small_still_asks() {
    let mut player = Start::default().after(CHANGE_THE_PRICE);
    player.send(Input::Resize(50, 16));
    player.steps("quit").sees(QUESTION).steps("no").does_not_see(QUESTION);
    assert!(!has_quit(&mut player));
    assert!(has_quit(player.steps("quit yes")));
}

#[test]
fn ctrl_c_never_asks_and_nor_does_a_design_that_is_saved_or_changed_back() {
    let folder = tempfile::tempdir().unwrap();
    let files = DiskFiles { kept: Some(folder.path().into()), ..no_files() };
    let start = Start { files, ..Start::default() };
    for steps in ["ctrl-c", "quit ctrl-c", "left quit", "save-rules type:mine enter quit"] {
        assert!(has_quit(start.after(CHANGE_THE_PRICE).steps(steps)), "{steps}");
    }
}

#[test]
fn a_party_is_asked_about_once_something_has_been_played() {
    assert!(has_quit(&mut Start::default().after("party enter wait:1 quit")));
    Start::default().after("party enter wait:1 1 wait:1 enter wait:9 quit").sees("is not over");
    for way_there in ["", "wait:1 enter wait:1 esc"] {
        let mut player = Start::default().after("party enter wait:1 2 wait:1 enter wait:9");
        player.steps(way_there).steps("quit").sees("The party is not over");
        assert!(!has_quit(&mut player));
        player.send(Input::Resize(50, 16));
        assert!(has_quit(player.sees("The party is not over").steps("yes")));
    }
}
