//! Keeps pixel frames to what the terminal can draw.

use std::collections::VecDeque;

use crate::cues::time::RealTime;
use crate::ui::context::Load;

const MOST_UNANSWERED: usize = 2;
/// A frame that has not been answered in this long never will be. No frame counts as slower, so
/// that one hitch is not taken for a slow terminal.
const LONGEST_FRAME: RealTime = RealTime(1.0);
/// In seconds.
struct Allowance {
    each_frame: f64,
    /// How far frames may overrun that in all, before the load is cut.
    arrears: f64,
}

const FULL: Allowance = Allowance { each_frame: 0.04, arrears: 1.0 };
const THINNED: Allowance = Allowance { each_frame: 0.125, arrears: 1.5 };
/// After so many frames in a row that take less than so many seconds, nothing is thinned.
const RECOVERY_FRAMES: u32 = 600;
const QUICK_FRAME: f64 = 0.02;

#[derive(Default)]
pub struct FramePacer {
    pub load: Load,
    /// When each frame was begun that the terminal has yet to say that it has drawn.
    unanswered: VecDeque<RealTime>,
    last_answer: RealTime,
    arrears: f64,
    quick_frames: u32,
}

impl FramePacer {
    /// Until when the next frame must wait, unless an answer comes first.
    pub fn held_until(&self) -> Option<RealTime> {
        let oldest =
            self.unanswered.front().filter(|_| self.unanswered.len() >= MOST_UNANSWERED)?;
        Some(oldest.max(self.last_answer) + LONGEST_FRAME)
    }

    /// Stops waiting for an answer that should have come by now.
    pub fn give_up_if_overdue(&mut self, now: RealTime) {
        if self.held_until().is_some_and(|limit| limit <= now) {
            self.answered(now);
        }
    }

    pub fn sent(&mut self, began: RealTime) {
        if self.unanswered.is_empty() {
            // A rest pays off arrears, so that the first frames of a few screens do not add up.
            self.arrears = (self.arrears - (began - self.last_answer).0 / 2.0).max(0.0);
        }
        self.unanswered.push_back(began);
    }

    /// The terminal has drawn the oldest frame, or that has been given up on.
    pub fn answered(&mut self, now: RealTime) {
        if let Some(began) = self.unanswered.pop_front() {
            self.judge((now - began.max(self.last_answer)).min(LONGEST_FRAME).0);
            self.last_answer = now;
        }
    }

    /// For when the answers that are due have been thrown away.
    pub fn forget_frames(&mut self) {
        self.unanswered.clear();
    }

    fn judge(&mut self, taken: f64) {
        let (allowed, lighter) = match self.load {
            Load::Full => (FULL, Load::Thinned),
            Load::Thinned => (THINNED, Load::Blocks),
            Load::Blocks => return,
        };
        self.arrears = (self.arrears + taken - allowed.each_frame).max(0.0);
        self.quick_frames =
            if taken < QUICK_FRAME { self.quick_frames.saturating_add(1) } else { 0 };
        if self.arrears > allowed.arrears {
            (self.load, self.arrears) = (lighter, 0.0);
        } else if self.quick_frames >= RECOVERY_FRAMES {
            self.load = Load::Full;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The loads that a terminal goes through, if it takes these times over its frames.
    fn loads(frames: impl IntoIterator<Item = f64>) -> Vec<Load> {
        let (mut pace, mut now) = (FramePacer::default(), RealTime::ZERO);
        let draw = |taken| {
            pace.sent(now);
            now = now + RealTime(taken);
            pace.answered(now);
            pace.load
        };
        let mut loads: Vec<Load> = frames.into_iter().map(draw).collect();
        loads.dedup();
        loads
    }

    #[test]
    fn a_slow_terminal_first_drops_frames_then_gets_a_thin_shower_and_then_blocks() {
        assert_eq!(loads([0.035; 999]), [Load::Full]);
        assert_eq!(loads([0.1; 999]), [Load::Full, Load::Thinned]);
        assert_eq!(loads([0.3; 15]), [Load::Full, Load::Thinned, Load::Blocks]);
    }

    #[test]
    fn one_hitch_costs_nothing_and_a_terminal_can_recover() {
        assert_eq!(loads([0.01, 30.0, 0.01]), [Load::Full]);
        assert_eq!(
            loads([0.1; 30].into_iter().chain([0.01; 600])),
            [Load::Full, Load::Thinned, Load::Full]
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
