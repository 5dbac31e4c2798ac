//! Sleeps until there is something to do, does it, and draws.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::layout::Size;

use super::backend::LeanBackend;
use super::wake::Wake;
use super::{input, modes, platform};
use crate::engine::{Engine, Entrance};
use crate::scene::Display;
use crate::tui::app::{App, Request};
use crate::tui::input::event::Input;
use crate::tui::time::RealTime;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// The most input that can wait, and that is taken between two frames.
const QUEUE: usize = 1024;

/// Far beyond any real window; a larger one is drawn in its corner.
const LARGEST: Size = Size::new(1000, 400);

/// Plays until the player quits. Returns what they were told about the save.
pub fn run(engine: Engine, entrance: Entrance, display: Display) -> io::Result<Vec<String>> {
    let (sender, wakes) = mpsc::sync_channel(QUEUE);
    let watch = platform::Watch::start(sender.clone())?;
    modes::give_back_on_panic();
    let mut app = App::new(engine, entrance, display);
    let result = modes::take(display).and_then(|()| {
        input::start(sender);
        let terminal = Terminal::new(LeanBackend::new(io::stdout()))?;
        EventLoop { app: &mut app, watch: &watch, display, terminal, start: Instant::now() }
            .run(&wakes)
    });
    modes::give_back();
    app.cx.engine.save_now();
    app.notices.extend(app.cx.engine.take_notice().map(|notice| notice.to_string()));
    watch.pass_on_signal();
    // A write that fails because the window has closed is an ordinary end.
    result.or_else(|error| if platform::has_hung_up() { Ok(()) } else { Err(error) })?;
    Ok(app.notices)
}

struct EventLoop<'a> {
    app: &'a mut App,
    watch: &'a platform::Watch,
    display: Display,
    terminal: Terminal<LeanBackend<io::Stdout>>,
    start: Instant,
}

impl EventLoop<'_> {
    fn run(&mut self, wakes: &Receiver<Wake>) -> io::Result<()> {
        self.repaint()?;
        let mut frame_due = Instant::now();
        loop {
            self.app.advance(self.time_of(Instant::now()));
            if self.app.is_stale() {
                frame_due = self.present(frame_due)?;
            }
            let first = match self.app.wake() {
                Some(delay) => {
                    let until_frame = frame_due.saturating_duration_since(Instant::now());
                    wakes.recv_timeout(Duration::from_secs_f64(delay.0).max(until_frame)).ok()
                }
                None => Some(wakes.recv().unwrap_or(Wake::Request(Request::Quit))),
            };
            for wake in first.into_iter().chain(wakes.try_iter().take(QUEUE)) {
                if !self.take(wake)? {
                    return Ok(());
                }
            }
        }
    }

    fn time_of(&self, instant: Instant) -> RealTime {
        RealTime(instant.saturating_duration_since(self.start).as_secs_f64())
    }

    /// Returns whether to go on.
    fn take(&mut self, wake: Wake) -> io::Result<bool> {
        match wake {
            Wake::Repaint => self.repaint()?,
            Wake::Input(input, arrived) => {
                self.app.advance(self.time_of(Instant::now()));
                self.app.handle(input, self.time_of(arrived));
            }
            Wake::Request(request) => self.app.request = Some(request),
        }
        match self.app.request.take() {
            Some(Request::Quit) => return Ok(false),
            Some(Request::Suspend) => self.suspend()?,
            None => {}
        }
        // The wake that an ending signal sends is lost if the queue is full.
        Ok(!self.watch.is_ending())
    }

    /// Draws, and returns when the next frame of an animation is due.
    fn present(&mut self, was_due: Instant) -> io::Result<Instant> {
        let began = Instant::now();
        self.terminal.draw(|frame| self.app.draw(frame))?;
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

    fn repaint(&mut self) -> io::Result<()> {
        let (columns, rows) = platform::size()?;
        let size = Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height));
        self.app.handle(Input::Resize(size.width, size.height), RealTime::ZERO);
        self.terminal.backend_mut().set_size(size);
        self.terminal.resize(size.into())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.app.cx.engine.save_now();
        let left = Instant::now();
        modes::give_back();
        platform::suspend();
        // Ended while suspended, it is in the background, where it may not take the terminal.
        if self.watch.is_ending() {
            return Ok(());
        }
        // The game was not running meanwhile.
        self.start += left.elapsed();
        modes::take(self.display)?;
        self.repaint()
    }
}
