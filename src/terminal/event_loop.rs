//! Sleeps until there is something to do, does it, and draws.

use std::io::{self, Write};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::layout::Size;

use super::audio::Speaker;
use super::backend::LeanBackend;
use super::overhang::Overhangs;
use super::pace::FramePacer;
use super::wake::Wake;
use super::{modes, platform};
use crate::app::capabilities::{ASK_CELL_SIZE, ASK_GLYPH_WIDTH, ASK_IF_CAUGHT_UP, QUESTIONS};
use crate::app::{App, HostRequest};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::engine::Exit;
use crate::scene::Display;
use crate::scene::pixels::{CellSize, Medium, Pixels, Protocol};
use crate::sound::Sound;
use crate::ui::input::event::{Input, Mouse, TerminalReply};
use crate::wording;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// The most input that can wait, and that is taken between two frames.
pub const QUEUE: usize = 1024;

/// Far beyond any real window; a larger one is drawn in its corner.
const LARGEST: Size = Size::new(1000, 400);

pub struct EventLoop<'a> {
    app: &'a mut App,
    watch: &'a platform::SignalWatcher,
    display: Display,
    terminal: Terminal<LeanBackend<io::Stdout>>,
    start: Instant,
    pixels: Pixels,
    overhangs: Overhangs,
    pace: FramePacer,
    speaker: Speaker,
    /// Something has come that should show at once, and not with the next frame of an animation.
    is_answer_owed: bool,
    /// Of the last frame.
    medium: Option<Medium>,
    /// As the system last gave it. The terminal's own answer is the more exact.
    cell_by_window: Option<CellSize>,
}

impl<'a> EventLoop<'a> {
    pub fn new(
        app: &'a mut App,
        watch: &'a platform::SignalWatcher,
        display: Display,
    ) -> io::Result<Self> {
        let terminal = Terminal::new(LeanBackend::new(io::stdout()))?;
        let (pixels, pace, start) = (Pixels::default(), FramePacer::default(), Instant::now());
        Ok(Self {
            overhangs: Overhangs::default(),
            app,
            watch,
            display,
            terminal,
            start,
            pixels,
            pace,
            speaker: Speaker::default(),
            is_answer_owed: true,
            medium: None,
            cell_by_window: None,
        })
    }

    pub fn run(&mut self, wakes: &Receiver<Wake>) -> io::Result<Exit> {
        self.ask()?;
        self.repaint()?;
        let mut frame_due = Instant::now();
        loop {
            let now = self.time_of(Instant::now());
            self.app.advance(now);
            self.sound();
            if self.pace.held_until().is_some_and(|limit| limit <= now) {
                self.pace.answered(now);
            }
            let hold = self.pace.held_until().filter(|_| self.app.is_stale());
            let is_due = std::mem::take(&mut self.is_answer_owed) || Instant::now() >= frame_due;
            if self.app.is_stale() && hold.is_none() && is_due {
                frame_due = self.present(frame_due)?;
            }
            let wake = if self.app.is_stale() { Some(NEXT_FRAME) } else { self.app.wake() };
            let first = match hold.map(|limit| limit - now).or(wake) {
                Some(delay) => {
                    let until_frame = frame_due.saturating_duration_since(Instant::now());
                    wakes.recv_timeout(Duration::from_secs_f64(delay.0).max(until_frame)).ok()
                }
                None => Some(wakes.recv().unwrap_or(Wake::Request(HostRequest::Quit))),
            };
            for wake in first.into_iter().chain(wakes.try_iter().take(QUEUE)) {
                if let Some(exit) = self.take(wake)? {
                    return self.remove_pictures().map(|()| exit);
                }
            }
        }
    }

    fn ask(&mut self) -> io::Result<()> {
        if platform::CAN_ASK && !self.app.cx.engine.settings().ascii {
            io::stdout().write_all(ASK_GLYPH_WIDTH.as_bytes())?;
        }
        if platform::CAN_ASK && self.display.may_have_pixels {
            io::stdout().write_all(QUESTIONS.as_bytes())?;
            self.app.capabilities.is_awaited = true;
        }
        modes::ask_last_question();
        Ok(())
    }

    fn sound(&mut self) {
        let (sounds, settings) =
            (std::mem::take(&mut self.app.cx.sounds), self.app.cx.engine.settings());
        self.speaker.play(sounds.into_iter().map(|sound| (RealTime::ZERO, sound)), settings);
        if self.speaker.take_failure() {
            self.app.tell_briefly(wording::settings::NO_SOUND);
        }
    }

    fn time_of(&self, instant: Instant) -> RealTime {
        RealTime(instant.saturating_duration_since(self.start).as_secs_f64())
    }

