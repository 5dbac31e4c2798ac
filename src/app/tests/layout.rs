//! Tests that controls keep apart, and that boards and labels show whole, at many window sizes.

use super::player::Player;
use super::scenes::{SCENES, SIZES};
use super::start::Start;
use crate::engine::Entrance;
use crate::model::games::galton::Galton;
use crate::model::games::{Game, Setup};
use crate::model::rules::{PRESETS, Rules};
use crate::model::tests::effort::sample;
use crate::model::tests::rules;
use crate::scene::Kind;
use crate::ui::input::event::{Input, Key};

/// Checks that no click target overlaps another or leaves the window.
pub fn assert_controls_are_apart_and_inside(player: &mut Player) {
    let text = player.text();
    let window = player.window();
    let targets = player.targets();
    for (index, &target) in targets.iter().enumerate() {
        assert_eq!(target.intersection(window), target, "{target} leaves {window}\n{text}");
        for other in &targets[..index] {
            assert!(!target.intersects(*other), "{target} overlaps {other}\n{text}");
        }
    }
}

#[test]
fn no_control_overlaps_another_or_leaves_the_window_at_any_size() {
    let between = (60..=250)
        .step_by(13)
        .flat_map(|columns| (20..=80).step_by(7).map(move |rows| (columns, rows)));
    let sizes: Vec<(u16, u16)> = sample(SIZES.into_iter().chain(between), 50).collect();
    for scene in sample(SCENES, 4) {
        let mut player = Start::default().scene(scene);
        for &(columns, rows) in &sizes {
            player.send(Input::Resize(columns, rows));
            assert_controls_are_apart_and_inside(&mut player);
            assert!(player.targets().len() > 1, "{} at {columns}x{rows}", scene.name);
        }
    }
}

#[test]
fn no_words_are_cut_off_under_any_preset() {
    for (preset, _) in PRESETS {
        for size in sample(SIZES, SIZES.len()) {
            let start = Start { rules: Rules::preset(preset).unwrap(), size, ..Start::default() };
            for scene in sample(SCENES, 3) {
                let text = start.scene(scene).text();
                assert!(!text.contains('…'), "{preset}\n{text}");
            }
        }
    }
}

#[test]
fn a_window_that_is_too_small_says_so_and_harms_nothing() {
    for scene in SCENES {
        let mut player = Start::default().scene(scene);
        let before = player.text();
        let progress = player.progress();
        for (columns, rows) in [(0, 0), (1, 1), (14, 54), (200, 19), (59, 20)] {
            player.send(Input::Resize(columns, rows));
            player.send(Input::Key(Key::Enter));
            assert!(player.targets().is_empty());
        }
        player.sees("60x20").sees("--plain").send(Input::Resize(80, 24));
        assert_eq!(player.text(), before);
        assert_eq!(player.progress(), progress);
    }
}

#[test]
fn names_that_stand_side_by_side_on_the_menu_are_written_alike() {
    let neighbours = [["Plinko", "Slots", "Keno"], ["The Tour", "Party", "More"]];
    for columns in (71..=80).chain(115..=117) {
        let text = Start { size: (columns, 30), ..Start::default() }.after("wait:1").text();
        // The last two lines are the status and the keys, which name the games too.
        let stage: String = text.lines().take(28).collect();
        for names in neighbours {
            let are_plain = names.map(|name| stage.contains(name));
            let are_spaced = names.map(|name| {
                let letters: Vec<String> = name.to_uppercase().chars().map(String::from).collect();
                stage.contains(&letters.join(" "))
            });
            assert_eq!(are_plain, [are_plain[0]; 3], "{text}");
            assert_eq!(are_spaced, [are_spaced[0]; 3], "{text}");
        }
    }
}

