//! Keeps frames with pictures to the pace at which the terminal can draw them.

use std::collections::VecDeque;

use crate::cues::time::RealTime;
use crate::ui::context::DrawingLoad;

/// The next frame waits while this many have been sent and not yet drawn.
const MOST_UNANSWERED: usize = 2;
/// A frame that has not been answered in this long never will be. No frame counts as slower, so
/// that one hitch is not taken for a slow terminal.
const LONGEST_FRAME: RealTime = RealTime(1.0);

/// How slow a terminal may be at one load, in seconds.
struct Allowance {
    each_frame: f64,
    /// The load is cut once frames have overrun `each_frame` by this much in all.
    most_overrun: f64,
}

const FULL: Allowance = Allowance { each_frame: 0.04, most_overrun: 1.0 };
const THINNED: Allowance = Allowance { each_frame: 0.125, most_overrun: 1.5 };
/// The full load comes back after this many quick frames in a row.
const RECOVERY_FRAMES: u32 = 600;
/// A frame is quick if it takes less than this many seconds.
const QUICK_FRAME: f64 = 0.02;

/// Times the terminal's answer to each frame, holds frames back while it is behind, and lightens
/// the load if it stays slow.
#[derive(Default)]
pub struct FramePacer {
    pub load: DrawingLoad,
    /// The start time of each frame that the terminal has not yet answered, oldest first.
    unanswered: VecDeque<RealTime>,
    last_answer: RealTime,
    /// The seconds by which recent frames have overrun their allowance.
    overrun: f64,
    /// How many frames in a row have been quick.
    quick_frames: u32,
}

impl FramePacer {
    /// Returns the time until which the next frame must wait, unless an answer comes first.
    pub fn held_until(&self) -> Option<RealTime> {
        if self.unanswered.len() < MOST_UNANSWERED {
            return None;
        }
        let oldest = self.unanswered.front()?;
        Some(oldest.max(self.last_answer) + LONGEST_FRAME)
    }

    /// Stops waiting for an answer that should have come by now.
    pub fn give_up_if_overdue(&mut self, now: RealTime) {
        if self.held_until().is_some_and(|limit| limit <= now) {
            self.answered(now);
        }
    }

    /// Notes that a frame has been sent, whose drawing began at this time.
    pub fn sent(&mut self, began: RealTime) {
        if self.unanswered.is_empty() {
            // A rest reduces the overrun, so that the first frames of a few screens do not add up.
            let RealTime(rest) = began - self.last_answer;
            self.overrun = (self.overrun - rest / 2.0).max(0.0);
        }
        self.unanswered.push_back(began);
    }

    /// Notes that the terminal has drawn the oldest frame, or that the wait for it is over.
    pub fn answered(&mut self, now: RealTime) {
        if let Some(began) = self.unanswered.pop_front() {
            let taken = now - began.max(self.last_answer);
            let RealTime(seconds) = taken.min(LONGEST_FRAME);
            self.adjust_load(seconds);
            self.last_answer = now;
        }
    }

    /// Stops waiting for any frame, because the answers are about to be thrown away.
    pub fn forget_frames(&mut self) {
        self.unanswered.clear();
    }

    /// Changes the load, if need be, after a frame that took this many seconds.
    fn adjust_load(&mut self, taken: f64) {
        let (allowed, lighter) = match self.load {
            DrawingLoad::Full => (FULL, DrawingLoad::Thinned),
            DrawingLoad::Thinned => (THINNED, DrawingLoad::Blocks),
            DrawingLoad::Blocks => return,
        };
        self.overrun = (self.overrun + taken - allowed.each_frame).max(0.0);
        self.quick_frames =
            if taken < QUICK_FRAME { self.quick_frames.saturating_add(1) } else { 0 };
        if self.overrun > allowed.most_overrun {
            self.load = lighter;
            self.overrun = 0.0;
        } else if self.quick_frames >= RECOVERY_FRAMES {
            self.load = DrawingLoad::Full;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the loads that a terminal goes through, if its frames take these times.
    fn loads(frames: impl IntoIterator<Item = f64>) -> Vec<DrawingLoad> {
        let mut pace = FramePacer::default();
        let mut now = RealTime::ZERO;
        let draw = |taken| {
            pace.sent(now);
            now = now + RealTime(taken);
            pace.answered(now);
            pace.load
        };
        let mut loads: Vec<DrawingLoad> = frames.into_iter().map(draw).collect();
        loads.dedup();
        loads
    }

    #[test]
    fn a_slow_terminal_first_drops_frames_then_gets_a_thin_shower_and_then_blocks() {
        assert_eq!(loads([0.035; 999]), [DrawingLoad::Full]);
        assert_eq!(loads([0.1; 999]), [DrawingLoad::Full, DrawingLoad::Thinned]);
        assert_eq!(
            loads([0.3; 15]),
            [DrawingLoad::Full, DrawingLoad::Thinned, DrawingLoad::Blocks]
        );
    }

    #[test]
    fn one_hitch_costs_nothing_and_a_terminal_can_recover() {
        assert_eq!(loads([0.01, 30.0, 0.01]), [DrawingLoad::Full]);
        assert_eq!(
            loads([0.1; 30].into_iter().chain([0.01; 600])),
            [DrawingLoad::Full, DrawingLoad::Thinned, DrawingLoad::Full]
        );
    }

    #[test]
    fn a_third_frame_waits_for_an_answer_but_not_for_ever() {
        let mut pace = FramePacer::default();
        pace.sent(RealTime(5.0));
        assert_eq!(pace.held_until(), None);
        pace.sent(RealTime(5.1));
        assert_eq!(pace.held_until(), Some(RealTime(6.0)));
        pace.answered(RealTime(5.2));
        assert_eq!(pace.held_until(), None);
    }
}
