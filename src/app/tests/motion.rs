//! Tests that an animation shows the model's own round, and that no figure runs ahead of it.

use proptest::prelude::*;
use ratatui::layout::Rect;

use super::player::{FRAME, Player};
use super::scenes::{SCENES, SIZES};
use super::start::Start;
use super::steps::key_named;
use crate::cues::Cheer;
use crate::cues::fall::FallTiming;
use crate::engine::run::Run;
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::ticket::Wager;
use crate::model::random::{Seed, Stream};
use crate::model::round::KenoBet;
use crate::model::rules::Rules;
use crate::model::tests::strategies::{any_rules, seeded};
use crate::scene::{Mark, Resolution};
use crate::screens::parts::board::fall::place;
use crate::screens::parts::board::{BoardLayout, BoardStyle};
use crate::store::settings::{Named, Overrides, Speed};
use crate::ui::input::event::Input;

fn at_speed(speed: Speed) -> Start {
    Start {
        overrides: Overrides { speed: Some(speed), ..Overrides::default() },
        ..Start::default()
    }
}

/// Plays frame by frame until nothing moves, and returns how many seconds that took.
fn play_out(player: &mut Player, mut each_frame: impl FnMut(&mut Player)) -> f64 {
    let start = player.time;
    while player.app.wake().is_some() {
        player.wait(FRAME);
        each_frame(player);
        assert!(player.time < start + 60.0, "it never comes to rest");
    }
    player.time - start
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_disc_is_always_between_two_places_of_its_path_and_ends_in_its_pocket(
        rules in any_rules(),
        seed: u64,
        (columns, rows) in prop::sample::select(&SIZES[..]),
    ) {
        let board = rules.plinko;
        let mut stream = Stream::new(Seed(seed), Game::Plinko.purpose());
        let path = board.drop_disc(board.middle(), &mut stream);
        let inside = Rect::new(0, 0, columns, rows - 4);
        let style = BoardStyle { triangle: false, histogram: false, has_prize_letters: true };
        let layout = BoardLayout::new(&board, inside, style, Resolution::Dots);
        let fall = FallTiming(board.bounces());
        let across = |row| layout.across(path.position(row));
        for step in 0..200 {
            let age = fall.length() * (f64::from(step) / 200.0);
            let row = (0..board.bounces()).rfind(|&row| fall.beat(row) <= age).unwrap_or(0);
            let x = place(&layout, path, age).x;
            let from = across(row);
            let to = across(row + 1);
            prop_assert!(x >= from.min(to) - 0.01);
            prop_assert!(x <= from.max(to) + 0.01);
        }
        let rest = place(&layout, path, fall.length() + FallTiming::RATTLE);
        let pocket = layout.pocket(path.pocket());
        prop_assert!((rest.x - pocket.centre().x).abs() < 0.01);
        prop_assert!((rest.y - pocket.y).abs() <= layout.disc);
    }
}

#[test]
fn the_shown_points_are_exactly_those_of_the_discs_that_have_landed() {
    let mut player = Start::default().game(Game::Plinko);
    let setup = player.app.top().profile().setup.unwrap();
    player.steps("enter enter multi up up up up enter");
    let mut landed = Vec::new();
    let seconds = play_out(&mut player, |player| {
        let engine = player.engine();
        let tally = player.engine().lab().played(setup);
        assert_eq!(
            engine.arcade().shown_points().hundredths(),
            tally.total_pay(&engine.odds(setup))
        );
        landed.push(tally.rounds());
    });
    assert!((9.0..12.0).contains(&seconds), "{seconds}");
    assert_eq!(landed[0], 0);
    assert_eq!(landed.last(), Some(&1_000_002));
    assert!(landed.is_sorted());
}

#[test]
fn the_purse_counts_up_only_after_the_reels_stop() {
    let mut player = Start::default().game(Game::Slots);
    player.steps("enter");
    let mut shown = Vec::new();
    play_out(&mut player, |player| {
        let credits = player.engine().arcade().shown_credits().whole_part();
        assert!(credits == 99 || !player.text().contains("Spinning"));
        shown.push(credits);
    });
    shown.dedup();
    let every_step: Vec<_> = (99..=110).collect();
    assert_eq!(shown, every_step);
}

#[test]
fn keno_shows_its_numbers_one_by_one_in_the_order_drawn() {
    let mut player = Start::default().game(Game::Keno);
    let mut model = Start::default().engine();
    let mut picks = model.rules().keno.blank_ticket(model.rules().keno.usual_spots());
    model.arcade_mut().quick_pick(&mut picks);
    let mut run = Run::new(KenoBet { ticket: picks.ticket().unwrap(), wager: Wager::SMALLEST }, 1);
    let mut settled = model.arcade_mut().play(&mut run, 1).unwrap();
    let draw = settled.remove(0).paid.round;
    player.steps("quick-pick enter");
    let mut order: Vec<u8> = Vec::new();
    play_out(&mut player, |player| {
        let marked = player.marked(Mark::Drawn).into_iter().chain(player.marked(Mark::Hit));
        let new: Vec<u8> = marked.filter(|number| !order.contains(number)).collect();
        assert!(new.len() <= 1);
        order.extend(new);
    });
    assert_eq!(order, draw.numbers);
}

