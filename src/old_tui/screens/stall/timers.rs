//! How the stall moves on by itself: the demo, the sweep, the holds, and an abandoned turn.

use super::signing::Signing;
use super::{Phase, Stall};
use crate::old_tui::clock::{STILL_GAP, rate};
use crate::old_tui::view::NEXT_FRAME;
use crate::old_tui::widgets::board::Fall;
use crate::old_tui::widgets::celebration;
use crate::old_tui::world::World;

/// Real seconds, at normal speed, between demo discs, steps of the aim, and swept letters.
const DEMO_GAP: f64 = 1.1;
const SWEEP_GAP: f64 = 0.4;
const LETTER_GAP: f64 = 0.7;
/// The least time for which the result and the high scores stand.
const RESULT_HOLD: f64 = 2.5;
const THANKS_HOLD: f64 = 3.0;
/// They stand until no key has come for this long, so that mashing cannot spill over.
const QUIET: f64 = 1.0;
/// The last seconds of an abandoned turn are counted down.
const COUNTDOWN: f64 = 10.0;

impl Stall {
    /// Real seconds until an abandoned turn ends.
    fn patience(&self, world: &World) -> Option<f64> {
        let waits = matches!(self.phase, Phase::Aiming | Phase::Signing(_));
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
            Phase::Signing(_) if self.sweeps() => every(LETTER_GAP),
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
            if let Phase::Signing(signing) = self.phase {
                let initials = signing.abandoned(self.sweeps());
                world.visit.settle(|arcade| arcade.sign_score(signing.rank, initials));
            }
            self.enter(Phase::Idle, world);
        }
        if self.next_move(world).is_some_and(|left| left <= 0.0) {
            self.moved = world.time;
            self.move_on(world);
        }
        self.land(world);
    }

    fn land(&mut self, world: &World) {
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
            Phase::Signing(signing) => signing.initials.step(signing.place.into(), true),
            Phase::Result => {
                let signing = self.turn.rank().map(Signing::new).map(Phase::Signing);
                self.enter(signing.unwrap_or(Phase::Thanks), world);
            }
            Phase::Thanks | Phase::Falling => self.enter(Phase::Idle, world),
        }
    }
}
