//! Held keys, tremors, two switches and one.

use ratatui::layout::Position;

use super::player::{Player, Start};
use crate::model::games::Game;
use crate::model::tests::rules;
use crate::scene::Mark;
use crate::store::settings::Theme;
use crate::store::settings::{Overrides, RepeatGuard, Speed};
use crate::ui::input::event::{Input, Key, Mouse, TerminalReply};

fn with(overrides: Overrides) -> Start {
    Start { overrides, ..Start::default() }
}

fn bets(player: &Player) -> u64 {
    player.progress().totals(Game::Slots).rounds + player.progress().totals(Game::Keno).rounds
}

/// Each rate from 5 to 50 a second, with and without the pause that a keyboard makes at first.
fn holds() -> impl Iterator<Item = (f64, f64)> {
    let gaps = [5.0, 6.0, 8.0, 10.0, 12.0, 15.0, 30.0, 50.0].map(f64::recip);
    gaps.into_iter().flat_map(|gap| [gap, 0.25, 0.5, 1.0].map(|delay| (delay, gap)))
}

fn hold(player: &mut Player, key: Key, (delay, gap): (f64, f64), seconds: f64) {
    player.wait(2.0);
    player.send(Input::Key(key));
    player.wait(delay);
    for _ in 0..(seconds / gap) as usize {
        player.send(Input::Key(key));
        player.wait(gap);
    }
    player.wait(0.3);
}

#[test]
fn a_held_key_places_at_most_two_bets() {
    for (timing, speed) in
        holds().flat_map(|timing| [(timing, Speed::Normal), (timing, Speed::Instant)])
    {
        for (steps, key) in
            [("2", Key::Enter), ("2", Key::SPACE), ("3 r", Key::Enter), ("right", Key::Enter)]
        {
            let mut player =
                with(Overrides { speed: Some(speed), ..Overrides::default() }).scene(("", steps));
            hold(&mut player, key, timing, 12.0);
            assert!(
                (1..=2).contains(&bets(&player)) || steps == "right" && bets(&player) == 0,
                "{steps} at {timing:?}"
            );
        }
    }
}

#[test]
fn a_held_key_never_accepts_a_refill_or_spends_the_rest_of_a_run() {
    let rules = rules(
        "starting_credits = 1\nslots.pays = { sum = 0, diagonal = 0, row = 0, column = 0, corners = 0 }",
    );
    for (timing, steps) in holds().flat_map(|timing| [(timing, ""), (timing, "enter wait:3")]) {
        let mut player = Start {
            rules: rules.clone(),
            overrides: Overrides { speed: Some(Speed::Instant), ..Overrides::default() },
            ..Start::default()
        }
        .game(Game::Slots);
        hold(player.steps(steps), Key::Enter, timing, 4.0);
        assert_eq!(player.progress().purse.refills(), 0, "{timing:?}");
        let mut player = Start::default().scene(("", "2 n 5 0 0 enter"));
        hold(&mut player, Key::Enter, timing, 2.0);
        assert!(bets(&player) <= 3, "{timing:?}");
    }
}

#[test]
fn a_terminal_that_marks_repeats_is_believed_both_ways() {
    let mut player =
        with(Overrides { speed: Some(Speed::Instant), ..Overrides::default() }).game(Game::Slots);
    player.send(Input::Reply(TerminalReply::TellsRepeats));
    for input in [vec![Input::Key(Key::Enter); 5], vec![Input::Repeat(Key::Enter); 5]].concat() {
        player.wait(if input == Input::Key(Key::Enter) { 0.1 } else { 2.0 });
        player.send(input);
    }
    assert_eq!(bets(&player), 5);
}

#[test]
fn a_second_press_within_half_a_second_does_not_spend_the_rest_of_a_run() {
    assert_eq!(
        bets(&Start::default().scene(("", "2 n 5 0 enter wait:2 enter wait:0.2 enter wait:0.9"))),
        1
    );
    assert_eq!(
        bets(&Start::default().scene(("", "2 n 5 0 enter wait:2 enter wait:0.3 enter wait:0.3"))),
        50
    );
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
        let steps = format!("1 tab tab enter {} enter", "tab ".repeat(tabs));
        Start::default()
            .scene(("", &steps))
            .sees(&format!("Dropping 1 disc from slot {}.", (4 + tabs) % 9));
    }
    let mut player = Start::default().scene(("", "3 [ [ [ [ [ tab tab enter"));
    player
        .steps("tab tab enter tab enter")
        .has_picked(&[22])
        .steps("enter tab enter")
        .sees("Pick 2 numbers");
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
            return player.send(Input::Mouse(Mouse::Press, Position::ORIGIN));
        }
    }
    panic!("the scan never came to {words:?}\n{}", player.text());
}

#[test]
fn one_switch_plays_every_game_and_leaves_it() {
    // Without colour, the text holds all that the ticket shows.
    let start =
        with(Overrides { scan: Some(true), theme: Some(Theme::Mono), ..Overrides::default() });
    let mut player = start.scene(("", "enter"));
    assert_eq!(
        player.steps("enter wait:3 enter").progress().totals(Game::Plinko).rounds,
        2,
        "it starts and waits on the main button"
    );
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
    let seconds_to_leave = |speed| {
        let mut player =
            with(Overrides { scan: Some(true), speed: Some(speed), ..Overrides::default() })
                .game(Game::Slots);
        press_at(&mut player, "[Esc Menu]");
        player.time
    };
    assert!(seconds_to_leave(Speed::Slow) > 3.5 * seconds_to_leave(Speed::Fast));
}

#[test]
fn arrows_and_enter_alone_unmark_a_pick_and_the_focus_goes_round() {
    let mut player = Start::default().scene(("", "3 [ [ [ [ [ enter wait:1 enter"));
    player
        .sees("Pick 2 numbers")
        .steps("wait:1 enter right enter left")
        .sees("Enter unmarks 1.")
        .steps("enter")
        .sees("Pick 1 more");
    Start::default().scene(("", "s up")).sees("[Esc Close]").steps("down").sees("[Theme");
    Start::default()
        .scene(("", "down down left"))
        .sees("[q Quit]")
        .steps("right up up enter")
        .sees("▼4▼");
}

#[test]
fn no_hint_covers_a_result_wherever_the_focus_goes() {
    for (steps, result) in [
        ("1 enter wait:4", "Landed in"),
        ("2 enter wait:9", "You have"),
        ("3 r enter wait:9", "You have"),
    ] {
        let mut player = Start::default().scene(("", steps));
        (0..30).for_each(|_| _ = player.steps("tab").sees(result));
    }
}
