//! Decodes what each image encoder sends, and compares that with the painted picture.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::player::Player;
use super::scenes::SCENES;
use super::start::Start;
use crate::model::games::Game;
use crate::model::tests::effort::sample;
use crate::model::tests::rules;
use crate::scene::Kind;
use crate::scene::pixels::decoded::{Decoded, painted};
use crate::scene::pixels::{CellSize, ImageSize, Picture, Pixels};
use crate::store::settings::{Graphics, Overrides, Theme};
use crate::ui::context::DrawingLoad;
use crate::ui::input::event::{Input, TerminalReply};

const PROTOCOLS: [Graphics; 2] = [Graphics::Kitty, Graphics::Sixel];

/// Returns a cell size that is small, so that the tests are quick, and awkward: it is neither twice
/// as tall as wide, nor a whole number of sixel bands.
fn cell() -> CellSize {
    CellSize::new(5, 11).unwrap()
}

fn with(graphics: Graphics) -> Start {
    Start {
        overrides: Overrides { graphics: Some(graphics), ..Overrides::default() },
        ..Start::default()
    }
}

/// A player whose frames are encoded, and sent to a simulated terminal.
struct Watched {
    player: Player,
    pixels: Pixels,
    terminal: Decoded,
    text: Buffer,
}

impl Watched {
    fn new(mut player: Player) -> Self {
        player.send(Input::Reply(TerminalReply::CellSize(cell())));
        let terminal = Decoded::new(player.window(), cell());
        let text = Buffer::empty(player.window());
        Self { player, pixels: Pixels::default(), terminal, text }
    }

    /// Draws a frame, sends what has changed to the terminal, and returns the frame's picture.
    fn send_frame(&mut self) -> Option<Picture> {
        let (text, picture) = self.player.frame();
        for (x, y, _) in self.text.diff(&text) {
            self.terminal.write_text((x, y).into());
        }
        self.terminal.take(&self.pixels.show(picture.as_ref()));
        self.text = text;
        picture
    }

    /// Sends a frame. Checks that the terminal then shows just what a fresh one would, and that
    /// this is the painted picture.
    #[track_caller]
    fn check_frame(&mut self, name: &str) {
        let picture = self.send_frame();
        let window = self.player.window();
        let seen = self.terminal.seen();
        let mut afresh = Decoded::new(window, cell());
        afresh.take(&Pixels::default().show(picture.as_ref()));
        assert!(seen == afresh.seen(), "{name}: something was left behind");
        let Some(picture) = picture else { return };
        let (mean, worst) = errors(&seen, &painted(&picture, window));
        // Sixel has only a palette of colours, while kitty's images are all but exact.
        let is_sixel = self.terminal.images.is_empty();
        let mean_limit = if is_sixel { 5.0 } else { 0.01 };
        let worst_limit = if is_sixel { 115 } else { 2 };
        assert!(mean < mean_limit, "{name}: {mean} on average");
        assert!(worst <= worst_limit, "{name}: {worst} at worst");
    }
}

/// Returns the mean and the largest difference between the bytes of two images.
fn errors(a: &Pixmap, b: &Pixmap) -> (f64, u8) {
    let apart = || a.data().iter().zip(b.data()).map(|(a, b)| a.abs_diff(*b));
    let mean = apart().map(f64::from).sum::<f64>() / a.data().len() as f64;
    let worst = apart().max().unwrap();
    (mean, worst)
}

#[test]
fn through_a_whole_animation_the_terminal_shows_the_painted_picture() {
    for graphics in PROTOCOLS {
        let animations =
            ["plinko enter", "", "plinko multi enter", "slots enter", "keno quick-pick enter"];
        for steps in sample(animations, animations.len()) {
            let mut watched = Watched::new(with(graphics).after(steps));
            for frame in 0.. {
                watched.player.wait(0.05);
                if watched.player.app.wake().is_none() {
                    assert!(frame > 40);
                    break;
                } else if frame % 8 == 0 {
                    watched.check_frame(steps);
                } else {
                    watched.send_frame();
                }
            }
            watched.check_frame(steps);
        }
    }
}

#[test]
fn every_screen_in_every_theme_with_pixels_is_sent_as_painted() {
    for graphics in PROTOCOLS {
        for theme in sample([Theme::Night, Theme::Day, Theme::Contrast], 3) {
            let mut start = with(graphics);
            start.overrides.theme = Some(theme);
            for scene in sample(SCENES, 22) {
                Watched::new(start.scene(scene))
                    .check_frame(&format!("{} in {theme:?}", scene.name));
            }
        }
    }
}

#[test]
fn dialogs_themes_and_other_screens_leave_no_stray_image() {
    for graphics in sample(PROTOCOLS, 2) {
        let mut watched = Watched::new(with(graphics).after("plinko enter"));
        let script = "help esc how-many type:5 esc odds right right esc \
            settings right right right right right esc esc records esc";
        for step in script.split_whitespace() {
            watched.player.steps(step);
            watched.check_frame(step);
        }
        watched.player.app.set_load(DrawingLoad::Blocks);
        watched.check_frame("blocks");
        assert!(watched.terminal.images.is_empty());
        assert!(watched.terminal.seen().data().iter().all(|&byte| byte == 0));
        watched.player.sees("cannot keep up").sees("Drop a disc");
    }
}

