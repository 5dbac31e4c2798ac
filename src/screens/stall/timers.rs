//! How the stall moves on by itself: the demo, the sweep, the end of a turn, and idle visitors.

use super::signing::InitialsEntry;
use super::state::{StallPhase, StallScreen};
use crate::cues::time::{NEXT_FRAME, RealTime, STILL_GAP, StageTime};
use crate::engine::dropped::Dropped;
use crate::screens::parts::board::aim_sound;
use crate::screens::parts::celebration;
use crate::sound::Sound;
use crate::ui::context::Context;

/// The time between two demo discs.
const DEMO_GAP: StageTime = StageTime(1.1);
/// The time for which the sweeping aim rests on each slot.
const SWEEP_GAP: StageTime = StageTime(0.4);
/// The time for which a sweeping initial rests on each letter.
const LETTER_GAP: StageTime = StageTime(0.7);

/// The time for which the result stays on show.
const RESULT_HOLD: RealTime = RealTime(2.5);
/// The same time for a turn that has won, whose prize is still to come.
const WINNING_RESULT_HOLD: RealTime = RealTime(1.2);
/// The time for which a prize fills the screen.
const PRIZE_HOLD: RealTime = RealTime(2.8);
/// The same time for the top prize.
const TOP_PRIZE_HOLD: RealTime = RealTime(5.0);
/// The time for which the receipt or the high scores stay on show.
const THANKS_HOLD: RealTime = RealTime(3.0);

/// A visitor who is still pressing wildly this long after being asked for initials gives none.
const LONGEST_MASHING: RealTime = RealTime(8.0);

/// The last seconds of an abandoned turn are counted down.
const COUNTDOWN: RealTime = RealTime(10.0);

impl StallScreen {
    /// Returns the time until the turn is given up as abandoned, if it is waiting for the visitor.
    fn time_to_abandon(&self, cx: &Context) -> Option<RealTime> {
        if !matches!(self.phase, StallPhase::Aiming | StallPhase::Signing(_)) {
            return None;
        }
        let idle_limit = RealTime(self.settings.idle?.into());
        let last_activity = cx.last_input.max(self.phase_began);
        Some(last_activity + idle_limit - cx.time)
    }

    /// Returns the length of the countdown, which is at most half of the time allowed.
    fn countdown_length(&self) -> RealTime {
        let idle_seconds = f64::from(self.settings.idle.unwrap_or(0));
        COUNTDOWN.min(RealTime(idle_seconds / 2.0))
    }

    /// Returns the whole seconds that are left, once they are being counted down.
    pub(super) fn countdown(&self, cx: &Context) -> Option<u64> {
        let left = self.time_to_abandon(cx)?;
        let seconds = left.0.ceil().max(1.0) as u64;
        (left <= self.countdown_length()).then_some(seconds)
    }

    /// Returns the time until the countdown begins, or shows its next number.
    fn time_to_next_count(&self, cx: &Context) -> Option<RealTime> {
        let left = self.time_to_abandon(cx)?;
        if left > self.countdown_length() {
            Some(left - self.countdown_length())
        } else {
            Some(left - RealTime(left.0.ceil() - 1.0))
        }
    }

    /// Returns the time until the demo or the sweep next moves, or a result gives way.
    fn time_to_next_move(&self, cx: &Context) -> Option<RealTime> {
        let after_gap = |gap| {
            let gap = if cx.is_still() { STILL_GAP } else { gap };
            self.last_moved + cx.real_time(gap)
        };
        let stall = cx.engine.stall();
        let has_won = !stall.turn().prizes().is_empty();
        let due = match self.phase {
            StallPhase::Idle if self.is_moving => after_gap(DEMO_GAP),
            StallPhase::Aiming if self.is_sweeping() => after_gap(SWEEP_GAP),
            StallPhase::Signing(_) if self.is_sweeping() => after_gap(LETTER_GAP),
            StallPhase::Result if has_won => self.phase_began + WINNING_RESULT_HOLD,
            StallPhase::Result => self.phase_began + RESULT_HOLD,
            StallPhase::Prize if stall.has_won_top_prize() => self.phase_began + TOP_PRIZE_HOLD,
            StallPhase::Prize => self.phase_began + PRIZE_HOLD,
            StallPhase::Thanks => self.phase_began + THANKS_HOLD,
            StallPhase::Idle
            | StallPhase::Aiming
            | StallPhase::Signing(_)
            | StallPhase::Falling => return None,
        };
        Some(due - cx.time)
    }

