//! How the stall moves on by itself: the demo, the sweep, the holds, and an abandoned turn.

use super::signing::InitialsEntry;
use super::state::{StallPhase, StallScreen};
use crate::cues::time::{NEXT_FRAME, RealTime, STILL_GAP, StageTime};
use crate::engine::dropped::Dropped;
use crate::screens::parts::board::aim_sound;
use crate::screens::parts::celebration;
use crate::ui::context::Context;

/// Between demo discs, steps of the aim, and swept letters.
const DEMO_GAP: StageTime = StageTime(1.1);
const SWEEP_GAP: StageTime = StageTime(0.4);
const LETTER_GAP: StageTime = StageTime(0.7);

/// The least time for which the result and the high scores stand.
const RESULT_HOLD: RealTime = RealTime(2.5);
const THANKS_HOLD: RealTime = RealTime(3.0);

/// They stand until no key has come for this long, so that mashing cannot spill over.
const QUIET: RealTime = RealTime(1.0);

/// The last seconds of an abandoned turn are counted down.
const COUNTDOWN: RealTime = RealTime(10.0);

impl StallScreen {
    /// How long until an abandoned turn ends.
    fn patience(&self, cx: &Context) -> Option<RealTime> {
        let idle = self
            .settings
            .idle
            .filter(|_| matches!(self.phase, StallPhase::Aiming | StallPhase::Signing(_)))?;
        Some(cx.last_input.max(self.since) + RealTime(idle.into()) - cx.time)
    }

    fn countdown_length(&self) -> RealTime {
        COUNTDOWN.min(RealTime(f64::from(self.settings.idle.unwrap_or(0)) / 2.0))
    }

    /// The whole seconds left, once they are being counted down.
    pub(super) fn countdown(&self, cx: &Context) -> Option<u64> {
        self.patience(cx)
            .filter(|&left| left <= self.countdown_length())
            .map(|left| left.0.ceil().max(1.0) as u64)
    }

    /// How long until the demo, the sweep or a hold next moves on.
    fn next_move(&self, cx: &Context) -> Option<RealTime> {
        let every = |gap| self.moved + cx.real(if cx.is_still() { STILL_GAP } else { gap });
        let held = |hold| RealTime::max(self.since + hold, cx.last_input + QUIET);
        let due = match self.phase {
            StallPhase::Idle => self.is_moving.then(|| every(DEMO_GAP)),
            StallPhase::Aiming => self.sweeps().then(|| every(SWEEP_GAP)),
            StallPhase::Signing(_) => self.sweeps().then(|| every(LETTER_GAP)),
            StallPhase::Falling => None,
            StallPhase::Result => Some(held(RESULT_HOLD)),
            StallPhase::Thanks => Some(held(THANKS_HOLD)),
        };
        due.map(|due| due - cx.time)
    }

    pub(super) fn next_timer(&self, cx: &Context) -> Option<RealTime> {
        if !cx.is_still()
            && self.drops.latest().is_some_and(|drop| cx.now() < drop.end() + celebration::LENGTH)
        {
            return Some(NEXT_FRAME);
        }
        let next_second = self.patience(cx).map(|left| {
            left - if left > self.countdown_length() {
                self.countdown_length()
            } else {
                RealTime(left.0.ceil() - 1.0)
            }
        });
        self.next_move(cx).into_iter().chain(next_second).reduce(RealTime::min)
    }

    pub(super) fn run_timers(&mut self, cx: &mut Context) {
        // The operator has voided the turn.
        let turn = cx.engine.stall().turn();
        if self.phase != StallPhase::Idle && turn.number().is_none() && turn.discs_left() == 0 {
            self.enter(StallPhase::Idle, cx);
        }
        if self.patience(cx).is_some_and(|left| left <= RealTime::ZERO) {
            self.abandon_signing(cx);
            self.enter(StallPhase::Idle, cx);
        }
        if self.next_move(cx).is_some_and(|left| left <= RealTime::ZERO) {
            self.moved = cx.time;
            self.move_on(cx);
        }
        if cx.is_still() {
            self.drops.land_all(celebration::LENGTH, cx);
        }
        self.drops.advance(cx);
        if self.phase == StallPhase::Falling && self.drops.have_landed() {
            self.enter(
                if cx.engine.stall().turn().discs_left() > 0 {
                    StallPhase::Aiming
                } else {
                    StallPhase::Result
                },
                cx,
            );
        }
    }

    pub(super) fn abandon_signing(&self, cx: &mut Context) {
        if let StallPhase::Signing(signing) = self.phase {
            // If they are rude, the score just stays unsigned.
            let _ = cx.engine.stall_mut().sign_turn(signing.abandoned(self.sweeps()));
        }
    }

    fn move_on(&mut self, cx: &mut Context) {
        let board = &cx.engine.rules().plinko;
        match &mut self.phase {
            StallPhase::Idle => self.drops.add(Dropped::for_show(board, &mut self.demo), cx),
            StallPhase::Aiming => {
                self.sweeping_right ^= board.beside(self.aim, self.sweeping_right) == self.aim;
                self.aim = board.beside(self.aim, self.sweeping_right);
                cx.sounds.push(aim_sound(self.aim, cx));
            }
            StallPhase::Signing(signing) => signing.initials.step(signing.place.into(), true),
            StallPhase::Result => {
                let signing =
                    cx.engine.stall().rank().map(InitialsEntry::new).map(StallPhase::Signing);
                self.enter(signing.unwrap_or(StallPhase::Thanks), cx);
            }
            StallPhase::Thanks | StallPhase::Falling => self.enter(StallPhase::Idle, cx),
        }
    }
}
