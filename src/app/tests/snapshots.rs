//! Screens as text, in `mono` so that the text holds all that they show, and as colour roles.

use ratatui::style::Color;

use super::player::{Player, SCENES, Start};
use crate::scene::Role;
use crate::scene::colour::distance;
use crate::store::settings::{Overrides, Theme};

const MAIN: [&str; 4] = ["menu", "shower", "slots_won", "keno_drawn"];

fn check(suffix: &str, start: Start, names: &[&str], picture: fn(&mut Player) -> String) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../../../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for name in names {
        let scene = SCENES.into_iter().find(|scene| scene.0 == *name);
        let scene = scene.unwrap_or_else(|| panic!("there is no scene called {name}"));
        settings.bind(|| {
            insta::assert_snapshot!(
                format!("{}_{suffix}", scene.0),
                picture(&mut start.scene(scene))
            )
        });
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
    check("80x24", in_mono((80, 24), false), &SCENES.map(|(name, _)| name), Player::text);
}

#[test]
fn the_main_screens_folded_large_and_in_ascii() {
    check("60x20", in_mono((60, 20), false), &MAIN, Player::text);
    check("160x45", in_mono((160, 45), false), &MAIN, Player::text);
    check("ascii", in_mono((80, 24), true), &MAIN, Player::text);
}

/// The text, then a letter for the role nearest to each cell's ink, and the same for its paper.
fn with_roles(player: &mut Player) -> String {
    const LETTERS: &str = " _.,:;-=RPTcsw|mtGpgbvoCBSLA#*";
    let (text, buffer) = (player.text(), player.buffer());
    let roles = || Role::ALL.into_iter().zip(LETTERS.chars());
    let letter = |colour| match colour {
        Color::Rgb(red, green, blue) => {
            let apart = |role| distance(player.app.cx.palette.rgb(role), [red, green, blue]);
            roles().min_by_key(|&(role, _)| apart(role)).unwrap().1
        }
        _ => ' ',
    };
    let (mut ink, mut paper) = (String::new(), String::new());
    for row in buffer.content.chunks(buffer.area.width.into()) {
        ink.extend(row.iter().map(|cell| if cell.symbol() == " " { ' ' } else { letter(cell.fg) }));
        paper.extend(row.iter().map(|cell| letter(cell.bg)));
        [&mut ink, &mut paper]
            .into_iter()
            .for_each(|grid| *grid = grid.trim_end_matches(' ').to_owned() + "\n");
    }
    let key: Vec<String> = roles().map(|(role, letter)| format!("'{letter}' {role:?}")).collect();
    format!("{text}\nInk\n{ink}\nPaper\n{paper}\n{}", textwrap::fill(&key.join(", "), 100))
}

#[test]
fn the_main_screens_in_colour_at_120x30() {
    let names = [&MAIN[..], &["plinko_landed", "stall_turn", "lab_table"]].concat();
    check("roles", Start { size: (120, 30), ..Start::default() }, &names, with_roles);
}
