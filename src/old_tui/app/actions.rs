//! Carries out an action, and whatever the view asks for in reply.

use super::{App, Overlay, Request, Screen};
use crate::model::setup::Game;
use crate::old_tui::action::Action;
use crate::old_tui::overlays::{Help, Lab, SettingsDialog};
use crate::old_tui::screens::Menu;
use crate::old_tui::view::{Reply, View};
use crate::store::settings::cycled;

impl App {
    /// Returns whether the action had anything to do.
    pub(super) fn act(&mut self, action: Action) -> bool {
        #[cfg(test)]
        self.done.push(action);
        self.world.message = None;
        self.stale = true;
        let reply = self.perform(action);
        let used = !matches!(reply, Reply::Unused);
        self.follow(reply);
        self.covered =
            self.world.message.is_some().then(|| (self.top().status(&self.world), self.world.time));
        self.world.clock.advance(0.0, self.world.speed());
        self.tick();
        used
    }

    fn perform(&mut self, action: Action) -> Reply {
        match action {
            Action::Help => {
                return self.toggle(Help::new(
                    self.top(),
                    self.bindings_of(self.top()),
                    &self.world,
                ));
            }
            Action::Settings => return self.toggle(SettingsDialog),
            Action::Odds => {
                return self
                    .top()
                    .setup()
                    .map_or(Reply::Done, |setup| Reply::open(Lab::new(setup)));
            }
            Action::Pause => self.world.clock.set_paused(!self.world.clock.is_paused()),
            Action::Step => return self.step(),
            Action::NextSpeed => {
                let speed = cycled(self.world.speed(), true);
                self.world.visit.change_settings(|settings| settings.speed = speed);
                self.world.say(format!("Speed: {}.", crate::store::settings::name(speed)));
            }
            Action::Quit => self.request = Some(Request::Quit),
            own => {
                let (top, world) = self.top_mut();
                return top.act(own, world);
            }
        }
        Reply::Done
    }

    /// Opens an overlay, or closes it and all above it if it is open already.
    fn toggle(&mut self, overlay: impl View + 'static) -> Reply {
        match self.overlays.iter().position(|open| open.view.title() == overlay.title()) {
            Some(index) => {
                self.overlays.truncate(index + 1);
                Reply::Close
            }
            None => Reply::open(overlay),
        }
    }

    /// Runs on to the next beat and pauses there. With nothing under way, it starts a round.
    fn step(&mut self) -> Reply {
        let (top, world) = self.top_mut();
        if !world.clock.is_paused() {
            world.clock.set_paused(true);
        }
        let horizon = world.clock.horizon();
        let reply = if top.next_beat(horizon).is_none() && !world.clock.is_moving() {
            top.act(Action::Play, world)
        } else {
            Reply::Done
        };
        if let Some(beat) = top.next_beat(horizon) {
            world.clock.step_to(beat);
        }
        reply
    }

    fn follow(&mut self, reply: Reply) {
        match reply {
            Reply::Done | Reply::Unused => {}
            Reply::Open(view) => {
                self.overlays.push(Overlay { view, focus_below: self.focus.take() })
            }
            Reply::Close => self.close(),
            Reply::CloseWith(action) => {
                self.close();
                self.act(action);
            }
            Reply::Submit(dial, text) => {
                let Some(field) = self.overlays.pop() else { return };
                let (below, world) = self.top_mut();
                match below.accept(dial, &text, world) {
                    Ok(reply) => {
                        self.focus = field.focus_below;
                        self.follow(reply);
                    }
                    Err(refusal) => {
                        world.refuse(refusal);
                        self.overlays.push(field);
                    }
                }
            }
            Reply::Enter(game) => self.enter(game),
        }
    }

    fn close(&mut self) {
        if let Some(overlay) = self.overlays.pop() {
            self.focus = overlay.focus_below;
        } else if let Some(game) = self.screen.game() {
            self.waiting.push(std::mem::replace(&mut self.screen, Screen::Menu(Menu)));
            self.focus = Some(Action::Open(game));
            self.world.clock.set_paused(false);
        }
    }

    fn enter(&mut self, game: Game) {
        self.screen = match self.waiting.iter().position(|screen| screen.game() == Some(game)) {
            Some(index) => self.waiting.swap_remove(index),
            None => Screen::new(game.usual_setup(self.world.visit.rules()), &self.world),
        };
        self.focus = None;
    }
}