#[test]
fn every_speed_and_any_resizing_give_the_same_results() {
    let outcome = |speed, resize: bool| {
        let mut player = at_speed(speed).after("");
        let resizes = if resize { 8 } else { 0 };
        let mut sizes = SIZES.into_iter().chain([(10, 5)]).cycle();
        for steps in ["plinko multi enter", "esc slots up up enter", "esc keno quick-pick enter"] {
            player.steps(steps);
            for (columns, rows) in sizes.by_ref().take(resizes) {
                player.send(Input::Resize(columns, rows));
                player.wait(0.1);
            }
            player.send(Input::Resize(80, 24));
            play_out(&mut player, |_| {});
        }
        (player.progress(), player.text().replace(speed.name(), ""))
    };
    for speed in [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant] {
        assert_eq!(outcome(speed, true), outcome(Speed::Normal, false));
    }
}

#[test]
fn a_disc_takes_two_and_a_half_seconds_and_decoration_ends_within_five() {
    assert!((FallTiming(12).length().0 - 2.5).abs() < 0.01);
    let mut menu = at_speed(Speed::Slow).after("");
    assert!(play_out(&mut menu, |_| {}) < 5.0);
    let mut player = at_speed(Speed::Slow).game(Game::Slots);
    player.steps("enter enter").sees("Won 11 credits.");
    assert!((1.0..5.0).contains(&play_out(&mut player, |_| {})));
}

#[test]
fn a_still_picture_never_changes_and_never_wakes_the_loop() {
    for scene in SCENES.into_iter().filter(|scene| !scene.starts_at_the_stall()) {
        let mut player = Start::default().scene(scene);
        play_out(&mut player, |_| {});
        let at_rest = player.buffer();
        player.wait(100.0);
        assert!(!player.app.is_stale(), "{}", scene.name);
        assert!(player.buffer() == at_rest, "{}", scene.name);
    }
}

#[test]
fn instant_shows_the_result_with_no_frame_between() {
    for (steps, result) in [
        ("", "Three games"),
        ("plinko enter", "Landed in"),
        ("plinko multi enter", "discs won"),
        ("slots enter", "You have"),
        ("keno quick-pick enter", "You have"),
        ("plinko odds trials-1000000", "of 1,000,000 discs"),
    ] {
        let mut player = at_speed(Speed::Instant).after(steps);
        assert_eq!(player.sees(result).app.wake(), None, "{steps}");
    }
}

#[test]
fn endless_dropping_under_instant_changes_once_a_second() {
    let mut player = at_speed(Speed::Instant).after("plinko endless wait:9.5");
    assert_eq!(player.rounds(Game::Plinko), 10);
    player.steps("pause wait:9");
    assert_eq!(player.rounds(Game::Plinko), 10);
    assert_eq!(player.app.wake(), None);
}

#[test]
fn pause_holds_the_picture_and_each_step_is_one_row_reel_or_number() {
    for speed in [Speed::Normal, Speed::Instant] {
        let mut plinko = at_speed(speed).game(Game::Plinko);
        plinko.steps("step wait:1").sees("PAUSED").sees("At the first peg");
        assert_eq!(plinko.app.wake(), None);
        let path = Start::default().first_plinko_path();
        let turns: String = path.turns().map(|right| if right { 'R' } else { 'L' }).collect();
        for hops in 1..12 {
            plinko.steps("step wait:1").sees(&format!(" {}:", &turns[..hops]));
        }
        plinko.steps("step wait:1").sees(&format!("Landed in pocket {}.", path.pocket()));

        at_speed(speed)
            .game(Game::Keno)
            .steps("quick-pick step wait:1 step step wait:2")
            .sees("Drawn 3 of 20");
        at_speed(speed)
            .game(Game::Slots)
            .steps("step wait:2 step step wait:2")
            .sees("Spinning")
            .steps("step wait:1")
            .sees("Matching diagonal");
    }
}

#[test]
fn only_a_gain_is_cheered_and_confetti_is_for_rare_ones() {
    let casino = Rules::preset("casino").unwrap().slots.odds();
    for (pay, cheer) in [
        (0, Cheer::Nothing),
        (4, Cheer::Nothing),
        (5, Cheer::Nothing),
        (8, Cheer::Sparks),
        (22, Cheer::Confetti),
        (32, Cheer::Storm),
    ] {
        assert_eq!(Cheer::of(&casino, Amount::whole(pay)), cheer, "{pay}");
    }
}

#[test]
fn a_million_free_trials_take_many_short_frames() {
    let mut player = Start::default().after("keno odds");
    player.send(Input::Key(key_named("trials-1000000")));
    let mut frames = 0;
    play_out(&mut player, |_| frames += 1);
    assert!(frames >= 10, "{frames}");
    player.sees("of 1,000,000 games");
}