    /// `None` to go on.
    fn take(&mut self, wake: Wake) -> io::Result<Option<Exit>> {
        self.is_answer_owed |= !matches!(
            wake,
            Wake::Input(Input::Reply(TerminalReply::CaughtUp) | Input::Mouse(Mouse::Move, _), _)
        );
        match wake {
            Wake::Repaint => self.repaint()?,
            Wake::Input(input, arrived) => {
                match input {
                    Input::Reply(TerminalReply::CaughtUp) => {
                        self.pace.answered(self.time_of(arrived))
                    }
                    Input::Reply(TerminalReply::TellsRepeats) => modes::take_keyboard()?,
                    // All that has been drawn is smeared.
                    Input::Reply(TerminalReply::GlyphWidth(2..)) => self.repaint()?,
                    _ => {}
                }
                self.app.advance(self.time_of(Instant::now()));
                self.app.handle(input, self.time_of(arrived));
            }
            Wake::Request(request) => self.app.request = Some(request),
        }
        match self.app.request.take() {
            Some(HostRequest::Quit) => return Ok(Some(Exit::Quit)),
            Some(HostRequest::Switch) => return Ok(Some(Exit::Switch)),
            Some(HostRequest::Suspend) => self.suspend()?,
            None => {}
        }
        // The wake that an ending signal sends is lost if the queue is full.
        Ok(self.watch.is_ending().then_some(Exit::Quit))
    }

    /// Draws, and returns when the next frame of an animation is due.
    fn present(&mut self, was_due: Instant) -> io::Result<Instant> {
        let began = Instant::now();
        self.draw()?;
        let (now, taken) = (Instant::now(), began.elapsed());
        // A slow terminal is given as long again to catch up, so that keys do not queue behind frames.
        Ok(if taken > FRAME {
            now + taken
        } else if now < was_due {
            was_due
        } else if now > was_due + FRAME {
            now + FRAME
        } else {
            was_due + FRAME
        })
    }

    fn draw(&mut self) -> io::Result<()> {
        let began = self.time_of(Instant::now());
        self.app.set_load(self.pace.load);
        if std::mem::replace(&mut self.medium, self.app.medium())
            .is_some_and(|old| Some(old) != self.medium)
        {
            self.repaint()?;
        }
        let mut picture = None;
        self.terminal.draw(|frame| {
            picture = self.app.draw(frame);
            self.overhangs.wipe(frame.buffer_mut());
        })?;
        let mut images = self.pixels.show(picture.as_ref());
        let (is_paced, will_answer) =
            (picture.is_some() && !images.is_empty(), self.app.capabilities.answers_after_frames);
        if is_paced && will_answer {
            images.push_str(ASK_IF_CAUGHT_UP);
        }
        if self.medium.is_some_and(|medium| medium.protocol == Protocol::Kitty) {
            modes::note_kitty_images();
        }
        self.terminal.backend_mut().send_frame(&images, &self.app.cursor_cover)?;
        if is_paced {
            self.pace.sent(began);
            if !will_answer {
                self.pace.answered(self.time_of(Instant::now()));
            }
        }
        Ok(())
    }

    fn remove_pictures(&mut self) -> io::Result<()> {
        io::stdout().write_all(self.pixels.show(None).as_bytes())
    }

    fn repaint(&mut self) -> io::Result<()> {
        self.remove_pictures()?;
        let (size, cell) = platform::size()?;
        let size = Size::new(size.width.min(LARGEST.width), size.height.min(LARGEST.height));
        self.app.handle(Input::Resize(size.width, size.height), RealTime::ZERO);
        if let Some(cell) = cell.filter(|&cell| self.cell_by_window.replace(cell) != Some(cell)) {
            self.app.handle(Input::Reply(TerminalReply::CellSize(cell)), RealTime::ZERO);
        }
        // The font may have changed size.
        if platform::CAN_ASK && self.medium.is_some() {
            io::stdout().write_all(ASK_CELL_SIZE.as_bytes())?;
        }
        self.terminal.backend_mut().set_size(size);
        self.terminal.resize(size.into())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.app.cx.engine.save_now();
        let left = Instant::now();
        self.remove_pictures()?;
        self.pace.forget_frames();
        self.app.cx.sounds.push(Sound::Hush);
        self.sound();
        modes::give_back();
        platform::suspend();
        // Ended while suspended, it is in the background, where it may not take the terminal.
        if self.watch.is_ending() {
            return Ok(());
        }
        // The game was not running meanwhile.
        self.start += left.elapsed();
        modes::take(self.display)?;
        if self.app.capabilities.tells_repeats {
            modes::take_keyboard()?;
        }
        self.repaint()
    }
}
