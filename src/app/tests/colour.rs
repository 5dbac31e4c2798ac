//! Tests the contrast, the colour codes and the glyphs of drawn screens.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::player::Player;
use super::scenes::SCENES;
use super::start::Start;
use crate::model::tests::effort::sample;
use crate::scene::colour::{contrast, from_index};
use crate::scene::glyphs::on_console;
use crate::scene::ornament::symbol_role;
use crate::scene::{Attention, ColourDepth, DisplayAbilities, Kind, Mark, Role};
use crate::store::settings::{Overrides, Theme};

/// The characters that a terminal is able to show.
#[derive(Clone, Copy, PartialEq)]
enum Glyphs {
    Unicode,
    Ascii,
    /// Only those in the font of the Linux console.
    Console,
}

/// Calls `check` with a description and a player for every scene, at up to three window sizes.
fn each_scene(
    theme: Theme,
    colours: ColourDepth,
    glyphs: Glyphs,
    mut check: impl FnMut(&str, &mut Player),
) {
    let ascii = glyphs == Glyphs::Ascii;
    let console = glyphs == Glyphs::Console;
    let overrides = Overrides { theme: Some(theme), ascii, ..Overrides::default() };
    let display = DisplayAbilities { colours, console, ..DisplayAbilities::default() };
    for size in sample([(80, 24), (60, 20), (160, 45)], 3) {
        for scene in sample(SCENES, 3) {
            let name = format!("{} in {theme:?}, {colours:?}, {size:?}", scene.name);
            check(&name, &mut Start { size, overrides, display, ..Start::default() }.scene(scene));
        }
    }
}

/// Calls `check` for every scene, wherever the colours do not depend on the terminal's palette.
fn each_own_palette(mut check: impl FnMut(Theme, &str, &mut Player)) {
    for theme in [Theme::Night, Theme::Day, Theme::Contrast] {
        for colours in [ColourDepth::True, ColourDepth::Indexed] {
            each_scene(theme, colours, Glyphs::Unicode, |name, player| check(theme, name, player));
        }
    }
}

/// Returns the contrast ratio of two colours.
fn ratio(a: Color, b: Color) -> f32 {
    let rgb = |colour| match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index @ 16..) => from_index(index),
        other => panic!("{other:?} depends on the terminal"),
    };
    contrast(rgb(a), rgb(b))
}

/// Returns whether a cell holds text to be read. What is faded behind a dialog does not count.
fn is_text(cell: &Cell) -> bool {
    !cell.modifier.contains(Modifier::DIM)
        && cell.symbol().chars().any(|c| c.is_ascii_graphic() || "◄►▼▲←→↑↓".contains(c))
}

#[test]
fn all_text_has_a_contrast_of_4_5_and_of_7_in_the_contrast_theme() {
    each_own_palette(|theme, name, player| {
        let least = if theme == Theme::Contrast { 7.0 } else { 4.5 };
        for cell in player.buffer().content.iter().filter(|cell| is_text(cell)) {
            let ratio = ratio(cell.fg, cell.bg);
            assert!(ratio >= least, "{name}: {ratio} for {cell:?}");
        }
    });
}

/// Returns the colour of a shape that means something, and the colours that it may stand on.
fn shape_and_grounds(kind: &Kind) -> Option<(Role, &'static [Role])> {
    const BOOTH: &[Role] = &[Role::Inside, Role::Ground];
    const PAPER: &[Role] = &[Role::Sand, Role::Inside];
    Some(match *kind {
        Kind::Peg { .. } => (Role::Line, BOOTH),
        Kind::Disc(role) | Kind::Bar(role) | Kind::Key { role, .. } => (role, BOOTH),
        Kind::Pocket { role, .. } if role != Role::Tile => (role, BOOTH),
        Kind::Aim(_) | Kind::Ghost | Kind::Trace | Kind::Halo(Attention::Focus) => {
            (Role::Gold, BOOTH)
        }
        Kind::ExactBar => (Role::Text, BOOTH),
        Kind::Symbol(digit) => (symbol_role(digit), PAPER),
        Kind::Link(_, role) => (role, PAPER),
        Kind::Number { mark, .. } if mark != Mark::Plain => (mark.role(), BOOTH),
        _ => return None,
    })
}

#[test]
fn meaningful_shapes_have_a_contrast_of_3_with_what_they_stand_on() {
    let mut measured = 0;
    each_own_palette(|_, name, player| {
        player.buffer();
        let palette = &player.app.cx.palette;
        let scene = player.picture();
        let things = scene.scenery.into_iter().chain(scene.things);
        for (shape, grounds) in things.filter_map(|thing| shape_and_grounds(&thing.kind)) {
            for &ground in grounds {
                let ratio = contrast(palette.rgb(shape), palette.rgb(ground));
                assert!(ratio >= 3.0, "{name}: {ratio} for {shape:?} on {ground:?}");
                measured += 1;
            }
        }
    });
    assert!(measured > 10_000, "{measured}");
}

#[test]
fn mono_has_no_colour_at_all() {
    each_scene(Theme::Mono, ColourDepth::True, Glyphs::Unicode, |name, player| {
        for cell in &player.buffer().content {
            assert_eq!(cell.fg, Color::Reset, "{name}");
            assert_eq!(cell.bg, Color::Reset, "{name}");
        }
    });
}

#[test]
fn the_terminal_theme_is_readable_on_any_background() {
    each_scene(Theme::Terminal, ColourDepth::True, Glyphs::Unicode, |name, player| {
        for cell in &player.buffer().content {
            for colour in [cell.fg, cell.bg] {
                assert!(matches!(colour, Color::Reset | Color::Indexed(..16)), "{name}");
            }
            // Text has both of the terminal's default colours, or neither of them.
            if is_text(cell) {
                assert_eq!(cell.fg == Color::Reset, cell.bg == Color::Reset, "{name}: {cell:?}");
            }
        }
    });
}

#[test]
fn our_own_themes_never_lean_on_the_terminals_background() {
    for theme in [Theme::Night, Theme::Day, Theme::Contrast] {
        each_scene(theme, ColourDepth::Sixteen, Glyphs::Unicode, |name, player| {
            for cell in &player.buffer().content {
                assert!(matches!(cell.bg, Color::Indexed(..16)), "{name}: {cell:?}");
                if is_text(cell) {
                    assert_ne!(cell.fg, cell.bg, "{name}: {cell:?}");
                }
            }
        });
    }
}

#[test]
fn ascii_and_the_console_get_only_glyphs_that_they_have() {
    each_scene(Theme::Night, ColourDepth::True, Glyphs::Ascii, |name, player| {
        let text = player.text();
        assert!(text.is_ascii(), "{name}\n{text}");
        assert!(!text.contains("??"), "{name}\n{text}");
    });
    each_scene(Theme::Night, ColourDepth::Sixteen, Glyphs::Console, |name, player| {
        assert!(player.text().chars().all(on_console), "{name}\n{}", player.text());
    });
}

#[test]
fn a_change_of_theme_shows_at_once() {
    let mut player = Start::default().after("plinko settings");
    let night = player.buffer()[(0, 22)].bg;
    let day = player.steps("right").buffer()[(0, 22)].bg;
    assert!(ratio(night, day) > 10.0);
}
