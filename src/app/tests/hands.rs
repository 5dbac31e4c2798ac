//! Tests play with held keys, with a tremor, with two switches and with one.

use ratatui::layout::Position;

use super::player::Player;
use super::start::Start;
use crate::model::games::Game;
use crate::model::tests::effort::sample;
use crate::model::tests::rules;
use crate::scene::Mark;
use crate::store::settings::{Overrides, RepeatGuard, Speed, Theme};
use crate::ui::input::event::{Input, Key, Mouse, TerminalReply};

const TWO_SPOT_KENO: &str = "keno fewer-spots fewer-spots fewer-spots fewer-spots fewer-spots";

fn with(overrides: Overrides) -> Start {
    Start { overrides, ..Start::default() }
}

fn bets(player: &Player) -> u64 {
    player.rounds(Game::Slots) + player.rounds(Game::Keno)
}

/// How a keyboard repeats a key that is held.
#[derive(Clone, Copy, Debug)]
struct KeyRepeat {
    /// The seconds before the first repeat.
    delay: f64,
    /// The seconds between the later repeats.
    gap: f64,
}

/// Returns rates from 5 to 50 a second, with and without the pause that a keyboard makes at first.
fn key_repeats() -> Vec<KeyRepeat> {
    let mut repeats = Vec::new();
    for gap in [5.0, 6.0, 8.0, 10.0, 12.0, 15.0, 30.0, 50.0].map(f64::recip) {
        for delay in [gap, 0.25, 0.5, 1.0] {
            repeats.push(KeyRepeat { delay, gap });
        }
    }
    repeats
}

/// Holds a key down, so that it repeats for this many seconds.
fn hold(player: &mut Player, key: Key, repeat: KeyRepeat, seconds: f64) {
    player.wait(2.0);
    player.send(Input::Key(key));
    player.wait(repeat.delay);
    for _ in 0..(seconds / repeat.gap) as usize {
        player.send(Input::Key(key));
        player.wait(repeat.gap);
    }
    player.wait(0.3);
}

#[test]
fn a_held_key_places_at_most_two_bets() {
    // In the last case the key is first pressed on the menu, so it may place no bet at all.
    let cases = [
        ("slots", Key::Enter, 1..=2),
        ("slots", Key::SPACE, 1..=2),
        ("keno quick-pick", Key::Enter, 1..=2),
        ("right", Key::Enter, 0..=2),
    ];
    for repeat in sample(key_repeats(), 3) {
        for speed in [Speed::Normal, Speed::Instant] {
            let start = with(Overrides { speed: Some(speed), ..Overrides::default() });
            for (steps, key, allowed) in &cases {
                let mut player = start.after(steps);
                hold(&mut player, *key, repeat, 12.0);
                assert!(allowed.contains(&bets(&player)), "{steps} at {repeat:?}");
            }
        }
    }
}

#[test]
fn a_held_key_never_accepts_a_refill_or_spends_the_rest_of_a_run() {
    let rules = rules(
        "starting_credits = 1\nslots.pays = { sum = 0, diagonal = 0, row = 0, column = 0, corners = 0 }",
    );
    let overrides = Overrides { speed: Some(Speed::Instant), ..Overrides::default() };
    let one_credit = Start { rules, overrides, ..Start::default() };
    for repeat in sample(key_repeats(), 3) {
        for steps in ["", "enter wait:3"] {
            let mut player = one_credit.game(Game::Slots);
            hold(player.steps(steps), Key::Enter, repeat, 4.0);
            assert_eq!(player.progress().purse.refills(), 0, "{repeat:?}");
        }
        let mut player = Start::default().after("slots how-many type:500 enter");
        hold(&mut player, Key::Enter, repeat, 2.0);
        assert!(bets(&player) <= 3, "{repeat:?}");
    }
}

#[test]
fn a_terminal_that_marks_repeats_is_believed_both_ways() {
    let mut player =
        with(Overrides { speed: Some(Speed::Instant), ..Overrides::default() }).game(Game::Slots);
    player.send(Input::Reply(TerminalReply::TellsRepeats));
    // Quick presses all count, and slow repeats do not.
    for _ in 0..5 {
        player.wait(0.1);
        player.send(Input::Key(Key::Enter));
        player.send(Input::Release(Key::Enter));
    }
    for _ in 0..5 {
        player.wait(2.0);
        player.send(Input::Repeat(Key::Enter));
    }
    assert_eq!(bets(&player), 5);
}

#[test]
fn a_second_press_within_half_a_second_does_not_spend_the_rest_of_a_run() {
    let run = "slots how-many type:50 enter wait:2 enter";
    assert_eq!(bets(Start::default().after(run).steps("wait:0.2 enter wait:0.9")), 1);
    assert_eq!(bets(Start::default().after(run).steps("wait:0.3 enter wait:0.3")), 50);
}

