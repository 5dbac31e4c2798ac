//! What is drawn is the model's own round, and nothing shown runs ahead of what has landed.

use proptest::prelude::*;
use ratatui::layout::Rect;

use super::player::{FRAME, Player, SCENES, SIZES, Start};
use crate::cues::Cheer;
use crate::cues::fall::FallTiming;
use crate::engine::run::Run;
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::ticket::Wager;
use crate::model::random::{Seed, Stream};
use crate::model::round::KenoBet;
use crate::model::tests::strategies::{any_rules, seeded};
use crate::scene::Mark;
use crate::scene::Resolution;
use crate::screens::parts::board::fall::place;
use crate::screens::parts::board::{BoardLayout, BoardStyle};
use crate::store::settings::Named;
use crate::store::settings::{Overrides, Speed};
use crate::ui::input::event::{Input, Key};

fn at_speed(speed: Speed) -> Start {
    Start {
        overrides: Overrides { speed: Some(speed), ..Overrides::default() },
        ..Start::default()
    }
}

/// Frame by frame until nothing moves. Returns the seconds that took.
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
    fn a_disc_is_always_between_two_places_of_its_path_and_ends_in_its_slot(
        rules in any_rules(), seed: u64, size in prop::sample::select(&SIZES[..]),
    ) {
        let board = rules.plinko;
        let path = board.drop_disc(board.middle(), &mut Stream::new(Seed(seed), Game::Plinko.purpose()));
        let (inside, style) = (Rect::new(0, 0, size.0, size.1 - 4), BoardStyle { triangle: false, histogram: false, has_prize_letters: true });
        let layout = BoardLayout::new(&board, inside, style, Resolution::Dots);
        let (fall, across) = (FallTiming(board.bounces()), |row| layout.across(path.position(row)));
        for step in 0..200 {
            let age = fall.length() * (f64::from(step) / 200.0);
            let row = (0..board.bounces()).rfind(|&row| fall.beat(row) <= age).unwrap_or(0);
            let (x, (from, to)) = (place(&layout, path, age).x, (across(row), across(row + 1)));
            prop_assert!(from.min(to) - 0.01 <= x && x <= from.max(to) + 0.01);
        }
        let (rest, pocket) = (place(&layout, path, fall.length() + FallTiming::RATTLE), layout.pocket(path.pocket()));
        prop_assert!((rest.x - pocket.centre().x).abs() < 0.01 && (rest.y - pocket.y).abs() <= layout.disc);
    }
}

#[test]
fn the_shown_points_are_exactly_those_of_the_discs_that_have_landed() {
    let mut player = Start::default().game(Game::Plinko);
    let setup = player.app.top().profile().setup.unwrap();
    player.steps("enter enter m up up up up enter");
    let mut landed = Vec::new();
    let seconds = play_out(&mut player, |player| {
        let (engine, tally) = (player.engine(), player.engine().lab().played(setup));
        assert_eq!(
            engine.arcade().shown_points().hundredths(),
            tally.total_pay(&engine.odds(setup))
        );
        landed.push(tally.rounds());
    });
    assert!((9.0..12.0).contains(&seconds), "{seconds}");
    assert_eq!((landed[0], landed.last(), landed.is_sorted()), (0, Some(&1_000_002), true));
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
    assert_eq!(shown, Vec::from_iter(99..=110));
}

