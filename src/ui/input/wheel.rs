//! Makes a swipe of a trackpad a few steps, where the terminal sends dozens.

use super::event::Mouse;
use crate::cues::time::RealTime;

const STEP_TIME: RealTime = RealTime(0.1);

#[derive(Debug, Default)]
pub struct WheelFilter {
    last_step: Option<(Mouse, RealTime)>,
}

impl WheelFilter {
    /// Whether this is a turn that comes too soon after the last step, the same way, to count.
    pub fn is_spinning_freely(&mut self, mouse: Mouse, time: RealTime) -> bool {
        let is_too_soon =
            self.last_step.is_some_and(|(way, then)| way == mouse && time - then < STEP_TIME);
        if matches!(mouse, Mouse::WheelUp | Mouse::WheelDown) && !is_too_soon {
            self.last_step = Some((mouse, time));
        }
        is_too_soon
    }
}
