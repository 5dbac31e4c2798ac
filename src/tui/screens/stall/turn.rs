//! How a turn at the stall moves on: by a visitor's keys, and by the clock.

use super::{Phase, Stall};
use crate::model::plinko::DropSlot;
use crate::model::stall::{Initials, Turn};
use crate::tui::action::{Action, Dial};
use crate::tui::clock::rate;
use crate::tui::event::Key;
use crate::tui::view::NEXT_FRAME;
use crate::tui::widgets::board::Fall;
use crate::tui::widgets::celebration;
use crate::tui::world::World;

/// Real seconds, at normal speed, between demo discs, steps of the aim, and swept letters.
const DEMO_GAP: f64 = 1.1;
const SWEEP_GAP: f64 = 0.4;
const LETTER_GAP: f64 = 0.7;
/// Under reduced motion, nothing changes faster than this.
const STILL_GAP: f64 = 1.0;
/// The least time for which the result and the high scores stand.
const RESULT_HOLD: f64 = 2.5;
const THANKS_HOLD: f64 = 3.0;
/// They stand until no key has come for this long, so that mashing cannot spill over.
const QUIET: f64 = 1.0;
/// A new phase takes no press this soon, so that a double press counts once.
const SETTLING: f64 = 0.15;
/// The last seconds of an abandoned turn are counted down.
const COUNTDOWN: f64 = 10.0;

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
            Phase::Signing { rank, place, initials } => {
                self.sign(action, rank, place, initials, world)
            }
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

    /// `place` 3 is past the last letter: all are chosen, and Enter confirms.
    fn sign(
        &mut self,
        action: Action,
        rank: usize,
        mut place: u8,
        mut initials: Initials,
        world: &mut World,
    ) {
        match action {
            _ if self.sweeps() && !world.key_held => place += 1,
            _ if self.sweeps() => return,
            Action::Key(key @ (Key::Up | Key::Down)) => initials.step(place.into(), key == Key::Up),
            Action::Turn(Dial::Initial(at), forward) => {
                place = at;
                initials.step(at.into(), forward);
            }
            Action::Key(Key::Left | Key::Backspace) => place = place.saturating_sub(1),
            Action::Key(Key::Right) => place = (place + 1).min(2),
            Action::Key(Key::Enter | Key::SPACE) if !world.key_held => {
                place += if place == 2 { 2 } else { 1 }
            }
            Action::Key(Key::Char(letter)) if initials.set(place.into(), letter) => place += 1,
            Action::Play => place = 4,
            _ => {}
        }
        self.moved = world.time;
        self.phase = Phase::Signing { rank, place, initials };
        if place > 3 || (place == 3 && self.sweeps()) {
            world.visit.settle(|arcade| arcade.ledger_mut().sign(rank, initials));
            self.enter(Phase::Thanks, world);
        }
    }

    /// Real seconds until an abandoned turn ends.
    fn patience(&self, world: &World) -> Option<f64> {
        let waits = matches!(self.phase, Phase::Aiming | Phase::Signing { .. });
        let idle = f64::from(self.settings.idle.filter(|_| waits)?);
        Some(world.last_input.max(self.since) + idle - world.time)
    }

    fn countdown_length(&self) -> f64 {
        COUNTDOWN.min(f64::from(self.settings.idle.unwrap_or(0)) / 2.0)
    }

    /// The whole seconds left, once they are being counted down.
    pub(super) fn countdown(&self, world: &World) -> Option<u64> {
        self.patience(world)
            .filter(|&left| left <= self.countdown_length())
            .map(|left| left.ceil().max(1.0) as u64)
    }

    /// Real seconds until the demo, the sweep or a hold next moves on.
    fn next_move(&self, world: &World) -> Option<f64> {
        let every = |gap: f64| {
            self.moved + if world.is_still() { STILL_GAP } else { gap / rate(world.speed()) }
        };
        let held = |hold: f64| (self.since + hold).max(world.last_input + QUIET);
        let due = match self.phase {
            Phase::Idle if self.motion => every(DEMO_GAP),
            Phase::Aiming if self.sweeps() => every(SWEEP_GAP),
            Phase::Signing { .. } if self.sweeps() => every(LETTER_GAP),
            Phase::Result => held(RESULT_HOLD),
            Phase::Thanks => held(THANKS_HOLD),
            _ => return None,
        };
        Some(due - world.time)
    }

    pub(super) fn next_timer(&self, world: &World) -> Option<f64> {
        let settled = Fall(self.board.bounces()).length() + celebration::LENGTH;
        if !world.is_still() && self.discs.back().is_some_and(|disc| world.now() < disc.1 + settled)
        {
            return NEXT_FRAME;
        }
        let tick = |left: f64| {
            if left > self.countdown_length() {
                left - self.countdown_length()
            } else {
                left - (left.ceil() - 1.0)
            }
        };
        self.next_move(world).into_iter().chain(self.patience(world).map(tick)).reduce(f64::min)
    }

    pub(super) fn run_timers(&mut self, world: &mut World) {
        if self.patience(world).is_some_and(|left| left <= 0.0) {
            if let Phase::Signing { rank, mut initials, place } = self.phase {
                // Only the letters that were chosen.
                for unchosen in place..3 {
                    initials.set(unchosen.into(), '-');
                }
                world.visit.settle(|arcade| arcade.ledger_mut().sign(rank, initials));
            }
            self.enter(Phase::Idle, world);
        }
        if self.next_move(world).is_some_and(|left| left <= 0.0) {
            self.moved = world.time;
            self.move_on(world);
        }
        let length = Fall(self.board.bounces()).length();
        if world.is_still() {
            self.discs
                .iter_mut()
                .for_each(|disc| disc.1 = disc.1.min(world.now() - length - celebration::LENGTH));
        }
        while self.discs.len() > 1 && self.discs[0].1 + length + 1.0 < world.now() {
            self.discs.pop_front();
        }
        if self.phase == Phase::Falling
            && self.discs.iter().all(|disc| disc.1 + length <= world.now())
        {
            self.seen = self.turn.clone();
            self.enter(
                if self.turn.discs_left() > 0 { Phase::Aiming } else { Phase::Result },
                world,
            );
        }
    }

    fn move_on(&mut self, world: &World) {
        match &mut self.phase {
            Phase::Idle => {
                let from = self
                    .board
                    .drop_slot(self.demo.below(self.board.drop_limit().max + 1))
                    .unwrap_or(self.aim);
                self.discs.push_back((self.board.drop_disc(from, &mut self.demo), world.now()));
            }
            Phase::Aiming => {
                self.sweeping_right ^= self.board.beside(self.aim, self.sweeping_right) == self.aim;
                self.aim = self.board.beside(self.aim, self.sweeping_right);
            }
            Phase::Signing { place, initials, .. } => initials.step((*place).into(), true),
            Phase::Result => {
                let signing = self.turn.rank().map(|rank| Phase::Signing {
                    rank,
                    place: 0,
                    initials: Initials::FIRST,
                });
                self.enter(signing.unwrap_or(Phase::Thanks), world);
            }
            Phase::Thanks | Phase::Falling => self.enter(Phase::Idle, world),
        }
    }
}