#[test]
fn keno_shows_its_numbers_one_by_one_in_the_order_drawn() {
    let mut player = Start::default().game(Game::Keno);
    let mut model = Start::default().engine();
    let mut picks = model.rules().keno.blank_ticket(model.rules().keno.usual_spots());
    model.arcade_mut().quick_pick(&mut picks);
    let mut run = Run::new(KenoBet { ticket: picks.ticket().unwrap(), wager: Wager::SMALLEST }, 1);
    let draw = model.arcade_mut().play(&mut run, 1).unwrap().remove(0).paid.round;
    player.steps("r enter");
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
        let mut player = at_speed(speed).scene(("", ""));
        let mut sizes = SIZES.into_iter().chain([(10, 5)]).cycle();
        for steps in ["1 m enter", "esc 2 up up enter", "esc 3 r enter"] {
            player.steps(steps);
            for (columns, rows) in sizes.by_ref().take(if resize { 8 } else { 0 }) {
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
    assert!(play_out(&mut at_speed(Speed::Slow).scene(("", "")), |_| {}) < 5.0);
    let mut player = at_speed(Speed::Slow).game(Game::Slots);
    player.steps("enter enter").sees("Won 11 credits.");
    assert!((1.0..5.0).contains(&play_out(&mut player, |_| {})));
}

#[test]
fn a_still_picture_never_changes_and_never_wakes_the_loop() {
    for scene in SCENES.into_iter().filter(|scene| !scene.0.starts_with("stall")) {
        let mut player = Start::default().scene(scene);
        play_out(&mut player, |_| {});
        let at_rest = player.buffer();
        player.wait(100.0);
        assert!(!player.app.is_stale() && player.buffer() == at_rest, "{}", scene.0);
    }
}

#[test]
fn instant_shows_the_result_with_no_frame_between() {
    for (steps, result) in [
        ("", "Three games"),
        ("1 enter", "Landed in"),
        ("1 m enter", "discs won"),
        ("2 enter", "You have"),
        ("3 r enter", "You have"),
        ("1 o 4", "of 1,000,000 discs"),
    ] {
        let mut player = at_speed(Speed::Instant).scene(("", steps));
        assert_eq!(player.sees(result).app.wake(), None, "{steps}");
    }
}

#[test]
fn endless_dropping_under_instant_changes_once_a_second() {
    let mut player = at_speed(Speed::Instant).scene(("", "1 a wait:9.5"));
    assert_eq!(player.progress().totals(Game::Plinko).rounds, 10);
    player.steps("p wait:9");
    assert_eq!((player.progress().totals(Game::Plinko).rounds, player.app.wake()), (10, None));
}

#[test]
fn pause_holds_the_picture_and_each_step_is_one_row_reel_or_number() {
    for speed in [Speed::Normal, Speed::Instant] {
        let mut plinko = at_speed(speed).game(Game::Plinko);
        plinko.steps(". wait:1").sees("PAUSED").sees("At the first peg");
        assert_eq!(plinko.app.wake(), None);
        let path = Start::default()
            .engine()
            .arcade_mut()
            .drop_plinko(Start::default().rules.plinko.middle(), 1)
            .unwrap()
            .shower
            .lead();
        let turns: String = path.turns().map(|right| if right { 'R' } else { 'L' }).collect();
        for hops in 1..12 {
            plinko.steps(". wait:1").sees(&format!(" {}:", &turns[..hops]));
        }
        plinko.steps(". wait:1").sees(&format!("Landed in pocket {}.", path.pocket()));

        at_speed(speed).game(Game::Keno).steps("r . wait:1 . . wait:2").sees("Drawn 3 of 20");
        at_speed(speed)
            .game(Game::Slots)
            .steps(". wait:2 . . wait:2")
            .sees("Spinning")
            .steps(". wait:1")
            .sees("Matching diagonal");
    }
}

#[test]
fn only_a_gain_is_cheered_and_confetti_is_for_rare_ones() {
    let casino = crate::model::rules::Rules::preset("casino").unwrap().slots.odds();
    assert_eq!(
        [0, 4, 5, 8, 22, 32].map(|pay| Cheer::of(&casino, Amount::whole(pay))),
        [
            Cheer::Nothing,
            Cheer::Nothing,
            Cheer::Nothing,
            Cheer::Sparks,
            Cheer::Confetti,
            Cheer::Storm
        ]
    );
}

#[test]
fn a_million_free_trials_take_many_short_frames() {
    let mut player = Start::default().scene(("", "3 o"));
    player.send(Input::Key(Key::Char('4')));
    let mut frames = 0;
    play_out(&mut player, |_| frames += 1);
    assert!(frames >= 10, "{frames}");
    player.sees("of 1,000,000 games");
}