#[test]
fn the_repeat_guard_drops_a_doubled_key_or_click() {
    let mut player =
        with(Overrides { repeat_guard: Some(RepeatGuard(500)), ..Overrides::default() })
            .game(Game::Keno);
    player.steps("space space right right space").has_picked(&[1, 2]);
    let number = player.place_of("47");
    player
        .click_at(number)
        .steps("wait:0.3")
        .click_at(number)
        .has_picked(&[1, 2, 47])
        .steps("wait:0.6")
        .click_at(number)
        .has_picked(&[1, 2]);
}

#[test]
fn tab_and_enter_alone_aim_anywhere_in_a_dozen_presses_and_pick_any_numbers() {
    for tabs in 0..9 {
        let steps = format!("plinko tab tab enter wait:0.5 {} enter", "tab ".repeat(tabs));
        Start::default()
            .after(&steps)
            .sees(&format!("Dropping 1 disc from slot {}.", (4 + tabs) % 9));
    }
    let mut player = Start::default().after(TWO_SPOT_KENO);
    player.steps("tab tab enter");
    player
        .steps("tab tab enter tab enter")
        .has_picked(&[22])
        .steps("enter tab enter")
        .sees("Pick 2 more numbers");
    player
        .steps("enter enter tab tab tab tab tab enter")
        .steps(&"tab ".repeat(9))
        .steps("enter")
        .has_picked(&[21, 80]);
    assert_eq!(bets(player.sees("The ticket is full").steps("enter")), 1);
}

/// Waits for the scan to come to some words, and clicks anywhere.
fn press_at(player: &mut Player, words: &str) {
    for _ in 0..200 {
        if player.steps("wait:0.3").text().contains(words) {
            player.send(Input::Mouse(Mouse::Press, Position::ORIGIN));
            // The next click must not make a double click with this one.
            player.wait(0.25);
            return;
        }
    }
    panic!("the scan never came to {words:?}\n{}", player.text());
}

#[test]
fn one_switch_plays_every_game_and_leaves_it() {
    // Without colour, the text holds all that the ticket shows.
    let start =
        with(Overrides { scan: Some(true), theme: Some(Theme::Mono), ..Overrides::default() });
    let mut player = start.after("enter wait:0.5");
    player.steps("enter wait:3 enter");
    assert_eq!(player.rounds(Game::Plinko), 2, "it starts and waits on the main button");
    for words in ["[Aim, then drop]", "▼7▼"] {
        press_at(&mut player, words);
    }
    player.sees("from slot 7");
    for words in [
        "[Esc Menu]",
        "Slots pays",
        "Press when",
        "[Esc Menu]",
        "Keno pays",
        "[Pick numbers]",
        "►31   32",
        "► 33 ◄",
        "Enter Done",
        "[r Quick pick]",
    ] {
        press_at(&mut player, words);
    }
    assert!(player.marked(Mark::Picked).contains(&33));
    press_at(&mut player, "[Draw]");
    assert_eq!(bets(&player), 2);
}

#[test]
fn the_speed_sets_the_pace_of_the_scan() {
    let seconds_to_help = |speed| {
        let mut player =
            with(Overrides { scan: Some(true), speed: Some(speed), ..Overrides::default() })
                .game(Game::Slots);
        press_at(&mut player, "[? Help]");
        player.time
    };
    assert!(seconds_to_help(Speed::Slow) > 3.5 * seconds_to_help(Speed::Fast));
}

#[test]
fn arrows_and_enter_alone_unmark_a_pick_and_the_focus_goes_round() {
    let mut player = Start::default().after(TWO_SPOT_KENO);
    player
        .steps("enter wait:1 enter")
        .sees("Pick 2 numbers")
        .steps("wait:1 enter right enter left")
        .sees("Enter unmarks 1.")
        .steps("enter")
        .sees("Pick 1 more");
    Start::default().after("settings up").sees("[Esc Close]").steps("down").sees("[Theme");
    Start::default()
        .after("down down left")
        .sees("[q Quit]")
        .steps("right up left up enter")
        .sees("▼4▼");
}

#[test]
fn no_hint_covers_a_result_wherever_the_focus_goes() {
    for (steps, result) in [
        ("plinko enter wait:4", "Landed in"),
        ("slots enter wait:9", "You have"),
        ("keno quick-pick enter wait:9", "You have"),
    ] {
        let mut player = Start::default().after(steps);
        for _ in 0..30 {
            player.steps("tab").sees(result);
        }
    }
}