    /// Returns the time until anything at the stall changes by itself.
    pub(super) fn time_to_next_timer(&self, cx: &Context) -> Option<RealTime> {
        let is_animating =
            self.drops.latest().is_some_and(|drop| cx.now() < drop.end() + celebration::LENGTH);
        if (is_animating || self.phase == StallPhase::Prize) && !cx.is_still() {
            return Some(NEXT_FRAME);
        }
        let time_to_quiet = self.is_mashed(cx).then(|| self.mashing_ends - cx.time);
        let delays = [self.time_to_next_move(cx), self.time_to_next_count(cx), time_to_quiet];
        delays.into_iter().flatten().reduce(RealTime::min)
    }

    /// Does everything that has fallen due.
    pub(super) fn run_timers(&mut self, cx: &mut Context) {
        self.is_scanned = cx.engine.settings().scan;
        let turn = cx.engine.stall().turn();
        let is_voided = turn.number().is_none() && turn.discs_left() == 0;
        if is_voided && self.phase != StallPhase::Idle {
            self.enter(StallPhase::Idle, cx);
        }
        if self.time_to_abandon(cx).is_some_and(|left| left <= RealTime::ZERO) {
            self.abandon_signing(cx);
            self.enter(StallPhase::Idle, cx);
        }
        let is_signing = matches!(self.phase, StallPhase::Signing(_));
        if is_signing && self.is_mashed(cx) && cx.time - self.phase_began >= LONGEST_MASHING {
            self.abandon_signing(cx);
            self.enter(StallPhase::Thanks, cx);
        }
        if self.time_to_next_move(cx).is_some_and(|left| left <= RealTime::ZERO) {
            self.last_moved = cx.time;
            self.move_on(cx);
        }
        if cx.is_still() {
            self.drops.land_all(celebration::LENGTH, cx);
        }
        self.drops.advance(cx);
        if self.phase == StallPhase::Falling && self.drops.have_landed() {
            let has_discs = cx.engine.stall().turn().discs_left() > 0;
            let next = if has_discs { StallPhase::Aiming } else { StallPhase::Result };
            self.enter(next, cx);
        }
    }

    /// Signs the high score with the initials so far, if the visitor was entering them.
    pub(super) fn abandon_signing(&self, cx: &mut Context) {
        if let StallPhase::Signing(signing) = self.phase {
            let initials = signing.abandoned(self.is_sweeping());
            // Rude initials are refused, and then the score just stays unsigned.
            let _ = cx.engine.stall_mut().sign_turn(initials);
        }
    }

    /// Takes the next step of the demo or the sweep, or leaves a phase whose time is up.
    fn move_on(&mut self, cx: &mut Context) {
        let board = &cx.engine.rules().plinko;
        match &mut self.phase {
            StallPhase::Idle => self.drops.add(Dropped::for_show(board, &mut self.demo), cx),
            StallPhase::Aiming => {
                let is_at_edge = board.beside(self.aim, self.sweeping_right) == self.aim;
                if is_at_edge {
                    self.sweeping_right = !self.sweeping_right;
                }
                self.aim = board.beside(self.aim, self.sweeping_right);
                cx.sounds.push(aim_sound(board, self.aim));
            }
            StallPhase::Signing(signing) => signing.initials.step(signing.place.into(), true),
            StallPhase::Result if !cx.engine.stall().turn().prizes().is_empty() => {
                cx.sounds.push(Sound::of_prize(cx.engine.stall().has_won_top_prize()));
                self.enter(StallPhase::Prize, cx);
            }
            StallPhase::Result | StallPhase::Prize => {
                let next = match cx.engine.stall().rank() {
                    Some(rank) => StallPhase::Signing(InitialsEntry::new(rank)),
                    None => StallPhase::Thanks,
                };
                self.enter(next, cx);
            }
            StallPhase::Thanks | StallPhase::Falling => self.enter(StallPhase::Idle, cx),
        }
    }
}
