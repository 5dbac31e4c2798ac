//! Starts the app, presses its keys and reads its screen.

use ratatui::Terminal;
use ratatui::backend::{Backend, TestBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::app::App;
use crate::cues::time::RealTime;
use crate::engine::stall::StallSettings;
use crate::engine::{Engine, Entrance};
use crate::model::games::Game;
use crate::model::progress::Progress;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::scene::Mark;
use crate::scene::pixels::Picture;
use crate::scene::{ColourDepth, Display, Kind, Scene, Thing};
use crate::store::Store;
use crate::store::rules_files::RulesFile;
use crate::store::settings::Overrides;
use crate::terminal::storage::DiskFiles;
use crate::ui::input::event::{Input, Key, Mouse};

pub const SIZES: [(u16, u16); 6] = [(60, 20), (80, 24), (120, 30), (120, 36), (160, 45), (240, 67)];
pub const FRAME: f64 = 1.0 / 60.0;

/// A first spin that wins on five lines.
const LUCKY_SEED: u64 = 254;

/// Poor aim, until the tour is over.
const TOUR_LOST: &str = "t enter enter enter enter enter enter enter enter enter enter enter down down enter \
    6 enter enter enter enter enter enter enter enter enter wait:9 enter";

/// Every screen and dialog, and the steps that lead to it from the menu or the stall.
pub const SCENES: [(&str, &str); 41] = [
    ("menu", "wait:4"),
    ("more", "m"),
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
    ("lab_working", "1 o 3 wait:1 w down down m down down"),
    ("predicting", "1 x g 1 2 4 7 9 enter m enter wait:9"),
    ("guess", "1 x g 1 2 4 7 9"),
    ("crowd", "3 o r enter wait:9"),
    ("workshop", "w down down down down right right up up up up"),
    ("workshop_keno", "w g g"),
    ("workshop_list", "w r"),
    ("workshop_name", "w ctrl-s f a i r"),
    ("tour", "t right enter wait:4"),
    ("tour_verdict", "t enter enter enter enter enter enter enter enter enter wait:9"),
    (
        "tour_placing",
        "t enter enter enter enter enter enter enter enter enter wait:9 enter down right",
    ),
    ("tour_card", TOUR_LOST),
    ("set_up", "a"),
    ("set_up_fete", "a"),
    ("stall_fete_idle", "wait:3"),
    ("stall_fete_turn", "x wait:1 enter wait:5 enter wait:5"),
    ("stall_fete_receipt", "x wait:1 enter wait:5 enter wait:5 enter wait:9 j o e enter"),
    ("stall_fete_operator", "x wait:1 enter wait:5 enter wait:5 enter wait:9 j o e enter ctrl-o"),
    ("stall_idle", "wait:3"),
    ("stall_turn", "x wait:1 enter wait:5"),
    ("stall_initials", "x wait:1 enter wait:5 enter wait:5 enter wait:9 j"),
    ("stall_operator", "x wait:1 enter wait:5 enter wait:5 enter wait:9 j o e enter ctrl-o"),
];

/// How a test starts the app.
#[derive(Clone, Debug)]
pub struct Start {
    pub rules: Rules,
    pub seed: u64,
    pub size: (u16, u16),
    pub overrides: Overrides,
    pub display: Display,
    pub files: DiskFiles,
}

impl Default for Start {
    fn default() -> Self {
        let display = Display { colours: ColourDepth::True, console: false, ..Display::default() };
        Self {
            rules: Rules::default(),
            seed: LUCKY_SEED,
            size: (80, 24),
            overrides: Overrides::default(),
            display,
            files: no_files(),
        }
    }
}

impl Start {
    pub fn engine(&self) -> Engine {
        let mut engine = Engine::new(
            Store::default(),
            Seed(self.seed),
            self.overrides,
            Box::new(self.files.clone()),
        );
        engine.load_rules(RulesFile::of_preset(self.rules.clone()));
        engine
    }

    pub fn at(&self, entrance: Entrance) -> Player {
        let mut player = Player {
            app: App::new(self.engine(), entrance, self.display),
            time: 0.0,
            size: self.size,
        };
        player.send(Input::Resize(self.size.0, self.size.1));
        player
    }

    pub fn game(&self, game: Game) -> Player {
        self.at(Entrance::Game(game.usual_setup(&self.rules)))
    }

    pub fn scene(&self, (name, steps): (&str, &str)) -> Player {
        let mut start = self.clone();
        if name.contains("fete") {
            start.rules.stall = crate::model::tests::fete().stall;
        }
        let mut player = if name.starts_with("stall") {
            Self { seed: 1, ..start }.at(Entrance::Stall(usual_stall()))
        } else {
            start.at(Entrance::Menu)
        };
        player.steps(steps);
        player
    }
}

/// Returns folders in which nothing is found, and nothing can be written.
pub fn no_files() -> DiskFiles {
    // This is a file and not a folder, so an export fails and leaves nothing behind.
    let exports = std::env::current_exe().unwrap();
    DiskFiles { kept: None, nearby: None, exports }
}

pub fn usual_stall() -> StallSettings {
    StallSettings::new(&Rules::default().stall)
}

pub struct Player {
    pub app: App,
    pub time: f64,
    size: (u16, u16),
}

impl Player {
    pub fn send(&mut self, input: Input) {
        if let Input::Resize(columns, rows) = input {
            self.size = (columns, rows);
        }
        self.app.advance(RealTime(self.time));
        self.app.handle(input, RealTime(self.time));
    }

    /// Long enough after the last key, so that it does not count as held.
    pub fn press(&mut self, key: Key) {
        self.wait(0.27);
        self.send(Input::Key(key));
    }

    /// Sleeps and wakes as the real loop would, but at ten frames a second.
    pub fn wait(&mut self, seconds: f64) {
        let end = self.time + seconds;
        while self.time < end {
            self.time =
                end.min(self.time + self.app.wake().map_or(seconds, |delay| delay.0.max(0.1)));
            self.app.advance(RealTime(self.time));
        }
    }

    pub fn steps(&mut self, steps: &str) -> &mut Self {
        for step in steps.split_whitespace() {
            match step.strip_prefix("wait:") {
                Some(seconds) => self.wait(seconds.parse().unwrap()),
                None => self.press(key_named(step)),
            }
        }
        self
    }

    /// The last letter of the lowest showing of some words.
    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Position {
        let text = self.sees(words).text();
        let place = |(row, line): (u16, &str)| {
            Some(Position::new(
                line[..line.find(words)? + words.len()].chars().count() as u16 - 1,
                row,
            ))
        };
        (0..).zip(text.lines()).filter_map(place).last().unwrap()
    }

    pub fn click_at(&mut self, at: Position) -> &mut Self {
        self.send(Input::Mouse(Mouse::Press, at));
        self.send(Input::Mouse(Mouse::Release, at));
        self
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        self.wait(0.2);
        let at = self.place_of(words);
        self.click_at(at)
    }

    fn terminal(&self) -> Terminal<TestBackend> {
        Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap()
    }

    pub fn buffer(&mut self) -> Buffer {
        self.frame().0
    }

    /// The text, and the pixel picture that goes over it.
    pub fn frame(&mut self) -> (Buffer, Option<Picture>) {
        let mut terminal = self.terminal();
        let mut picture = None;
        let frame = terminal.draw(|frame| picture = self.app.draw(frame).picture).unwrap();
        (frame.buffer.clone(), picture)
    }

    /// `None` while it is hidden.
    pub fn cursor(&mut self) -> Option<Position> {
        let (mut terminal, nowhere) = (self.terminal(), Position::new(u16::MAX, u16::MAX));
        terminal.set_cursor_position(nowhere).unwrap();
        terminal.draw(|frame| drop(self.app.draw(frame))).unwrap();
        Some(terminal.backend_mut().get_cursor_position().unwrap()).filter(|&at| at != nowhere)
    }

    /// Returns what the layer on top describes.
    pub fn picture(&self) -> Scene {
        self.app.top().draw(self.app.areas(), true, &self.app.cx).scene
    }

    /// Returns everywhere that a click does something, in a fresh frame.
    pub fn targets(&mut self) -> Vec<Rect> {
        self.frame();
        self.app.targets.clone()
    }

    /// Returns the Keno numbers that have a mark of one kind.
    pub fn marked(&self, wanted: Mark) -> Vec<u8> {
        let numbers = self.picture().things.into_iter().filter_map(|thing| match thing.kind {
            Kind::Number { number, mark, .. } if mark == wanted => Some(number),
            _ => None,
        });
        let mut numbers: Vec<u8> = numbers.collect();
        numbers.sort_unstable();
        numbers
    }

    /// Checks that the Keno ticket has just these picks that are not hits.
    #[track_caller]
    pub fn has_picked(&mut self, numbers: &[u8]) -> &mut Self {
        assert_eq!(self.marked(Mark::Picked), numbers);
        self
    }

    /// Checks that some dial shows a value, however far apart its arrows stand.
    #[track_caller]
    pub fn sees_dial(&mut self, value: &str) -> &mut Self {
        let text = self.text();
        let mut dials = text.split('◄').skip(1).filter_map(|rest| rest.split_once('►'));
        assert!(dials.any(|(shown, _)| shown.trim() == value), "no dial at {value:?} in\n{text}");
        self
    }

    /// All the words and figures in that picture, however they are then drawn.
    pub fn words(&self) -> Vec<String> {
        let words = |thing: Thing| match thing.kind {
            Kind::Words(words) | Kind::Name(words) | Kind::Pocket { label: words, .. } => {
                Some(words.text)
            }
            _ => None,
        };
        self.picture().things.into_iter().filter_map(words).collect()
    }

    pub fn window(&self) -> Rect {
        Rect::new(0, 0, self.size.0, self.size.1)
    }

    pub fn text(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
        rows.map(|row| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in\n{text}");
        self
    }

    pub fn title(&self) -> &'static str {
        self.app.top().profile().title
    }

    pub fn engine(&self) -> &Engine {
        &self.app.cx.engine
    }

    pub fn progress(&self) -> Progress {
        self.engine().progress().clone()
    }
}

pub fn key_named(name: &str) -> Key {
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
