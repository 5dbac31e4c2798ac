//! Turns a swipe of a trackpad into a few steps, though the terminal sends dozens.

use super::event::Mouse;
use crate::cues::time::RealTime;

/// The shortest time between two steps in the same direction.
const STEP_TIME: RealTime = RealTime(0.1);

/// Remembers the wheel's last step, so that turns which follow it closely can be ignored.
#[derive(Debug, Default)]
pub struct WheelFilter {
    last_step: Option<(Mouse, RealTime)>,
}

impl WheelFilter {
    /// Returns whether this turn follows a step in the same direction too closely to count. A turn
    /// that does count is noted as the last step.
    pub fn should_ignore(&mut self, mouse: Mouse, time: RealTime) -> bool {
        let is_too_soon =
            self.last_step.is_some_and(|(way, then)| way == mouse && time - then < STEP_TIME);
        if matches!(mouse, Mouse::WheelUp | Mouse::WheelDown) && !is_too_soon {
            self.last_step = Some((mouse, time));
        }
        is_too_soon
    }
}
