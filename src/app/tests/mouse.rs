//! Tests how a click, a hover and the wheel behave.

use ratatui::layout::Position;

use super::start::Start;
use crate::model::games::Game;
use crate::ui::input::event::{Input, Mouse};

#[test]
fn a_click_commits_on_release_and_can_be_taken_back() {
    let mut player = Start::default().game(Game::Slots);
    let button = player.place_of("Spin");
    player.send(Input::Mouse(Mouse::Press, button));
    player.send(Input::Mouse(Mouse::Release, Position::ORIGIN));
    player.send(Input::Mouse(Mouse::Release, button));
    assert_eq!(player.rounds(Game::Slots), 0);
    assert_eq!(player.click_at(button).rounds(Game::Slots), 1);
}

#[test]
fn a_mouse_over_the_board_previews_the_aim() {
    let mut player = Start::default().game(Game::Plinko);
    let before = player.text();
    let aim = player.place_of("▼4");
    player.send(Input::Mouse(Mouse::Move, Position::new(aim.x - 18, aim.y + 5)));
    assert_eq!(player.text().matches('▼').count(), before.matches('▼').count() + 1);
    player.sees("▼4▼");
}

#[test]
fn the_wheel_steps_a_value_and_the_keypad_types_one() {
    let mut player = Start::default().game(Game::Keno);
    let wager = player.place_of("Wager");
    player.send(Input::Mouse(Mouse::WheelUp, wager));
    player
        .sees_dial("2")
        .click("Wager")
        .click(" 2   3")
        .click(" 6   7")
        .click("OK")
        .sees_dial("37");
}

#[test]
fn one_swipe_of_a_trackpad_is_a_few_steps() {
    let mut player = Start::default().game(Game::Keno);
    let wager = player.place_of("Wager");
    for _ in 0..30 {
        player.send(Input::Mouse(Mouse::WheelUp, wager));
        player.wait(0.008);
    }
    player.sees_dial("4");
}
