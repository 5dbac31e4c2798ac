//! Sends the app's frames to the terminal, as text and as pictures.

use std::io::{self, Write};

use ratatui::Terminal;
use ratatui::layout::Size;

use super::backend::LeanBackend;
use super::overhang::Overhangs;
use super::pace::FramePacer;
use super::stopwatch::Stopwatch;
use super::{modes, platform, questions};
use crate::app::{App, Drawn};
use crate::cues::time::RealTime;
use crate::scene::DisplayAbilities;
use crate::scene::pixels::{CellSize, Medium, Pixels, Protocol};
use crate::ui::input::event::{Input, TerminalReply};

/// This is far beyond any real window. A larger one is drawn in its corner.
const LARGEST_WINDOW: Size = Size::new(1000, 400);

/// The terminal as something to draw on, with what is known to be on it.
pub struct Output {
    pub pacer: FramePacer,
    terminal: Terminal<LeanBackend<io::Stdout>>,
    pixels: Pixels,
    overhangs: Overhangs,
    /// The way in which the last frame's picture was sent, unless it was in blocks.
    medium: Option<Medium>,
    /// The cell size that the system last gave. The terminal's own answer is more exact.
    system_cell_size: Option<CellSize>,
}

impl Output {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            pacer: FramePacer::default(),
            terminal: Terminal::new(LeanBackend::new(io::stdout()))?,
            pixels: Pixels::default(),
            overhangs: Overhangs::default(),
            medium: None,
            system_cell_size: None,
        })
    }

    /// Asks the terminal what it can do, and clears it for the first frame.
    pub fn start(&mut self, app: &mut App, display: DisplayAbilities) -> io::Result<()> {
        if platform::CAN_ASK && !app.settings().ascii {
            io::stdout().write_all(questions::GLYPH_WIDTH.as_bytes())?;
        }
        if platform::CAN_ASK && display.may_have_pixels {
            io::stdout().write_all(questions::CAPABILITIES.as_bytes())?;
            app.await_capabilities();
        }
        modes::ask_last_question();
        self.repaint(app)
    }

    /// Draws one frame. Only what differs from the last frame is sent.
    pub fn draw(&mut self, app: &mut App, stopwatch: &Stopwatch) -> io::Result<()> {
        let began = stopwatch.now();
        app.set_load(self.pacer.load);
        self.follow_medium(app)?;

        let mut drawn = Drawn::default();
        self.terminal.draw(|frame| {
            drawn = app.draw(frame);
            self.overhangs.wipe(frame.buffer_mut());
        })?;

        let mut images = self.pixels.show(drawn.picture.as_ref());
        let is_paced = drawn.picture.is_some() && !images.is_empty();
        let will_answer = app.capabilities().answers_after_frames;
        if is_paced && will_answer {
            images.push_str(questions::IS_CAUGHT_UP);
        }
        if self.medium.is_some_and(|medium| medium.protocol == Protocol::Kitty) {
            modes::note_kitty_images();
        }
        self.terminal.backend_mut().send_frame(&images, &drawn.cursor_cover)?;
        if is_paced {
            self.pacer.sent(began);
            if !will_answer {
                self.pacer.answered(stopwatch.now());
            }
        }
        Ok(())
    }

    /// Forgets what is on the terminal, so that the next frame is drawn in full at the present size.
    pub fn repaint(&mut self, app: &mut App) -> io::Result<()> {
        self.remove_pictures()?;
        let (size, cell_size) = platform::size()?;
        let size =
            Size::new(size.width.min(LARGEST_WINDOW.width), size.height.min(LARGEST_WINDOW.height));
        app.handle(Input::Resize(size.width, size.height), RealTime::ZERO);
        if let Some(cell) = cell_size
            && cell_size != self.system_cell_size
        {
            self.system_cell_size = cell_size;
            app.handle(Input::Reply(TerminalReply::CellSize(cell)), RealTime::ZERO);
        }
        // The font may have changed size.
        if platform::CAN_ASK && self.medium.is_some() {
            io::stdout().write_all(questions::CELL_SIZE.as_bytes())?;
        }
        // The limit that xterm.js gives is the size of its window, which may have grown.
        let protocol = self.medium.map(|medium| medium.protocol);
        if matches!(protocol, Some(Protocol::Sixel { in_strips: true, .. })) {
            io::stdout().write_all(questions::LARGEST_SIXEL.as_bytes())?;
        }
        self.terminal.backend_mut().set_size(size);
        self.terminal.resize(size.into())
    }

    /// Takes every picture off the terminal.
    pub fn remove_pictures(&mut self) -> io::Result<()> {
        io::stdout().write_all(self.pixels.show(None).as_bytes())
    }

    /// Clears away pictures of one kind before any of another kind are drawn.
    fn follow_medium(&mut self, app: &mut App) -> io::Result<()> {
        let before = std::mem::replace(&mut self.medium, app.medium());
        if before.is_some() && before != self.medium {
            self.repaint(app)?;
        }
        Ok(())
    }
}
