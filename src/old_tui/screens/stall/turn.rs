//! How a visitor's keys and clicks move a turn on.

use super::signing::Signing;
use super::{Phase, Stall};
use crate::model::games::plinko::DropSlot;
use crate::model::games::stall::Turn;
use crate::old_tui::action::Action;
use crate::old_tui::event::Key;
use crate::old_tui::world::World;

/// A new phase takes no press this soon, so that a double press counts once.
const SETTLING: f64 = 0.15;

impl Stall {
    pub(super) fn sweeps(&self) -> bool {
        self.settings.one_button && self.motion
    }

    pub(super) fn enter(&mut self, phase: Phase, world: &World) {
        if phase == Phase::Idle || self.phase == Phase::Idle {
            self.discs.clear();
        }
        (self.phase, self.since, self.moved) = (phase, world.time, world.time);
    }

    pub(super) fn visitor(&mut self, action: Action, world: &mut World) {
        // During a countdown a key only says that the visitor is still there.
        if self.countdown(world).is_some() {
            return;
        }
        let fresh_press = !world.key_held && world.time - self.since >= SETTLING;
        match self.phase {
            Phase::Idle if !world.key_held => {
                (self.turn, self.aim) = (Turn::new(self.settings.discs), self.board.middle());
                self.seen = self.turn.clone();
                self.enter(Phase::Aiming, world);
            }
            Phase::Aiming => self.aim_or_drop(action, fresh_press, world),
            Phase::Signing(signing) => self.sign(action, signing, world),
            _ => {}
        }
    }

    fn aim_or_drop(&mut self, action: Action, fresh_press: bool, world: &mut World) {
        let slot = |number: u8| self.board.drop_slot(number.into()).unwrap_or(self.aim);
        match action {
            _ if self.sweeps() && !fresh_press => {}
            _ if self.sweeps() => self.drop(self.aim, world),
            Action::Key(Key::Left) | Action::Turn(_, false) => {
                self.aim = self.board.beside(self.aim, false)
            }
            Action::Key(Key::Right) | Action::Turn(_, true) => {
                self.aim = self.board.beside(self.aim, true)
            }
            Action::Key(Key::Char(digit @ '0'..='9')) => self.aim = slot(digit as u8 - b'0'),
            Action::Key(Key::Enter | Key::SPACE | Key::Down) | Action::Play if fresh_press => {
                self.drop(self.aim, world)
            }
            Action::DropFrom(number) if fresh_press => self.drop(slot(number), world),
            _ => {}
        }
    }

    fn drop(&mut self, from: DropSlot, world: &mut World) {
        self.aim = from;
        if let Some(path) = world.visit.settle(|arcade| arcade.drop_at_stall(&mut self.turn, from))
        {
            self.discs = [(path, world.now())].into();
            self.enter(Phase::Falling, world);
        }
    }

    fn sign(&mut self, action: Action, mut signing: Signing, world: &mut World) {
        let confirms = self.sweeps() || matches!(action, Action::Key(Key::Enter | Key::SPACE));
        if confirms && world.key_held {
            return;
        }
        let finished = if self.sweeps() { signing.take_letter() } else { signing.act(action) };
        (self.phase, self.moved) = (Phase::Signing(signing), world.time);
        if finished {
            world.visit.settle(|arcade| arcade.sign_score(signing.rank, signing.initials));
            self.enter(Phase::Thanks, world);
        }
    }
}
