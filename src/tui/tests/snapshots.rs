//! In `mono`, so that the text of a screen holds all that it shows.

use super::{SCENES, Start};
use crate::store::settings::{Overrides, Theme};

fn check(suffix: &str, size: (u16, u16), ascii: bool, names: &[&str]) {
    let start = Start {
        size,
        overrides: Overrides { theme: Some(Theme::Mono), ascii, speed: None },..Start::default()
    };
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../../../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for scene in SCENES.into_iter().filter(|scene| names.is_empty() || names.contains(&scene.0)) {
        settings.bind(|| {
            insta::assert_snapshot!(format!("{}_{suffix}", scene.0), start.scene(scene).text())
        });
    }
}

const MAIN: [&str; 4] = ["menu", "shower", "slots_won", "keno_drawn"];

#[test]
fn every_screen_at_80x24() {
    check("80x24", (80, 24), false, &[]);
}

#[test]
fn the_main_screens_folded_large_and_in_ascii() {
    check("60x20", (60, 20), false, &MAIN);
    check("160x45", (160, 45), false, &MAIN);
    check("ascii", (80, 24), true, &MAIN);
}
