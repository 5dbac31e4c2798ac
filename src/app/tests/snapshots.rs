//! Compares screens with their snapshots. Most are text in the mono theme, where the text holds
//! all that a screen shows. A few also give the colour role of each cell.

use ratatui::style::Color;

use super::player::Player;
use super::scenes::SCENES;
use super::start::Start;
use crate::scene::Role;
use crate::scene::colour::distance;
use crate::store::settings::{Overrides, Theme};

const MAIN_SCENES: [&str; 4] = ["menu", "shower", "slots_won", "keno_drawn"];

/// Compares what `describe` says of each named scene with the snapshot `<name>_<suffix>`.
fn check(suffix: &str, start: Start, names: &[&str], describe: fn(&mut Player) -> String) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../../../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for name in names {
        let Some(scene) = SCENES.into_iter().find(|scene| scene.name == *name) else {
            panic!("there is no scene called {name}")
        };
        let shown = describe(&mut start.scene(scene));
        settings.bind(|| insta::assert_snapshot!(format!("{name}_{suffix}"), shown));
    }
}

fn in_mono(size: (u16, u16), ascii: bool) -> Start {
    Start {
        size,
        overrides: Overrides { theme: Some(Theme::Mono), ascii, ..Overrides::default() },
        ..Start::default()
    }
}

#[test]
fn every_screen_at_80x24() {
    let names = SCENES.map(|scene| scene.name);
    check("80x24", in_mono((80, 24), false), &names, Player::text);
}

#[test]
fn the_main_screens_folded_large_and_in_ascii() {
    check("60x20", in_mono((60, 20), false), &MAIN_SCENES, Player::text);
    check("160x45", in_mono((160, 45), false), &MAIN_SCENES, Player::text);
    check("ascii", in_mono((80, 24), true), &MAIN_SCENES, Player::text);
}

/// Returns the text of the screen and two grids of letters. They give the role that is nearest to
/// the ink of each cell, and to its paper.
fn with_roles(player: &mut Player) -> String {
    // There is one letter for each role, in the order of `Role::ALL`.
    const LETTERS: &str = " _.,:;-=RPTcsw|mtGpgbvoCBSLA#*";
    let text = player.text();
    let buffer = player.buffer();
    let roles = || Role::ALL.into_iter().zip(LETTERS.chars());
    let letter = |colour| match colour {
        Color::Rgb(red, green, blue) => {
            let apart = |role| distance(player.app.cx.palette.rgb(role), [red, green, blue]);
            let (_, letter) = roles().min_by_key(|&(role, _)| apart(role)).unwrap();
            letter
        }
        _ => ' ',
    };
    let mut ink = String::new();
    let mut paper = String::new();
    for row in buffer.content.chunks(buffer.area.width.into()) {
        ink.extend(row.iter().map(|cell| if cell.symbol() == " " { ' ' } else { letter(cell.fg) }));
        paper.extend(row.iter().map(|cell| letter(cell.bg)));
        for grid in [&mut ink, &mut paper] {
            *grid = grid.trim_end_matches(' ').to_owned() + "\n";
        }
    }
    let key: Vec<String> = roles().map(|(role, letter)| format!("'{letter}' {role:?}")).collect();
    format!("{text}\nInk\n{ink}\nPaper\n{paper}\n{}", textwrap::fill(&key.join(", "), 100))
}

#[test]
fn the_main_screens_in_colour_at_120x30() {
    let names = [&MAIN_SCENES[..], &["plinko_landed", "stall_turn", "lab_table"]].concat();
    check("roles", Start { size: (120, 30), ..Start::default() }, &names, with_roles);
}