#[test]
fn the_board_grows_to_fill_the_window() {
    for size in SIZES {
        let things = Start { size, ..Start::default() }.after("keno").picture().things;
        let numbers = things.iter().filter(|thing| matches!(thing.kind, Kind::Number { .. }));
        let ticket: u32 = numbers.map(|number| number.place.cells().area()).sum();
        let (columns, rows) = size;
        let window = u32::from(columns * rows);
        assert!(10 * ticket >= 3 * window, "the ticket is under 30% of {size:?}");
    }
}

#[test]
fn all_26_rows_of_the_galton_board_show_at_80x24() {
    let setup = Setup::Galton(Galton::default().with_rows(26).unwrap());
    let text = Start::default().at(Entrance::Game(setup)).text();
    // Each peg is one Braille dot, and each dot is one bit of its character's low byte.
    let braille = text.chars().filter(|glyph| ('⠀'..='⣿').contains(glyph));
    let dots: u32 = braille.map(|glyph| (glyph as u8).count_ones()).sum();
    let pegs: u32 = (1..=26).sum();
    assert_eq!(dots, pegs, "{text}");
}

#[test]
fn pascals_triangle_shows_where_it_fits() {
    Start::default().after("galton").sees("220 495 792 924 792 495 220");
    Start::default().after("galton triangle").does_not_see("924");
}

/// Returns the whole numbers in a text, without their commas.
fn figures_in(text: &str) -> Vec<String> {
    text.replace(',', "").split(|letter: char| !letter.is_ascii_digit()).map(String::from).collect()
}

#[test]
fn every_pay_of_a_board_is_written_whole() {
    let fifteen = "[100, 200, 300, 400, 500, 600, 700, 800, 900, 110, 120, 130, 140, 150, 160]";
    for values in [fifteen, "[2500, 1500, 1000000, 7, 999999]"] {
        let rules = rules(&format!("plinko.values = {values}"));
        for size in [(60, 20), (80, 24), (120, 30), (200, 55)] {
            let mut player =
                Start { rules: rules.clone(), size, ..Start::default() }.game(Game::Plinko);
            let shown = figures_in(&player.words().join(" "));
            for pay in rules.plinko.values() {
                assert!(shown.contains(&pay.without_commas()), "{shown:?}");
            }
            player.does_not_see("…");
        }
    }
}

#[test]
fn every_count_under_a_deep_histogram_is_written_whole() {
    let setup = Setup::Galton(Galton::default().with_rows(26).unwrap());
    for size in [(80, 24), (120, 30), (160, 45)] {
        let mut player = Start { size, ..Start::default() }.at(Entrance::Game(setup));
        let shown =
            figures_in(&player.steps("how-many type:10000 enter enter enter wait:9").text());
        let tally = player.engine().lab().played(setup);
        assert_eq!(tally.rounds(), 10_000);
        let counts: Vec<String> = (0..=26).map(|bin| tally.count(bin).to_string()).collect();
        for count in counts {
            assert!(shown.contains(&count), "{}", player.text());
        }
    }
}

#[test]
fn labels_whose_width_is_disputed_are_whole_wherever_they_show() {
    for label in ["ｶﾞﾑ", "❤️ Hug", "ﾊﾟﾝﾀﾞ"] {
        let rules =
            rules(&format!("[plinko]\nvalues = [1, 1]\nprizes = [\"{label}\", \"{label}\"]"));
        let start = Start { rules, ..Start::default() };
        for (mut player, times) in [
            (start.after("plinko enter wait:3"), 3),
            (start.after("plinko odds"), 2),
            (start.stall_after("any-key wait:1 enter wait:3"), 4),
            (start.stall_after("any-key wait:1 enter wait:3 operator"), 2),
        ] {
            let text = player.text().replace(' ', "");
            assert_eq!(text.matches(&label.replace(' ', "")).count(), times, "{label}");
        }
    }
}

#[test]
fn every_row_of_pegs_shows_at_80x24() {
    let text = Start::default().game(Game::Plinko).text();
    let rows_of_pegs = text.lines().filter(|line| line.matches('●').count() >= 8);
    assert_eq!(rows_of_pegs.count(), 12, "{text}");
}
