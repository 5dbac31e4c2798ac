//! Hands an event to the layer on top, and does what comes of it.

use super::dialogs::{Help, SettingsDialog};
use super::request::HostRequest;
use super::screen::Screen;
use super::state::{App, Overlay};
use crate::cues::time::RealTime;
use crate::engine::Entrance;
use crate::screens::LabScreen;
use crate::sound::Sound;
use crate::store::settings::Named;
use crate::ui::dialogs::Question;
use crate::ui::input::global::GlobalCommand;
use crate::ui::view::{Event, EventResult, Pane, PressControl, ViewKind};
use crate::wording::{controls, prediction, questions, status as words};

/// The answer of a player who has been asked, and does mean to quit.
struct QuitConfirmed;

impl App {
    /// Hands an event to the layer on top. Returns whether a command came of it.
    pub(super) fn deliver(&mut self, event: Event) -> bool {
        let overlays_before = self.overlays.len();
        let was_picking = self.top().profile().is_picking;
        let (top, cx) = self.top_mut();
        match top.handle(event, cx) {
            EventResult::Nothing => return false,
            EventResult::Done => {}
            EventResult::NewChoice => self.latest_press.note_opened_choice(),
            EventResult::Open(layer) => self.overlays.push(Overlay { layer, opened_by: None }),
            EventResult::Close => self.close(),
            EventResult::Answer(answer) if answer.is::<QuitConfirmed>() => {
                self.overlays.pop();
                self.request = Some(HostRequest::Quit);
            }
            EventResult::Answer(answer) => {
                self.overlays.pop();
                self.deliver(Event::Answered(answer));
            }
            EventResult::Go(entrance) => {
                self.enter(entrance);
            }
            EventResult::Visit(entrance) => self.behind = Some(self.enter(entrance)),
            EventResult::Global(command) => self.perform(command),
        }
        let has_begun_picking = !was_picking && self.top().profile().is_picking;
        if self.overlays.len() > overlays_before || has_begun_picking {
            self.latest_press.note_opened_choice();
        }
        self.renew_screens();
        self.stale = true;
        self.note_covered_status();
        self.cx.clock.advance(RealTime::ZERO, self.cx.speed());
        self.tick();
        true
    }

    /// Carries out a command that any screen can send. One whose dialog is open closes that dialog.
    pub(super) fn perform(&mut self, command: GlobalCommand) {
        let opened_by = Some(command);
        let open = self.overlays.iter().position(|overlay| overlay.opened_by == opened_by);
        if let Some(index) = open {
            self.overlays.truncate(index);
            return;
        }
        match command {
            GlobalCommand::Help => {
                let help = Help::new(self.top().about(&self.cx), self.top().controls(&self.cx));
                let layer = Box::new(Pane::answering(help, PressControl));
                self.overlays.push(Overlay { layer, opened_by });
            }
            GlobalCommand::Settings => {
                let layer = Box::new(Pane::new(SettingsDialog));
                self.overlays.push(Overlay { layer, opened_by });
            }
            GlobalCommand::Odds => {
                if let Some(setup) = self.top().profile().setup {
                    let layer = Box::new(Pane::new(LabScreen::new(setup)));
                    self.overlays.push(Overlay { layer, opened_by });
                }
            }
            GlobalCommand::Predict => {
                self.cx.engine.switch_theory();
                // The message need not mention the guess, because the bar offers it.
                self.cx.say(prediction::switched(self.cx.engine.theory(), false));
            }
            GlobalCommand::Pause => {
                self.cx.clock.set_paused(!self.cx.clock.is_paused());
                self.cx.sounds.push(Sound::Hush);
            }
            GlobalCommand::Sound => {
                self.cx.engine.change_settings(|settings| settings.sound = !settings.sound);
                self.cx.sounds.push(Sound::SAMPLE);
            }
            GlobalCommand::ScreenReader => {
                self.cx.engine.remember_screen_reader(true);
                self.request = Some(HostRequest::SwitchToLineMode);
            }
            GlobalCommand::Service(service) => self.request = Some(HostRequest::Service(service)),
            GlobalCommand::Step => self.step(),
            GlobalCommand::NextSpeed => {
                let speed = self.cx.speed().cycled(true);
                self.cx.engine.change_settings(|settings| settings.speed = speed);
                self.cx.say(words::speed(speed.name()));
            }
            GlobalCommand::Quit => self.quit_or_ask(),
        }
    }

    /// Quits, but asks first if that would lose changes or strand a player who has only one switch.
    fn quit_or_ask(&mut self) {
        let unsaved = self.cx.engine.unsaved();
        let is_pressing_switch = self.is_scanning() && self.latest_press.is_enter();
        if unsaved.is_none() && !is_pressing_switch {
            self.request = Some(HostRequest::Quit);
            return;
        }
        let question = Question::confirm(controls::QUIT.label, questions::quit(unsaved));
        let layer = Box::new(Pane::answering(question, |()| QuitConfirmed));
        self.overlays.push(Overlay { layer, opened_by: Some(GlobalCommand::Quit) });
    }

    /// Returns whether the player is being asked if they really mean to quit.
    pub(super) fn is_asking_to_quit(&self) -> bool {
        self.overlays.last().is_some_and(|top| top.opened_by == Some(GlobalCommand::Quit))
    }

    /// Runs on to the next beat and pauses there. With nothing under way, it starts a round.
    fn step(&mut self) {
        if !self.cx.clock.is_paused() {
            self.cx.clock.set_paused(true);
        }
        let horizon = self.cx.clock.horizon();
        let is_at_rest = self.top().next_beat(horizon).is_none() && !self.cx.clock.is_moving();
        if is_at_rest {
            let controls = self.top().controls(&self.cx);
            if let Some(main) = controls.iter().position(|control| control.is_main) {
                self.deliver(Event::Press(main));
            }
        }
        if let Some(beat) = self.top().next_beat(horizon) {
            self.cx.clock.step_to(beat);
        }
    }

    /// Closes the overlay on top. With none open, it leaves the screen, and a game is parked.
    fn close(&mut self) {
        if self.overlays.pop().is_some() {
            self.deliver(Event::Uncovered);
            return;
        }
        let next = self.behind.take().or_else(|| self.screen.way_out(&mut self.cx));
        let Some(next) = next else { return };
        let previous = std::mem::replace(&mut self.screen, next);
        if previous.game().is_some() {
            self.parked.push(previous);
        }
        self.cx.clock.set_paused(false);
    }

    /// Goes to another screen, and returns the one that was left. A parked game is resumed.
    pub(super) fn enter(&mut self, entrance: Entrance) -> Screen {
        self.renew_screens();
        let parked = match &entrance {
            Entrance::Game(setup) => {
                self.parked.iter().position(|screen| screen.game() == Some(setup.game()))
            }
            _ => None,
        };
        let next = match parked {
            Some(index) => self.parked.swap_remove(index),
            None => Screen::new(entrance, &mut self.cx),
        };
        self.cx.unattended = next.layer().profile().kind == ViewKind::Kiosk;
        let previous = std::mem::replace(&mut self.screen, next);
        self.latest_press.note_opened_choice();
        self.deliver(Event::Entered);
        previous
    }
}
