//! The render loop. It draws if anything has changed, sleeps until there is something to do, and
//! hands that to the app. While nothing moves, it makes no output and never wakes.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::audio::Speaker;
use super::output::Output;
use super::schedule::FrameSchedule;
use super::stopwatch::Stopwatch;
use super::wake::Wake;
use super::{modes, platform};
use crate::app::{App, HostRequest};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::engine::Exit;
use crate::scene::DisplayAbilities;
use crate::sound::Sound;
use crate::ui::input::event::{Input, Mouse, TerminalReply};
use crate::wording;

/// The most input that can wait, and the most that is taken between two frames.
pub const QUEUE_LENGTH: usize = 1024;

/// The app, and all that connects it to a terminal.
pub struct EventLoop<'a> {
    app: &'a mut App,
    signals: &'a platform::SignalWatcher,
    display: DisplayAbilities,
    output: Output,
    speaker: Speaker,
    schedule: FrameSchedule,
    stopwatch: Stopwatch,
}

impl<'a> EventLoop<'a> {
    /// Runs until the player leaves. `wakes` brings their input, and signals.
    pub fn run(&mut self, wakes: &Receiver<Wake>) -> io::Result<Exit> {
        self.output.start(self.app, self.display)?;
        loop {
            self.app.advance(self.stopwatch.now());
            self.play_sounds();
            self.draw_if_due()?;
            for wake in self.wait(wakes) {
                if let Some(exit) = self.handle(wake)? {
                    self.output.remove_pictures()?;
                    return Ok(exit);
                }
            }
        }
    }

    pub fn new(
        app: &'a mut App,
        signals: &'a platform::SignalWatcher,
        display: DisplayAbilities,
    ) -> io::Result<Self> {
        Ok(Self {
            app,
            signals,
            display,
            output: Output::new()?,
            speaker: Speaker::default(),
            schedule: FrameSchedule::default(),
            stopwatch: Stopwatch::start(),
        })
    }

    fn play_sounds(&mut self) {
        let sounds = self.app.take_sounds().into_iter().map(|sound| (RealTime::ZERO, sound));
        self.speaker.play(sounds, self.app.settings());
        if self.speaker.take_failure() {
            self.app.tell_briefly(wording::settings::NO_SOUND);
        }
    }

    fn draw_if_due(&mut self) -> io::Result<()> {
        let now = self.stopwatch.now();
        self.output.pacer.give_up_if_overdue(now);
        let is_due = self.schedule.take_turn(now);
        let is_terminal_ready = self.output.pacer.held_until().is_none();
        if self.app.is_stale() && is_due && is_terminal_ready {
            self.output.draw(self.app, &self.stopwatch)?;
            self.schedule.note_frame(now, self.stopwatch.now());
        }
        Ok(())
    }

    /// Sleeps until input comes or the picture is due to change. Returns all the input there is.
    fn wait(&self, wakes: &Receiver<Wake>) -> Vec<Wake> {
        let now = self.stopwatch.now();
        let delay = if !self.app.is_stale() {
            self.app.wake()
        } else if let Some(limit) = self.output.pacer.held_until() {
            Some(limit - now)
        } else {
            Some(NEXT_FRAME)
        };
        let first = match delay {
            Some(delay) => {
                let delay = delay.max(self.schedule.until_next_frame(now)).max(RealTime::ZERO);
                wakes.recv_timeout(Duration::from_secs_f64(delay.0)).ok()
            }
            None => Some(wakes.recv().unwrap_or(Wake::Request(HostRequest::Quit))),
        };
        first.into_iter().chain(wakes.try_iter().take(QUEUE_LENGTH)).collect()
    }

    /// Acts on one wake, and returns the reason to stop if there is one.
    fn handle(&mut self, wake: Wake) -> io::Result<Option<Exit>> {
        let request = match wake {
            Wake::Input(input, arrived) => {
                self.handle_input(input, self.stopwatch.time_of(arrived))?;
                self.app.take_request()
            }
            Wake::Request(request) => Some(request),
        };
        match request {
            Some(HostRequest::Quit) => return Ok(Some(Exit::Quit)),
            Some(HostRequest::SwitchToLineMode) => return Ok(Some(Exit::Switch)),
            Some(HostRequest::LeaveSmallWindow) => {
                return Ok(Some(Exit::Plain(self.app.entrance())));
            }
            Some(HostRequest::Repaint) => {
                self.schedule.owe_answer();
                self.output.repaint(self.app)?;
            }
            Some(HostRequest::Suspend) => self.suspend()?,
            // A terminal offers no services, so none is ever asked for.
            Some(HostRequest::Service(_)) | None => {}
        }
        // The wake that an ending signal sends is lost if the queue is full.
        Ok(self.signals.is_ending().then_some(Exit::Quit))
    }

    fn handle_input(&mut self, input: Input, arrived: RealTime) -> io::Result<()> {
        match input {
            Input::Reply(TerminalReply::CaughtUp) => self.output.pacer.answered(arrived),
            // Motion comes in floods, so it waits for the next frame.
            Input::Mouse(Mouse::Move, _) => {}
            _ => self.schedule.owe_answer(),
        }
        match input {
            Input::Reply(TerminalReply::TellsRepeats) => modes::take_keyboard()?,
            // Drawing characters have turned out to be wide, so all that was drawn is smeared.
            Input::Reply(TerminalReply::GlyphWidth(2..)) => self.output.repaint(self.app)?,
            _ => {}
        }
        self.app.advance(self.stopwatch.now());
        self.app.handle(input, arrived);
        Ok(())
    }

    /// Gives the terminal back for as long as the program is suspended, and then takes it again.
    fn suspend(&mut self) -> io::Result<()> {
        self.app.save_now();
        let suspended_at = Instant::now();
        self.output.remove_pictures()?;
        self.output.pacer.forget_frames();
        self.speaker.play([(RealTime::ZERO, Sound::Hush)], self.app.settings());
        modes::give_back();
        platform::suspend();
        // If it was ended meanwhile it is in the background, where it may not take the terminal.
        if self.signals.is_ending() {
            return Ok(());
        }
        self.stopwatch.leave_out(suspended_at.elapsed());
        modes::take(self.display)?;
        if self.app.capabilities().tells_repeats {
            modes::take_keyboard()?;
        }
        self.schedule.owe_answer();
        self.output.repaint(self.app)
    }
}
