//! A simulated player, who presses the app's keys and reads its screen.

use ratatui::Terminal;
use ratatui::backend::{Backend, TestBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::steps::{self, Step};
use crate::app::App;
use crate::cues::time::RealTime;
use crate::engine::Engine;
use crate::model::games::Game;
use crate::model::progress::Progress;
use crate::scene::pixels::Picture;
use crate::scene::{Kind, Mark, Scene, Thing};
use crate::ui::input::event::{Input, Key, Mouse};
use crate::ui::view::ViewKind;

/// The length of one frame, in seconds.
pub const FRAME: f64 = 1.0 / 60.0;

/// The seconds before each key press, which are enough for the key not to count as held.
pub const KEY_GAP: f64 = 0.27;

/// The fewest seconds between two frames of a long wait, so that the tests stay quick.
const SHORTEST_SLEEP: f64 = 0.1;

/// A running app, with a simulated clock and window.
pub struct Player {
    pub app: App,
    /// The seconds since the app started.
    pub time: f64,
    /// The columns and rows of the window.
    size: (u16, u16),
}

impl Player {
    pub fn new(app: App, size: (u16, u16)) -> Self {
        let mut player = Self { app, time: 0.0, size };
        let (columns, rows) = size;
        player.send(Input::Resize(columns, rows));
        player
    }
    /// Gives the app an input at once, with no time passing.
    pub fn send(&mut self, input: Input) {
        if let Input::Resize(columns, rows) = input {
            self.size = (columns, rows);
        }
        self.app.advance(RealTime(self.time));
        self.app.handle(input, RealTime(self.time));
    }

    /// Waits for a moment, and then presses a key.
    pub fn press(&mut self, key: Key) {
        self.wait(KEY_GAP);
        self.send(Input::Key(key));
    }

    /// Sleeps and wakes as the real loop would, but at ten frames a second.
    pub fn wait(&mut self, seconds: f64) {
        let end = self.time + seconds;
        while self.time < end {
            let sleep = match self.app.wake() {
                Some(delay) => delay.0.max(SHORTEST_SLEEP),
                None => seconds,
            };
            self.time = end.min(self.time + sleep);
            self.app.advance(RealTime(self.time));
        }
    }

    /// Follows a script. The [`steps`] module says how one is written.
    pub fn steps(&mut self, script: &str) -> &mut Self {
        for step in steps::parse(script) {
            match step {
                Step::Wait { seconds } => self.wait(seconds),
                Step::Press(key) => self.press(key),
            }
        }
        self
    }

    /// Returns the cell of the last letter of some words, on the lowest row that shows them.
    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Position {
        let text = self.sees(words).text();
        let mut lowest = None;
        for (row, line) in (0..).zip(text.lines()) {
            if let Some(start) = line.find(words) {
                let letters = line[..start + words.len()].chars().count();
                lowest = Some(Position::new(letters as u16 - 1, row));
            }
        }
        lowest.unwrap()
    }

    pub fn click_at(&mut self, at: Position) -> &mut Self {
        self.send(Input::Mouse(Mouse::Press, at));
        self.send(Input::Mouse(Mouse::Release, at));
        self
    }

    /// Waits for a moment, and then clicks on some words.
    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        self.wait(0.2);
        let at = self.place_of(words);
        self.click_at(at)
    }

    fn terminal(&self) -> Terminal<TestBackend> {
        let (columns, rows) = self.size;
        Terminal::new(TestBackend::new(columns, rows)).unwrap()
    }

    /// Draws a frame, and returns its cells.
    pub fn buffer(&mut self) -> Buffer {
        let (buffer, _) = self.frame();
        buffer
    }

    /// Draws a frame, and returns its pixel picture if it has one.
    pub fn pixel_picture(&mut self) -> Option<Picture> {
        let (_, picture) = self.frame();
        picture
    }

    /// Draws a frame, and returns its cells and the pixel picture that goes over them.
    pub fn frame(&mut self) -> (Buffer, Option<Picture>) {
        let mut terminal = self.terminal();
        let mut picture = None;
        let frame = terminal.draw(|frame| picture = self.app.draw(frame).picture).unwrap();
        (frame.buffer.clone(), picture)
    }

    /// Draws a frame, and returns where the cursor is, unless it is hidden.
    pub fn cursor(&mut self) -> Option<Position> {
        let mut terminal = self.terminal();
        let nowhere = Position::new(u16::MAX, u16::MAX);
        terminal.set_cursor_position(nowhere).unwrap();
        terminal
            .draw(|frame| {
                self.app.draw(frame);
            })
            .unwrap();
        // A frame that hides the cursor does not move it.
        let position = terminal.backend_mut().get_cursor_position().unwrap();
        if position == nowhere { None } else { Some(position) }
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

    /// Returns all the words and figures in [`Self::picture`], however they are then drawn.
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
        let (columns, rows) = self.size;
        Rect::new(0, 0, columns, rows)
    }

    /// Draws a frame, and returns its text with no spaces at the ends of the lines.
    pub fn text(&mut self) -> String {
        let buffer = self.buffer();
        let columns = usize::from(buffer.area.width).max(1);
        let mut text = String::new();
        for row in buffer.content.chunks(columns) {
            let line: String = row.iter().map(|cell| cell.symbol()).collect();
            text.push_str(line.trim_end());
            text.push('\n');
        }
        text
    }

    /// Checks that some words are on the screen.
    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in\n{text}");
        self
    }

    /// Checks that some words are nowhere on the screen.
    #[track_caller]
    pub fn does_not_see(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} is in\n{text}");
        self
    }

    /// Returns the kind of the layer on top.
    pub fn view_kind(&self) -> ViewKind {
        self.app.top().profile().kind
    }

    /// Returns the title of the layer on top.
    pub fn title(&self) -> &'static str {
        self.app.top().profile().title
    }

    pub fn engine(&self) -> &Engine {
        &self.app.cx.engine
    }

    pub fn progress(&self) -> Progress {
        self.engine().progress().clone()
    }

    /// Returns how many rounds of a game the records hold.
    pub fn rounds(&self, game: Game) -> u64 {
        self.engine().progress().totals(game).rounds
    }
}
