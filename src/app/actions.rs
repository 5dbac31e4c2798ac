//! Hands an event to the layer on top, and does what comes of it.

use super::request::HostRequest;
use super::state::{App, Overlay};
use crate::app::dialogs::{Help, SettingsDialog};
use crate::app::screen::Screen;
use crate::cues::time::RealTime;
use crate::engine::Entrance;
use crate::screens::LabScreen;
use crate::sound::Sound;
use crate::store::settings::Named;
use crate::ui::input::global::GlobalCommand;
use crate::ui::view::{Event, EventResult, Pane, PressControl, ViewKind};
use crate::wording::{prediction, status as words};

impl App {
    /// Returns whether a command came of it.
    pub(super) fn deliver(&mut self, event: Event) -> bool {
        let (top, cx) = self.top_mut();
        match top.handle(event, cx) {
            EventResult::Nothing => return false,
            EventResult::Done => {}
            EventResult::Open(layer) => self.overlays.push(Overlay { layer, opened_by: None }),
            EventResult::Close => self.close(),
            EventResult::Answer(answer) => {
                self.overlays.pop();
                self.deliver(Event::Answered(answer));
            }
            EventResult::Go(entrance) => drop(self.enter(entrance)),
            EventResult::Visit(entrance) => self.behind = Some(self.enter(entrance)),
            EventResult::Global(command) => self.perform(command),
        }
        self.renew_screens();
        self.stale = true;
        self.covered =
            self.cx.message.is_some().then(|| (self.top().status(&self.cx), self.cx.time));
        self.cx.clock.advance(RealTime::ZERO, self.cx.speed());
        self.tick();
        true
    }

    fn perform(&mut self, command: GlobalCommand) {
        if let Some(open) =
            self.overlays.iter().position(|overlay| overlay.opened_by == Some(command))
        {
            return self.overlays.truncate(open);
        }
        let opened_by = Some(command);
        match command {
            GlobalCommand::Help => {
                let help = Help::new(self.top().about(&self.cx), self.top().controls(&self.cx));
                let layer = Box::new(Pane::answering(help, PressControl));
                self.overlays.push(Overlay { layer, opened_by });
            }
            GlobalCommand::Settings => {
                self.overlays
                    .push(Overlay { layer: Box::new(Pane::new(SettingsDialog)), opened_by });
            }
            GlobalCommand::Odds => {
                let lab = self
                    .top()
                    .profile()
                    .setup
                    .map(|setup| Box::new(Pane::new(LabScreen::new(setup))));
                self.overlays.extend(lab.map(|layer| Overlay { layer, opened_by }));
            }
            GlobalCommand::Predict => {
                self.cx.engine.switch_theory();
                // Where there is a guess to mark, the bar offers it.
                self.cx.say(prediction::switched(self.cx.engine.theory(), false));
            }
            GlobalCommand::Pause => {
                self.cx.clock.set_paused(!self.cx.clock.is_paused());
                self.cx.sounds.push(Sound::Hush);
            }
            GlobalCommand::Sound => {
                self.cx.engine.change_settings(|settings| settings.sound ^= true);
                self.cx.sounds.push(Sound::SAMPLE);
            }
            GlobalCommand::ScreenReader => {
                self.cx.engine.remember_screen_reader(true);
                self.request = Some(HostRequest::Switch);
            }
            GlobalCommand::Step => self.step(),
            GlobalCommand::NextSpeed => {
                let speed = self.cx.speed().cycled(true);
                self.cx.engine.change_settings(|settings| settings.speed = speed);
                self.cx.say(words::speed(speed.name()));
            }
            GlobalCommand::Quit => self.request = Some(HostRequest::Quit),
        }
    }

    /// Runs on to the next beat and pauses there. With nothing under way, it starts a round.
    fn step(&mut self) {
        if !self.cx.clock.is_paused() {
            self.cx.clock.set_paused(true);
        }
        let horizon = self.cx.clock.horizon();
        if self.top().next_beat(horizon).is_none()
            && !self.cx.clock.is_moving()
            && let Some(main) =
                self.top().controls(&self.cx).iter().position(|control| control.is_main)
        {
            self.deliver(Event::Press(main));
        }
        if let Some(beat) = self.top().next_beat(horizon) {
            self.cx.clock.step_to(beat);
        }
    }

    fn close(&mut self) {
        if self.overlays.pop().is_some() {
            self.deliver(Event::Uncovered);
        } else if let Some(next) = self.behind.take().or_else(|| self.screen.way_out(&mut self.cx))
        {
            let left = std::mem::replace(&mut self.screen, next);
            self.parked.extend(Some(left).filter(|left| left.game().is_some()));
            self.cx.clock.set_paused(false);
        }
    }

    /// Returns the screen that was left.
    fn enter(&mut self, entrance: Entrance) -> Screen {
        self.renew_screens();
        let is_wanted = |screen: &Screen| matches!(entrance, Entrance::Game(setup) if screen.game() == Some(setup.game()));
        let next = match self.parked.iter().position(is_wanted) {
            Some(index) => self.parked.swap_remove(index),
            None => Screen::new(entrance, &mut self.cx),
        };
        self.cx.unattended = next.layer().profile().kind == ViewKind::Kiosk;
        let left = std::mem::replace(&mut self.screen, next);
        self.deliver(Event::Entered);
        left
    }
}
