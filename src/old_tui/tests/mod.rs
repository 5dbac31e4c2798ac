//! Tests that play the app with a simulated clock and no terminal.

mod colour;
mod games;
mod layout;
mod monkey;
mod motion;
mod reach;
mod snapshots;
mod stall;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::action::Action;
use super::app::App;
use super::event::{Input, Key, Mouse};
use super::{Colours, Display};
use crate::model::arcade::Progress;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::model::setup::Game;
use crate::store::settings::{Overrides, StallSettings};
use crate::store::{RulesSource, Store};
use crate::visit::{Entrance, Visit};

const SIZES: [(u16, u16); 5] = [(60, 20), (80, 24), (120, 36), (160, 45), (240, 67)];
const FRAME: f64 = 1.0 / 60.0;
/// A first spin that wins on five lines.
const LUCKY_SEED: u64 = 254;

/// Every screen and overlay, and the steps that lead to it from the menu or the stall.
const SCENES: [(&str, &str); 22] = [
    ("menu", "wait:4"),
    ("records", "r"),
    ("reset", "r tab enter"),
    ("plinko", "1 enter wait:1.5"),
    ("plinko_landed", "1 enter wait:5"),
    ("plinko_stepping", "1 . wait:1 . . . wait:1"),
    ("shower", "1 m up enter wait:5"),
    ("galton", "g m enter wait:4"),
    ("field", "g tab tab tab enter 0 . 3"),
    ("slots", "2"),
    ("slots_won", "2 enter wait:9"),
    ("keno_picking", "3 1 2 enter 4 7 enter"),
    ("keno_drawn", "3 r enter wait:9"),
    ("help", "3 ?"),
    ("settings", "1 s"),
    ("lab_table", "3 o 3 wait:1"),
    ("lab_histogram", "2 o 3 wait:1 right"),
    ("lab_average", "1 o 3 wait:1 left"),
    ("stall_idle", "wait:3"),
    ("stall_turn", "x wait:1 enter wait:5"),
    ("stall_initials", "x wait:1 enter wait:5 enter wait:5 enter wait:9 j"),
    ("stall_operator", "x wait:1 enter wait:5 enter wait:5 enter wait:9 j o e enter ctrl-o"),
];

/// How a test starts the app.
#[derive(Clone, Debug)]
struct Start {
    rules: Rules,
    seed: u64,
    size: (u16, u16),
    overrides: Overrides,
    display: Display,
}

impl Default for Start {
    fn default() -> Self {
        let display = Display { colours: Colours::True, console: false, mouse: true };
        Self {
            rules: Rules::default(),
            seed: LUCKY_SEED,
            size: (80, 24),
            overrides: Overrides::default(),
            display,
        }
    }
}

impl Start {
    fn at(&self, entrance: Entrance) -> Player {
        let shelf = RulesSource::Preset(self.rules.name.clone());
        let mut visit = Visit::new(
            self.rules.clone(),
            shelf,
            Seed(self.seed),
            Store::default(),
            self.overrides,
        );
        // A file, so an export fails and leaves nothing behind.
        visit.exports = std::env::current_exe().unwrap();
        let mut player = Player { app: App::new(visit, entrance, self.display), time: 0.0 };
        player.send(Input::Resize(self.size.0, self.size.1));
        player
    }

    fn game(&self, game: Game) -> Player {
        self.at(Entrance::Game(game.usual_setup(&self.rules)))
    }

    fn scene(&self, (name, steps): (&str, &str)) -> Player {
        let mut player = if name.starts_with("stall") {
            Self { seed: 1, ..self.clone() }.at(Entrance::Stall(usual_stall()))
        } else {
            self.at(Entrance::Menu)
        };
        player.steps(steps);
        player
    }
}

fn usual_stall() -> StallSettings {
    StallSettings { discs: 3, pin: None, idle: Some(60), one_button: false }
}

struct Player {
    app: App,
    time: f64,
}

impl Player {
    fn send(&mut self, input: Input) {
        self.app.advance(self.time);
        self.app.handle(input, self.time);
    }

    /// An eighth of a second after the last key, so that it does not count as held.
    fn press(&mut self, key: Key) {
        self.wait(0.125);
        self.send(Input::Key(key));
    }

    /// Sleeps and wakes as the real loop would, but at ten frames a second.
    fn wait(&mut self, seconds: f64) {
        let end = self.time + seconds;
        while self.time < end {
            self.time =
                end.min(self.time + self.app.wake().map_or(seconds, |delay| delay.max(0.1)));
            self.app.advance(self.time);
        }
    }

    fn steps(&mut self, steps: &str) -> &mut Self {
        for step in steps.split_whitespace() {
            match step.strip_prefix("wait:") {
                Some(seconds) => self.wait(seconds.parse().unwrap()),
                None => self.press(key_named(step)),
            }
        }
        self
    }

    fn place_of(&mut self, action: Action) -> Option<(i32, i32)> {
        self.app
            .draw()
            .targets
            .iter()
            .find(|target| target.action == action)
            .map(|target| (target.area.x, target.area.y))
    }

    fn click(&mut self, action: Action) {
        self.wait(0.2);
        let (x, y) = self
            .place_of(action)
            .unwrap_or_else(|| panic!("nowhere to click {action:?}\n{}", self.text()));
        self.send(Input::Mouse(Mouse::Press, x, y));
        self.send(Input::Mouse(Mouse::Release, x, y));
    }

    fn buffer(&mut self) -> Buffer {
        let ui = self.app.draw();
        let mut buffer = Buffer::empty(Rect::new(0, 0, ui.area.w as u16, ui.area.h as u16));
        ui.write_to(&mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
        rows.map(|row| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in\n{text}");
        self
    }

    fn progress(&self) -> Progress {
        self.app.world.visit.arcade.progress().clone()
    }
}

fn key_named(name: &str) -> Key {
    match name {
        "enter" => Key::Enter,
        "space" => Key::SPACE,
        "esc" => Key::Esc,
        "tab" => Key::Tab,
        "left" => Key::Left,
        "right" => Key::Right,
        "up" => Key::Up,
        "down" => Key::Down,
        _ => name.strip_prefix("ctrl-").map_or_else(
            || Key::Char(name.parse().unwrap()),
            |letter| Key::Ctrl(letter.parse().unwrap()),
        ),
    }
}