#[test]
fn a_label_that_the_font_lacks_is_real_text_and_no_image_covers_it() {
    let rules = rules("[plinko]\nvalues = [1, 2, 3]\nprizes = [\"熊\", \"Teddy\", \"\"]");
    for graphics in PROTOCOLS {
        let mut watched =
            Watched::new(Start { rules: rules.clone(), ..with(graphics) }.after("plinko"));
        watched.check_frame("label");
        let label = watched.player.place_of("熊");
        let picture = watched.send_frame().unwrap();
        assert!(picture.scene.area.contains(label));
        assert!(!picture.visible.iter().any(|window| window.contains(label)));
        watched.player.does_not_see("Teddy");
    }
}

#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn ten_minutes_of_endless_dropping_keep_the_terminals_memory_flat() {
    let mut watched = Watched::new(with(Graphics::Kitty).after("plinko multi up endless"));
    let mut held = Vec::new();
    for _ in 0..1200 {
        watched.player.wait(0.5);
        watched.send_frame();
        let bytes: usize = watched.terminal.images.values().map(|image| image.data().len()).sum();
        held.push(bytes);
    }
    let early = held[..300].iter().max().unwrap();
    let late = held[900..].iter().max().unwrap();
    assert!(*late < early * 3 / 2, "{early} bytes, then {late}");
    watched.check_frame("endless");
}

#[test]
fn an_enormous_window_gets_a_capped_picture_in_its_middle() {
    let mut player = Start { size: (1000, 400), ..with(Graphics::Sixel) }.after("plinko");
    assert_eq!(player.pixel_picture().unwrap().scene.window, Rect::new(372, 164, 256, 72));
}

#[test]
fn the_first_picture_waits_for_the_terminal_but_the_header_and_hints_do_not() {
    let waiting = || {
        let mut player = Start::default().game(Game::Plinko);
        player.app.capabilities.is_awaited = true;
        player.sees("100 credits").sees("Esc Menu").does_not_see("▼4▼");
        player
    };
    waiting().steps("wait:0.1").sees("▼4▼");
    let mut player = waiting();
    for reply in [TerminalReply::CellSize(cell()), TerminalReply::Attributes { sixel: true }] {
        player.send(Input::Reply(reply));
    }
    assert!(player.app.is_stale());
    assert!(player.pixel_picture().is_some());
}

#[test]
fn a_struggling_terminal_is_sent_fewer_discs_and_all_are_still_counted() {
    let discs = |load| {
        let mut player = with(Graphics::Sixel).after("plinko multi up enter wait:4");
        player.app.set_load(load);
        let things = player.pixel_picture().unwrap().scene.things;
        let drawn = things.iter().filter(|thing| matches!(thing.kind, Kind::Disc(_))).count();
        (drawn, player.steps("wait:9").engine().arcade().shown_points())
    };
    let (full_discs, full_points) = discs(DrawingLoad::Full);
    let (thinned_discs, thinned_points) = discs(DrawingLoad::Thinned);
    assert!(full_discs > 2 * thinned_discs, "{full_discs} and {thinned_discs}");
    assert!(thinned_discs > 1, "{thinned_discs}");
    assert_eq!(full_points, thinned_points);
}

#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn changes_of_screen_keep_konsoles_memory_flat() {
    let mut watched = Watched::new(with(Graphics::Kitty).after(""));
    let mut held_after_a_visit = || {
        for step in ["slots", "esc", "keno", "esc", "plinko", "esc"] {
            watched.player.steps(step);
            watched.send_frame();
        }
        watched.terminal.bytes_by_id.values().sum::<usize>()
    };
    let held: Vec<usize> = (0..6).map(|_| held_after_a_visit()).collect();
    assert!(held[5] < held[0] * 3 / 2, "{held:?}");
}

#[test]
fn a_sixel_image_keeps_to_the_terminals_width_and_height_separately() {
    for (name, widest) in [("xterm.js(6.0.0)", 1100), ("XTerm(379)", 1000)] {
        let mut player = Start { size: (110, 30), ..with(Graphics::Sixel) }.after("slots");
        let limit = ImageSize { width: 1100, height: 440 };
        player.send(Input::Reply(TerminalReply::Name(name.into())));
        player.send(Input::Reply(TerminalReply::LargestSixel(limit)));
        let codes = Pixels::default().show(player.pixel_picture().as_ref());
        let largest = |side: usize| {
            let images = codes.split("q\"1;1;").skip(1);
            let sides = images.map(|image| image.split([';', '#']).nth(side).unwrap());
            sides.map(|pixels| pixels.parse::<u32>().unwrap()).max()
        };
        assert_eq!(largest(0), Some(widest), "{name}");
        assert_eq!(largest(1), Some(440), "{name}");
    }
}
