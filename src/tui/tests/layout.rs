use super::{Player, SCENES, SIZES, Start};
use crate::model::games::galton::Galton;
use crate::model::rules::{PRESETS, Rules};
use crate::model::setup::Setup;
use crate::old_tui::action::Action;
use crate::tui::input::event::Input;
use crate::engine::Entrance;

pub fn assert_controls_are_apart_and_inside(player: &mut Player) {
    let ui = player.app.draw();
    let (window, targets) = (ui.area, ui.targets.clone());
    for (index, target) in targets.iter().enumerate() {
        assert_eq!(
            target.area.within(window),
            target.area,
            "{target:?} leaves {window:?}\n{}",
            player.text()
        );
        for other in &targets[..index] {
            assert!(
                target.area.within(other.area).is_empty(),
                "{target:?} overlaps {other:?}\n{}",
                player.text()
            );
        }
    }
}

#[test]
fn no_control_overlaps_another_or_leaves_the_window_at_any_size() {
    let between = (60..=250).step_by(13).flat_map(|columns| (20..=80).step_by(7).map(move |rows| (columns, rows)));
    let sizes: Vec<(u16, u16)> = SIZES.into_iter().chain(between).collect();
    for scene in SCENES {
        let mut player = Start::default().scene(scene);
        for &(columns, rows) in &sizes {
            player.send(Input::Resize(columns, rows));
            assert_controls_are_apart_and_inside(&mut player);
            assert!(player.app.targets().len() > 1, "{} at {columns}x{rows}", scene.0);
        }
    }
}

#[test]
fn no_words_are_cut_off_under_any_preset() {
    for (preset, size) in PRESETS.into_iter().flat_map(|preset| SIZES.map(|size| (preset.0, size)))
    {
        for scene in SCENES {
            let text = Start { rules: Rules::preset(preset).unwrap(), size, ..Start::default() }.scene(scene).text();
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
            player.send(Input::Key(crate::tui::input::event::Key::Enter));
            assert!(player.app.targets().is_empty());
        }
        player.sees("60x20").sees("--plain").send(Input::Resize(80, 24));
        assert_eq!((player.text(), player.progress()), (before, progress));
    }
}

#[test]
fn the_board_grows_to_fill_the_window() {
    for size in SIZES {
        let mut player = Start { size, ..Start::default() }.scene(("", "3"));
        let targets = &player.app.targets();
        let ticket: i32 = targets.iter().filter(|t| matches!(t.action, Action::Choose(_))).map(|t| t.area.w * t.area.h).sum();
        assert!(ticket * 5 >= 2 * i32::from(size.0 * size.1), "{size:?}");
    }
}

#[test]
fn all_26_rows_of_the_galton_board_show_at_80x24() {
    let mut player = Start::default().at(Entrance::Game(Setup::Galton(Galton::default().with_rows(26).unwrap())));
    let text = player.text();
    assert_eq!(text.matches(['⠂', '⡀']).count(), (1..=26).sum::<usize>(), "{text}");
}

#[test]
fn pascals_triangle_shows_where_it_fits() {
    Start::default().scene(("", "g")).sees("220 495 792 924 792 495 220");
    assert!(!Start::default().scene(("", "g t")).text().contains("924"));
}
