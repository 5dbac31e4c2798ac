//! Tests what a stall shows: its idle screen, its prizes, and the export of its day.

use super::player::Player;
use super::scenes::SIZES;
use super::start::{Start, no_files, usual_stall};
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::tests::rules;
use crate::scene::pixels::CellSize;
use crate::scene::{Kind, Role};
use crate::sound::Sound;
use crate::store::settings::{Graphics, Overrides};
use crate::terminal::storage::DiskFiles;
use crate::ui::input::event::{Input, TerminalReply};

fn shows(player: &Player, words: &str) -> bool {
    player.words().iter().any(|shown| shown == words)
}

/// Opens a stall where each turn scores 6, and the first wins the only teddy.
fn one_teddy(size: (u16, u16), attended: bool) -> Player {
    let rules = rules(
        "plinko.values = [2, 2]
        [stall]
        price = 0.5
        currency = '£'
        prizes = [{ label = 'Teddy', from = 6, stock = 1 }, { label = 'Pen', stock = 500 }]",
    );
    let settings = StallSettings { attended, ..usual_stall() };
    Start { rules, size, ..Start::default() }.at(Entrance::Stall(settings))
}

#[test]
fn the_idle_screen_has_a_large_price_and_says_what_is_scarce() {
    for size in SIZES {
        let mut player = one_teddy(size, true);
        assert!(shows(&player, "1 left"), "{}", player.text());
        assert!(!shows(&player, "500 left"));
        for steps in ["", "next-turn wait:1 enter wait:99"] {
            let things = player.steps(steps).picture().things;
            let is_price =
                |kind: &Kind| matches!(kind, Kind::Words(words) if words.text == "£0.50");
            let price = things.iter().find(|thing| is_price(&thing.kind)).unwrap();
            assert!(price.place.height >= 5.0, "{}", player.text());
        }
    }
}

#[test]
fn a_price_with_no_currency_says_what_it_is() {
    for size in SIZES {
        let start = Start { rules: rules("stall.price = 1"), size, ..Start::default() };
        let mut player = start.at(Entrance::Stall(usual_stall()));
        assert!(shows(&player, "A TURN COSTS"), "{}", player.text());
    }
}

fn example_stall(start: Start) -> Player {
    let rules = rules(include_str!("../../../assets/rules/example-stall.toml"));
    Start { rules, ..start }.at(Entrance::Stall(usual_stall()))
}

#[test]
fn in_pixels_the_words_of_the_price_stand_clear_of_the_bulbs() {
    let overrides = Overrides { graphics: Some(Graphics::Kitty), ..Overrides::default() };
    for size in SIZES {
        let mut player = example_stall(Start { size, overrides, ..Start::default() });
        player.send(Input::Reply(TerminalReply::CellSize(CellSize::new(10, 20).unwrap())));
        let things = player.pixel_picture().unwrap().scene.things;
        for text in ["A TURN COSTS", "PRESS ANY KEY"] {
            let is_wanted = |kind: &Kind| matches!(kind, Kind::Words(words) if words.text == text);
            let words = things.iter().find(|thing| is_wanted(&thing.kind)).unwrap();
            for bulb in things.iter().filter(|thing| matches!(thing.kind, Kind::Bulb { .. })) {
                let glow = bulb.place.inset(0.0, -1.0);
                assert!(glow.within(words.place).is_empty(), "{text} at {size:?}");
            }
        }
    }
}

#[test]
fn in_a_large_window_the_pays_are_lettered_and_a_note_is_no_larger_than_its_prize() {
    let mut player = example_stall(Start { size: (190, 50), ..Start::default() });
    // Only words that are too small to be lettered are real text.
    player.sees("Teddy").sees("8 left").does_not_see(" 5 ");
}

#[test]
fn a_prize_fills_the_screen_before_the_initials_and_only_the_top_one_is_gold() {
    let mut player = one_teddy((80, 24), false);
    for (prize, is_top) in [("Teddy", true), ("Pen", false)] {
        player.app.cx.sounds.clear();
        player.steps("any-key wait:1 enter wait:3 enter wait:3 enter wait:5");
        assert_eq!(player.words(), [if is_top { "TOP PRIZE!" } else { "YOU WON" }, prize]);
        let things = player.picture().things;
        assert_eq!(things.iter().any(|thing| thing.kind == Kind::Highlight(Role::Gold)), is_top);
        assert_eq!(player.app.cx.sounds.last(), Some(&Sound::of_prize(is_top)));
        player.does_not_see("Your initials").steps("wait:5").sees("Your initials");
        player.steps("type:joe enter wait:5");
    }
}

#[test]
fn the_export_of_the_day_keeps_a_hidden_theory_hidden() {
    for (steps, is_expected) in [("", true), ("plinko predict", false)] {
        let folder = tempfile::tempdir().unwrap();
        let files = DiskFiles { exports: folder.path().into(), ..no_files() };
        let mut player = Start { files, ..Start::default() }.after(steps);
        let engine = &mut player.app.cx.engine;
        let middle = engine.rules().plinko.middle();
        engine.stall_mut().begin_turn(1);
        engine.stall_mut().drop_disc(middle);
        let csv = std::fs::read_to_string(crate::export::day(engine).unwrap()).unwrap();
        let prize = csv.lines().find(|line| line.starts_with("prize,")).unwrap();
        assert_eq!(prize.split(',').nth(3) != Some(""), is_expected, "{csv}");
    }
}
