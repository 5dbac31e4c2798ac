use super::player::{Player, SCENES, SIZES, Start};
use crate::engine::Entrance;
use crate::model::games::galton::Galton;
use crate::model::games::{Game, Setup};
use crate::model::rules::{PRESETS, Rules};
use crate::model::tests::rules;
use crate::scene::Kind;
use crate::ui::input::event::Input;

pub fn assert_controls_are_apart_and_inside(player: &mut Player) {
    let (text, window, targets) = (player.text(), player.window(), player.targets());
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
    let sizes: Vec<(u16, u16)> = SIZES.into_iter().chain(between).collect();
    for scene in SCENES {
        let mut player = Start::default().scene(scene);
        for &(columns, rows) in &sizes {
            player.send(Input::Resize(columns, rows));
            assert_controls_are_apart_and_inside(&mut player);
            assert!(player.targets().len() > 1, "{} at {columns}x{rows}", scene.0);
        }
    }
}

#[test]
fn no_words_are_cut_off_under_any_preset() {
    for (preset, size) in PRESETS.into_iter().flat_map(|preset| SIZES.map(|size| (preset.0, size)))
    {
        for scene in SCENES {
            let text = Start { rules: Rules::preset(preset).unwrap(), size, ..Start::default() }
                .scene(scene)
                .text();
            assert!(!text.contains('…'), "{preset}\n{text}");
        }
    }
}

#[test]
fn a_window_that_is_too_small_says_so_and_harms_nothing() {
    for scene in SCENES {
        let mut player = Start::default().scene(scene);
        let (before, progress) = (player.text(), player.progress());
        for (columns, rows) in [(0, 0), (1, 1), (14, 54), (200, 19), (59, 20)] {
            player.send(Input::Resize(columns, rows));
            player.send(Input::Key(crate::ui::input::event::Key::Enter));
            assert!(player.targets().is_empty());
        }
        player.sees("60x20").sees("--plain").send(Input::Resize(80, 24));
        assert_eq!((player.text(), player.progress()), (before, progress));
    }
}

#[test]
fn the_board_grows_to_fill_the_window() {
    for size in SIZES {
        let things = Start { size, ..Start::default() }.scene(("", "3")).picture().things;
        let numbers = things.iter().filter(|thing| matches!(thing.kind, Kind::Number { .. }));
        let ticket: u32 = numbers.map(|number| number.place.cells().area()).sum();
        assert!(10 * ticket >= 3 * u32::from(size.0 * size.1), "{size:?}");
    }
}

#[test]
fn all_26_rows_of_the_galton_board_show_at_80x24() {
    let mut player = Start::default()
        .at(Entrance::Game(Setup::Galton(Galton::default().with_rows(26).unwrap())));
    let text = player.text();
    let dots = text.matches(|glyph| ('⠀'..='⣿').contains(&glyph)).flat_map(str::chars);
    assert_eq!(
        dots.map(|glyph| (glyph as u8).count_ones()).sum::<u32>(),
        (1..=26).sum::<u32>(),
        "{text}"
    );
}

#[test]
fn pascals_triangle_shows_where_it_fits() {
    Start::default().scene(("", "g")).sees("220 495 792 924 792 495 220");
    assert!(!Start::default().scene(("", "g t")).text().contains("924"));
}

/// Figures as they are written, without their commas.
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
            assert!(
                rules.plinko.values().iter().all(|pay| shown.contains(&pay.bare())),
                "{shown:?}"
            );
            assert!(!player.text().contains('…'), "{}", player.text());
        }
    }
}

#[test]
fn every_count_under_a_deep_histogram_is_written_whole() {
    let setup = Setup::Galton(Galton::default().with_rows(26).unwrap());
    for size in [(80, 24), (120, 30), (160, 45)] {
        let mut player = Start { size, ..Start::default() }.at(Entrance::Game(setup));
        let shown = figures_in(&player.steps("n 1 0 0 0 0 enter enter enter wait:9").text());
        let tally = player.engine().lab().played(setup);
        assert_eq!(tally.rounds(), 10_000);
        assert!(
            (0..=26).all(|bin| shown.contains(&tally.count(bin).to_string())),
            "{}",
            player.text()
        );
    }
}

#[test]
fn labels_whose_width_is_disputed_are_whole_wherever_they_show() {
    for label in ["ｶﾞﾑ", "❤️ Hug", "ﾊﾟﾝﾀﾞ"] {
        let rules =
            rules(&format!("[plinko]\nvalues = [1, 1]\nprizes = [\"{label}\", \"{label}\"]"));
        let times = |scene| {
            Start { rules: rules.clone(), ..Start::default() }
                .scene(scene)
                .text()
                .replace(' ', "")
                .matches(&label.replace(' ', ""))
                .count()
        };
        let scenes = [
            ("", "1 enter wait:3"),
            ("", "1 o"),
            ("stall", "x wait:1 enter wait:3"),
            ("stall", "x wait:1 enter wait:3 ctrl-o"),
        ];
        assert_eq!(scenes.map(times), [3, 2, 4, 2], "{label}");
    }
}

#[test]
fn every_row_of_pegs_shows_at_80x24() {
    let text = Start::default().game(Game::Plinko).text();
    assert_eq!(text.lines().filter(|line| line.matches('●').count() >= 8).count(), 12, "{text}");
}
