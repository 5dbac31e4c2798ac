//! Decides when the next frame may be drawn.

use crate::cues::time::RealTime;

const FRAME: RealTime = RealTime(1.0 / 60.0);

/// Keeps animations to sixty frames a second, and lets the answer to a key jump the queue.
#[derive(Default)]
pub struct FrameSchedule {
    /// The time at which an animation's next frame is due.
    next_frame: RealTime,
    /// Whether input has come whose effect should show at once.
    is_answer_owed: bool,
}

impl FrameSchedule {
    /// Lets the next frame be drawn at once, because it answers some input.
    pub fn owe_answer(&mut self) {
        self.is_answer_owed = true;
    }

    /// Returns whether a frame may be drawn now. An answer that was owed is owed no longer.
    pub fn take_turn(&mut self, now: RealTime) -> bool {
        let was_owed = std::mem::take(&mut self.is_answer_owed);
        was_owed || now >= self.next_frame
    }

    pub fn until_next_frame(&self, now: RealTime) -> RealTime {
        self.next_frame - now
    }

    /// Notes a frame, by the times at which its drawing began and ended.
    pub fn note_frame(&mut self, began: RealTime, ended: RealTime) {
        let taken = ended - began;
        if taken > FRAME {
            // A slow terminal gets as long again to catch up, so that keys never queue behind frames.
            self.next_frame = ended + taken;
        } else if ended > self.next_frame + FRAME {
            self.next_frame = ended + FRAME;
        } else if ended >= self.next_frame {
            self.next_frame = self.next_frame + FRAME;
        }
    }
}
