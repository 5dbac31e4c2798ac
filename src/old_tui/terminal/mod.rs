//! The real terminal, and the loop that sleeps until there is something to do.

mod input;
mod modes;
mod output;
#[cfg_attr(not(unix), path = "portable.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod platform;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use output::Output;

use super::Display;
use super::app::{App, Request};
use super::event::Input;
use crate::visit::{Entrance, Visit};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The most input that can wait, and that is taken between two frames.
const QUEUE: usize = 1024;

/// All that can wake the loop.
enum Wake {
    Input(Input, Instant),
    /// The window may have changed size, or been drawn over.
    Repaint,
    Request(Request),
}

/// Plays until the player quits. Returns what they were told about the save.
pub fn run(visit: Visit, entrance: Entrance, display: Display) -> io::Result<Vec<String>> {
    let (sender, wakes) = mpsc::sync_channel(QUEUE);
    let watch = platform::Watch::start(sender.clone())?;
    modes::give_back_on_panic();
    let mut app = App::new(visit, entrance, display);
    let result = modes::take(display).and_then(|()| {
        input::start(sender);
        Loop {
            app: &mut app,
            watch: &watch,
            display,
            output: Output::default(),
            start: Instant::now(),
        }
        .run(&wakes)
    });
    modes::give_back();
    app.world.visit.store.flush();
    app.notices.extend(app.world.visit.store.take_notice().map(|notice| notice.to_string()));
    watch.pass_on_signal();
    // A write that fails because the window has closed is an ordinary end.
    result.or_else(|error| if platform::has_hung_up() { Ok(()) } else { Err(error) })?;
    Ok(app.notices)
}

struct Loop<'a> {
    app: &'a mut App,
    watch: &'a platform::Watch,
    display: Display,
    output: Output,
    start: Instant,
}

impl Loop<'_> {
    fn run(&mut self, wakes: &Receiver<Wake>) -> io::Result<()> {
        self.repaint()?;
        let mut frame_due = Instant::now();
        loop {
            self.app.advance(self.start.elapsed().as_secs_f64());
            if self.app.is_stale() {
                frame_due = self.present(frame_due)?;
            }
            let first = match self.app.wake() {
                Some(delay) => wakes
                    .recv_timeout(
                        Duration::from_secs_f64(delay)
                            .max(frame_due.saturating_duration_since(Instant::now())),
                    )
                    .ok(),
                None => Some(wakes.recv().unwrap_or(Wake::Request(Request::Quit))),
            };
            for wake in first.into_iter().chain(wakes.try_iter().take(QUEUE)) {
                if !self.take(wake)? {
                    return Ok(());
                }
            }
        }
    }

    /// Returns whether to go on.
    fn take(&mut self, wake: Wake) -> io::Result<bool> {
        match wake {
            Wake::Repaint => self.repaint()?,
            Wake::Input(input, arrived) => {
                self.app.advance(self.start.elapsed().as_secs_f64());
                self.app.handle(input, arrived.saturating_duration_since(self.start).as_secs_f64());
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
        // A cursor would only flicker through an animation.
        let moving = self.app.wake() == Some(0.0);
        self.output.encode(self.app.draw(), !moving);
        let began = Instant::now();
        self.output.send()?;
        let (now, blocked) = (Instant::now(), began.elapsed());
        // A slow terminal is given as long again to catch up, so that keys do not queue behind frames.
        Ok(if blocked > FRAME {
            now + blocked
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
        self.app.handle(Input::Resize(columns, rows), 0.0);
        self.output.forget();
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.app.world.visit.store.flush();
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
