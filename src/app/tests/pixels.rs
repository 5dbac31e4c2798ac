//! What each encoder sends is decoded, and compared with the painted picture.

use ratatui::buffer::Buffer;
use tiny_skia::Pixmap;

use super::player::{Player, SCENES, Start};
use crate::model::tests::rules;
use crate::scene::Kind;
use crate::scene::pixels::decoded::{Decoded, painted};
use crate::scene::pixels::{CellSize, Picture, Pixels};
use crate::store::settings::{Graphics, Overrides, Theme};
use crate::ui::context::Load;
use crate::ui::input::event::{Input, TerminalReply};

const BOTH: [Graphics; 2] = [Graphics::Kitty, Graphics::Sixel];

/// Small, so that the tests are quick, and neither twice as tall as wide nor a whole number of bands.
fn cell() -> CellSize {
    CellSize::new(5, 11).unwrap()
}

fn with(graphics: Graphics) -> Start {
    Start {
        overrides: Overrides { graphics: Some(graphics), ..Overrides::default() },
        ..Start::default()
    }
}

struct Watched {
    player: Player,
    pixels: Pixels,
    terminal: Decoded,
    text: Buffer,
}

impl Watched {
    fn new(mut player: Player) -> Self {
        player.send(Input::Reply(TerminalReply::CellSize(cell())));
        let (terminal, text) =
            (Decoded::new(player.window(), cell()), Buffer::empty(player.window()));
        Self { player, pixels: Pixels::default(), terminal, text }
    }

    fn send_frame(&mut self) -> Option<Picture> {
        let (text, picture) = self.player.frame();
        self.text
            .diff(&text)
            .into_iter()
            .for_each(|(x, y, _)| self.terminal.write_text((x, y).into()));
        self.terminal.take(&self.pixels.show(picture.as_ref()));
        self.text = text;
        picture
    }

    /// After any number of frames, it shows just what one whole frame would, and that is the picture.
    #[track_caller]
    fn check_frame(&mut self, name: &str) {
        let (picture, window) = (self.send_frame(), self.player.window());
        let (seen, mut afresh) = (self.terminal.seen(), Decoded::new(window, cell()));
        afresh.take(&Pixels::default().show(picture.as_ref()));
        assert!(seen == afresh.seen(), "{name}: something was left behind");
        let Some(picture) = picture else { return };
        let (mean, worst) = errors(&seen, &painted(&picture, window));
        let (most_mean, most) =
            if self.terminal.images.is_empty() { (5.0, 110) } else { (0.01, 2) };
        assert!(mean < most_mean && worst <= most, "{name}: {mean} on average, {worst} at worst");
    }
}

fn errors(a: &Pixmap, b: &Pixmap) -> (f64, u8) {
    let apart = || a.data().iter().zip(b.data()).map(|(a, b)| a.abs_diff(*b));
    (apart().map(f64::from).sum::<f64>() / a.data().len() as f64, apart().max().unwrap())
}

#[test]
fn through_a_whole_animation_the_terminal_shows_the_painted_picture() {
    for (graphics, steps) in BOTH.into_iter().flat_map(|graphics| {
        ["", "1 enter", "1 m enter", "2 enter", "3 r enter"].map(|steps| (graphics, steps))
    }) {
        let mut watched = Watched::new(with(graphics).scene(("", steps)));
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

#[test]
fn every_screen_in_every_theme_with_pixels_is_sent_as_painted() {
    for (graphics, theme) in BOTH.into_iter().flat_map(|graphics| {
        [Theme::Night, Theme::Day, Theme::Contrast].map(|theme| (graphics, theme))
    }) {
        let mut start = with(graphics);
        start.overrides.theme = Some(theme);
        for scene in SCENES {
            Watched::new(start.scene(scene)).check_frame(&format!("{} in {theme:?}", scene.0));
        }
    }
}

#[test]
fn dialogs_themes_and_other_screens_leave_no_stray_image() {
    for graphics in BOTH {
        let mut watched = Watched::new(with(graphics).scene(("", "1 enter")));
        for step in "? esc n 5 esc o right right esc s right right right right right esc esc r esc"
            .split(' ')
        {
            watched.player.steps(step);
            watched.check_frame(step);
        }
        watched.player.app.set_load(Load::Blocks);
        watched.check_frame("blocks");
        assert!(
            watched.terminal.images.is_empty()
                && watched.terminal.seen().data().iter().all(|&byte| byte == 0)
        );
        watched.player.sees("cannot keep up").sees("Drop a disc");
    }
}

#[test]
fn a_label_that_the_font_lacks_is_real_text_and_no_image_covers_it() {
    let rules = rules("[plinko]\nvalues = [1, 2, 3]\nprizes = [\"熊\", \"Teddy\", \"\"]");
    for graphics in BOTH {
        let mut watched =
            Watched::new(Start { rules: rules.clone(), ..with(graphics) }.scene(("", "1")));
        watched.check_frame("label");
        let (label, picture) = (watched.player.place_of("熊"), watched.send_frame().unwrap());
        assert!(
            picture.scene.area.contains(label)
                && !picture.visible.iter().any(|window| window.contains(label))
        );
        assert!(!watched.player.text().contains("Teddy"));
    }
}

#[test]
fn ten_minutes_of_endless_dropping_keep_the_terminals_memory_flat() {
    let mut watched = Watched::new(with(Graphics::Kitty).scene(("", "1 m up a")));
    let held = |_| {
        watched.player.wait(0.5);
        watched.send_frame();
        watched.terminal.images.values().map(|image| image.data().len()).sum::<usize>()
    };
    let held: Vec<usize> = (0..1200).map(held).collect();
    let (early, late) = (held[..300].iter().max().unwrap(), held[900..].iter().max().unwrap());
    assert!(*late < early * 3 / 2, "{early} bytes, then {late}");
    watched.check_frame("endless");
}

#[test]
fn an_enormous_window_gets_a_capped_picture_in_its_middle() {
    let mut player = Start { size: (1000, 400), ..with(Graphics::Sixel) }.scene(("", "1"));
    assert_eq!(
        player.frame().1.unwrap().scene.window,
        ratatui::layout::Rect::new(372, 164, 256, 72)
    );
}

#[test]
fn the_first_picture_waits_for_the_terminal_but_the_header_and_hints_do_not() {
    let waiting = || {
        let mut player = Start::default().game(crate::model::games::Game::Plinko);
        player.app.capabilities.is_awaited = true;
        assert!(!player.sees("100 credits").sees("Esc Menu").text().contains("▼4▼"));
        player
    };
    waiting().steps("wait:0.1").sees("▼4▼");
    let mut player = waiting();
    for reply in [TerminalReply::CellSize(cell()), TerminalReply::Attributes { sixel: true }] {
        player.send(Input::Reply(reply));
    }
    assert!(player.app.is_stale() && player.frame().1.is_some());
}

#[test]
fn a_struggling_terminal_is_sent_fewer_discs_and_all_are_still_counted() {
    let discs = |load| {
        let mut player = with(Graphics::Sixel).scene(("", "1 m up enter wait:4"));
        player.app.set_load(load);
        let things = player.frame().1.unwrap().scene.things;
        let drawn = things.iter().filter(|thing| matches!(thing.kind, Kind::Disc(_))).count();
        (drawn, player.steps("wait:9").engine().arcade().shown_points())
    };
    let (full, thinned) = (discs(Load::Full), discs(Load::Thinned));
    assert!(full.0 > 2 * thinned.0 && thinned.0 > 1 && full.1 == thinned.1, "{full:?} {thinned:?}");
}
