//! Tests the stall, as its visitors meet it, and holds the helpers that its other tests share.

use super::player::Player;
use super::start::{Start, usual_stall};
use crate::app::screen::Screen;
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::rules::Rules;
use crate::model::stall::Ledger;
use crate::model::tests::rules;
use crate::scene::{Kind, Side};
use crate::screens::stall::state::{StallPhase, StallScreen};
use crate::ui::input::event::{Input, Key};

/// Starts a turn, drops its three discs, and waits until the initials are asked for.
pub const THREE_DISCS: &str = "any-key wait:1 enter wait:3 enter wait:3 enter wait:10";

pub fn open(settings: StallSettings) -> Player {
    Start { rules: Rules::preset("prizes").unwrap(), seed: 1, ..Start::default() }
        .at(Entrance::Stall(settings))
}

/// Opens a stall where every disc pays 2 points, and a full turn wins the only teddy.
pub fn fete_stall(attended: bool) -> Player {
    let rules = rules(
        "plinko.values = [2, 2]\nstall = { title = 'The fete', price = 1, prizes = [{ label = 'Teddy', from = 6, stock = 1, cost = 4.5 }, { label = 'Sticker' }] }",
    );
    Start { rules, ..Start::default() }
        .at(Entrance::Stall(StallSettings { attended, ..usual_stall() }))
}

pub fn locked() -> StallSettings {
    StallSettings { pin: Some("2468".into()), ..usual_stall() }
}

pub fn stall(player: &Player) -> &StallScreen {
    let Screen::Stall(stall) = &player.app.screen else { panic!("the stall has been left") };
    &stall.view
}

/// Returns the initials on the list of best scores.
pub fn names(player: &Player) -> Vec<String> {
    player.progress().stall.scores().iter().map(|score| score.initials.to_string()).collect()
}

/// Returns every key that a keyboard has, apart from the operator's Ctrl-O.
pub fn visitors_keys() -> Vec<Key> {
    let named = [
        Key::Enter,
        Key::Esc,
        Key::Tab,
        Key::BackTab,
        Key::Backspace,
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::F1,
        Key::Other,
    ];
    named
        .into_iter()
        .chain((' '..='~').map(Key::Char))
        // Ctrl-O calls the operator, and Ctrl-L never reaches the stall.
        .chain(('a'..='z').filter(|c| !matches!(c, 'o' | 'l')).map(Key::Ctrl))
        .collect()
}

#[test]
fn demo_discs_count_for_nothing_and_touch_no_stream() {
    let mut watched = open(usual_stall());
    watched.steps("wait:60").sees("PRESS ANY KEY");
    assert_eq!(watched.progress().stall, Ledger::default());
    assert_eq!(
        watched.steps(THREE_DISCS).progress(),
        open(usual_stall()).steps(THREE_DISCS).progress()
    );
}

#[test]
fn initials_go_in_by_typing_by_arrows_or_by_mouse() {
    let mut player = open(usual_stall());
    player
        .steps(THREE_DISCS)
        .sees("Your initials")
        .steps("type:joe enter wait:5")
        .sees("PRESS ANY KEY");
    player.steps(THREE_DISCS).steps("up enter down enter up up enter wait:5").steps(THREE_DISCS);
    let things = player.picture().things;
    let mut up_arrows =
        things.iter().filter(|thing| matches!(thing.kind, Kind::Arrow { side: Side::Up, .. }));
    let second_arrow = up_arrows.nth(1).unwrap().place.centre().cell();
    player.click_at(second_arrow).click("Done");
    let mut names = names(&player);
    names.sort();
    assert_eq!(names, ["ABA", "B-C", "JOE"]);
}

#[test]
fn a_visitor_who_walks_away_keeps_the_initials_that_they_set() {
    for (steps, name) in [("", "---"), ("up enter up enter up", "BBB")] {
        let mut player = open(usual_stall());
        player.steps(THREE_DISCS).steps(steps).steps("wait:61");
        assert_eq!(names(&player), [name]);
    }
}

#[test]
fn each_prize_is_announced() {
    let rules = rules("[plinko]\nvalues = [1, 1]\nprizes = [\"熊\", \"熊\"]");
    Start { rules, ..Start::default() }
        .at(Entrance::Stall(usual_stall()))
        .steps("any-key wait:1 enter wait:3")
        .sees("Prize: 熊")
        .steps("enter wait:3 enter wait:10 type:abc enter")
        .sees("Turn 1: 3 points. Prize: 熊  3 times.")
        .steps("wait:5")
        .sees("Turn 1: 3 points. Prize: 熊  3 times.");
}

#[test]
fn mashed_keys_do_not_spill_into_the_initials_or_the_next_turn() {
    let mut player = open(usual_stall());
    player.steps(&"enter space any-key ".repeat(400));
    assert_eq!(stall(&player).phase, StallPhase::Idle);
    assert_eq!(player.progress().stall.discs, 3);
    assert_eq!(player.progress().stall.visitors, 1);
    assert_eq!(names(&player), ["---"]);
    player.sees("Stop pressing").steps("wait:1.1").sees("Any key Play").steps("any-key");
    assert_eq!(stall(&player).phase, StallPhase::Aiming);
}

#[test]
fn the_prize_shows_on_time_and_every_phase_ends_whatever_is_pressed() {
    let mut player = fete_stall(false);
    player.steps("any-key wait:1 enter wait:3 enter wait:3 enter");
    let mash = |player: &mut Player, presses| {
        for _ in 0..presses {
            player.wait(0.6);
            player.send(Input::Key(Key::SPACE));
        }
        stall(player).phase
    };
    while mash(&mut player, 1) == StallPhase::Falling {}
    assert_eq!(mash(&mut player, 3), StallPhase::Prize);
    assert!(matches!(mash(&mut player, 8), StallPhase::Signing(_)));
    player.sees("Turn 1: 6 points. Prize: Teddy.").sees("Stop pressing");
    assert!(player.words().contains(&"Teddy".into()));
    assert_eq!(mash(&mut player, 14), StallPhase::Thanks);
    assert_eq!(mash(&mut player, 6), StallPhase::Idle);
    assert_eq!(mash(&mut player, 50), StallPhase::Idle);
    assert_eq!(names(&player), ["---"]);
}

#[test]
fn a_visitor_who_stops_mashing_can_still_sign() {
    let mut player = open(usual_stall());
    player.steps("any-key wait:1 enter wait:3 enter wait:3 enter");
    while !matches!(stall(&player).phase, StallPhase::Signing(_)) {
        player.steps("space");
    }
    player.steps("space space space wait:1 type:joe enter");
    assert_eq!(names(&player), ["JOE"]);
}

#[test]
fn an_abandoned_turn_ends_after_a_countdown_that_any_key_cancels() {
    let mut player = open(usual_stall());
    player
        .steps("any-key wait:55")
        .sees("This turn ends in 5.")
        .steps("enter wait:45")
        .sees("3 discs left");
    player.steps("wait:16");
    assert_eq!(stall(&player).phase, StallPhase::Idle);
    assert_eq!(player.progress().stall.discs, 0);
    let mut patient = open(StallSettings { idle: None, ..usual_stall() });
    assert_eq!(patient.steps("any-key wait:9999").sees("3 discs left").app.wake(), None);
}

#[test]
fn one_button_sweeps_every_slot_and_plays_a_whole_turn() {
    let mut player = open(StallSettings { one_button: true, ..usual_stall() });
    player.steps("space");
    let mut aimed = Vec::new();
    for _ in 0..70 {
        aimed.push(stall(player.steps("wait:0.1")).aim.number());
    }
    aimed.dedup();
    assert_eq!(aimed[..14], [4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1, 0, 1]);
    player.steps("space wait:3 space wait:3 space");
    while !matches!(stall(&player).phase, StallPhase::Signing(_)) {
        player.wait(0.1);
    }
    player.steps("space wait:0.8 space space");
    assert_eq!(stall(&player).phase, StallPhase::Thanks);
    assert_eq!(names(&player).len(), 1);
    assert!(names(&player)[0].ends_with("BA"), "{:?}", names(&player));
}
